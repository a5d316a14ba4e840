"""The level that a result suggests, after a game against computers."""

import pytest

from bot.games import GAMES
from bot.tables.flow import turns
from bot.tables.mail import outbox
from bot.tables.mail.notices import Summary
from tests.bot.reading import says


async def played(world, *levels, wins, people=1, maker="player", game="cottage", **options):
    """Whatever its level, a side that is to lose plays as a beginner, and the other well."""
    wren, *_ = await world.lobby(people, game=game, **options)
    for number, level in enumerate(levels, 1):
        await wren.press("add-computer", world.table)
        await wren.press(f"level {level} Computer {number}")
    await wren.press("start", world.table)
    good = "skilled" if "skilled" in GAMES[game].computer_levels else "expert"
    async with (
        world.behind_its_back() as services,
        services.tables.change((await services.tables.of(wren.id))[-1].row.id) as table,
    ):
        while table.playing:
            seat = table.awaited[0]
            level = good if (seat.user_id == wren.id) == wins else "beginner"
            moves = table.play.computer(table.view(seat), level, 0)
            turns.make(table, seat, moves, "computer" if seat.level else maker)
        outbox.cancel(table, Summary)
    assert world.sql("SELECT won FROM results WHERE user_id = ?", wren.id) == [(wins,)]
    return wren, wren.dms[-1]


def levels_now(world):
    last = "table_id = (SELECT max(id) FROM tables)"
    found = world.sql(f"SELECT level FROM seats WHERE {last} AND level NOTNULL ORDER BY name")
    return [level for (level,) in found]


@pytest.mark.parametrize("wins", [True, False], ids=["up", "down"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
async def test_one_press_begins_a_game_at_the_games_next_level(world, game, wins):
    wren, result = await played(world, "regular", wins=wins, game=game)
    levels = GAMES[game].computer_levels
    level = levels[levels.index("regular") + (1 if wins else -1)]
    label = result.control("next-level").label
    assert says(label, "a level up" if wins else "a level down") and label.endswith(level)
    assert not any(each.offers("next-level") for each in world.messages())
    assert (await wren.press("next-level", result)).offers("do")
    assert levels_now(world) == [level]
    assert world.sql("SELECT channel_id, status FROM tables") == [
        (world.channel.id, status) for status in ("finished", "playing")
    ]


async def test_only_the_strongest_move_and_a_second_press_begins_no_other_game(world):
    wren, result = await played(world, "beginner", "casual", wins=True)
    await wren.press("next-level", result)
    await world.restart()
    assert (await wren.press("next-level", result)).says("has a rematch already")
    assert levels_now(world) == ["beginner", "regular"]
    assert world.statuses == ["finished", "playing"]


async def test_the_next_game_keeps_the_options(world):
    wren, result = await played(world, "beginner", wins=True, game="seedkeepers", friends=True)
    await wren.press("next-level", result)
    assert world.sql("SELECT options ->> 'friends' FROM tables") == [(True,), (True,)]


@pytest.mark.parametrize(
    ("levels", "how"),
    [
        (["beginner"], {"wins": False}),
        (["regular"], {"wins": True, "maker": "stand-in"}),
        (["regular"], {"wins": True, "people": 2}),
        ([], {"wins": False}),
    ],
    ids=["none below", "a stand-in played", "with a friend", "solo"],
)
@pytest.mark.long
async def test_some_games_suggest_nothing(world, levels, how):
    wren, result = await played(world, *levels, **how)
    assert result.offers("rematch") and not result.offers("next-level")
    pressed = f"panel:next-level:{result.control('rematch').table}::"
    assert (await wren.press_id(pressed, result)).refuses("suggests no other level")
    assert (await world.player().press_id(pressed, world.last)).refuses("no seat")
    assert world.statuses == ["finished"]


@pytest.mark.long
async def test_there_is_no_level_above_the_expert(world):
    _, result = await played(world, "expert", wins=True)
    assert result.offers("rematch") and not result.offers("next-level")
