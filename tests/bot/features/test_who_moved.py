"""A past move is credited to whoever made it."""

import pytest

from bot.games import GAMES
from bot.screens.game import Game
from bot.tables.flow import seating, turns
from data.rows import Person
from tests.bot.features.test_log import whole_log
from tests.bot.helpers import erase
from tests.bot.world import DAY, play_as_beginners

both_games = pytest.mark.parametrize("game", GAMES)
FREE = "A stand-in for a free seat"


async def log_of(world, reader=None):
    """Oldest first."""
    lines = await whole_log(reader or world.player(), world.table)
    return [each for each in reversed(lines) if not each.startswith(("-# ", "### "))]


def story(lines, *openings):
    """Which of these the lines begin with, in order, and a run of one only once."""
    found = [each for line in lines for each in openings if line.startswith(each)]
    return [each for n, each in enumerate(found) if found[n - 1 : n] != [each]]


async def take_seat(world, player):
    await player.press("take", world.table)


async def play_until(world, player, round_, absent=None):
    async with (
        world.behind_its_back() as services,
        services.tables.change((await services.tables.of(player.id))[-1].row.id) as table,
    ):
        play_as_beginners(table, lambda table: table.progress.round == round_, absent)


@both_games
async def test_a_missed_turn_is_the_stand_ins_in_the_log_and_on_both_panels(world, game):
    first, second = await world.game(2, game=game)
    await world.wait(DAY + 1)
    assert set(world.makers) == {"stand-in"}
    lines = await log_of(world)
    assert lines and all(each.startswith(f"A stand-in for **{first.name}** ") for each in lines)
    assert f"-# A stand-in for {first.name} " in (await second.play()).text
    own = await first.play()
    assert "Your stand-in " in own.text
    assert not any(f"You {did}" in own.text for did in ("took", "watered", "laid", "put"))


async def test_a_pick_and_its_tend_can_have_different_makers(world):
    first, second = await world.game(2)
    await first.pick()
    await second.turn()
    await world.wait(DAY + 1)
    lines = await log_of(world)
    assert lines[0].startswith(f"**{first.name}** took")
    assert lines[2].startswith(f"A stand-in for **{first.name}** planted")
    assert f"A stand-in played for {first.name}" in world.summaries[0].text
    assert "Your stand-in watered" in (await first.play()).text
    back = await first.press_each("log", "round")
    assert f"{first.name} and a stand-in for {first.name} played" in back.text


async def test_a_planned_turn_is_the_players_own(world):
    first, second = await world.game(2, game="cottage")
    await second.play()
    await second.plan("do try pot")
    await first.turn()
    assert world.makers[-1] == "queue"
    assert (await log_of(world))[-1].startswith(f"**{second.name}** put a pot")
    assert "You put a pot" in (await second.play()).text


@pytest.mark.parametrize("own_log", [True, False])
@both_games
@pytest.mark.long
async def test_the_log_has_each_change_of_seat_in_its_place(world, game, own_log, monkeypatch):
    if not own_log:
        monkeypatch.setattr(type(GAMES[game]), "log", Game.log)
    first, second = await world.game(2, game=game)
    heir = world.player()
    await first.turn()
    await first.leave()
    while "stand-in" not in world.makers:
        await second.turn()
    await take_seat(world, first)
    await first.leave()
    await take_seat(world, heir)
    await play_until(world, second, 6)
    own, left = f"**{first.name}** ", f"🚪 **{first.name}** left the game."
    back, heirs = f"🪑 **{first.name}** took their seat back.", f"**{heir.name}** "
    over = f"🪑 **{heir.name}** took the seat that **{first.name}** had left."
    told = story(await log_of(world), own, left, FREE, back, over, heirs)
    assert told == [own, left, FREE, back, left, over, heirs]


async def test_a_log_of_plain_lines_has_a_change_of_seat_after_its_rounds(world, monkeypatch):
    def log(self, view, names):
        return [(n, f"{names[1]} in {n}") for n in range(1, view.board.round + 1)]

    monkeypatch.setattr(type(GAMES["seedkeepers"]), "log", log)
    first, second = await world.game(2)
    await first.turn()
    await first.leave()
    await second.turn()
    left = f"🚪 **{first.name}** left the game."
    assert await log_of(world) == [f"{second.name} in 1", left, f"{second.name} in 2"]


@both_games
async def test_a_substitute_is_not_told_that_they_made_the_leavers_turn(world, game):
    first, second = await world.game(2, game=game)
    heir, did = world.player(), "watered" if game == "seedkeepers" else "laid"
    await first.turn()
    await first.leave()
    await take_seat(world, heir)
    panels = [(await heir.play()).text]
    await second.turn()
    panels.append((await heir.play()).text)
    assert all(f"{first.name} {did}" in each and f"You {did}" not in each for each in panels)


async def test_a_leavers_tend_stays_secret(world):
    first, second = await world.game(2)
    await first.turn()
    plot = "·".join(map(str, world.moves[-1]["plant"][0]))
    await first.leave()
    await take_seat(world, world.player())
    for reader in (first, second):
        lines = await log_of(world, reader)
        assert lines[1].startswith(f"**{first.name}** has tended, in secret")
        assert plot not in "".join(lines)


@pytest.mark.parametrize("text_mode", [True, False])
@both_games
@pytest.mark.long
async def test_look_back_names_who_held_the_garden_in_that_round(world, game, text_mode):
    first, second = await world.game(2, game=game)
    heir = world.player()
    await play_until(world, second, 3)
    async with (
        world.behind_its_back() as services,
        services.tables.change((await services.tables.of(first.id))[-1].row.id) as table,
    ):
        seating.abandon(table, table.seats[0])
        play_as_beginners(table, lambda table: table.progress.round == 4, absent=first.id)
        table_id = table.row.id
    await heir.press_id(f"table:take:{table_id}::0", world.table)
    await play_until(world, second, 6)
    if text_mode:
        await second.command("garden settings")
        await second.press("set text mode on")
    for round_, name in {2: first.name, 3: "Free seat", 5: heir.name}.items():
        back = await second.press_id(f"panel:round:{table_id}::{round_} 0")
        assert [each.label for each in back.offers() if each.menu] == [name, second.name]
        words = back.text if text_mode else back.alt
        assert {each for each in (first.name, "Free seat", heir.name) if each in words} == {name}
        assert back.says("a stand-in for a free seat") == (round_ == 3)


async def test_a_time_lapse_names_all_who_held_the_garden(world):
    first, second = await world.game(2)
    heir = world.player()
    await first.turn()
    await first.leave()
    await take_seat(world, heir)
    await world.play_out([second])
    await heir.command("garden history")
    await heir.press_each("round", "timelapse")
    assert f"{first.name} and {heir.name}" in heir.panel.alt


async def test_erased_players_are_anonymous_and_are_not_taken_for_one(world):
    first, _ = await world.game(2)
    heir = world.player()
    await first.turn()
    await erase(first)
    await take_seat(world, heir)
    await erase(heir)
    lines = await log_of(world)
    assert lines[0].startswith("**Anonymous** took")
    assert not any(word in "".join(lines) for word in (first.name, heir.name, "back"))
    assert [each[0] for each in lines[2:]] == ["🚪", "🪑", "🚪"]


async def test_a_substitute_with_the_leavers_name_is_told_apart(world):
    first, _ = await world.game(2)
    await first.turn()
    await first.leave()
    await take_seat(world, world.player(first.name))
    lines = await log_of(world)
    leaver, heir = f"**{first.name} (3)**", f"**{first.name} (1)**"
    assert lines[0].startswith(leaver)
    assert lines[-1] == f"🪑 {heir} took the seat that {leaver} had left."


async def test_two_free_seats_are_told_apart(world):
    first, second, _ = await world.game(3, game="cottage")
    await first.leave()
    await second.leave()
    both = [f"{FREE} (1) ", f"{FREE} (2) "]
    assert story(await log_of(world), *both) == both


@both_games
async def test_the_last_rounds_lines_name_the_stand_in(world, game):
    first, second = await world.game(2, game=game)
    await play_until(world, second, None, absent=first.id)
    breakdown = await second.press("breakdown", world.last)
    told = breakdown.text.partition("**The final round**")[2].splitlines()
    played = [each for each in told if "paid" in each or " · now " in each]
    own = [each for each in played if first.name in each]
    assert own and all(each.startswith(f"-# A stand-in for **{first.name}**") for each in own)


async def test_goals_go_to_the_stand_in_that_met_them(world):
    first, second = await world.game(2)
    await play_until(world, second, 12, absent=first.id)
    goals = [each for each in await log_of(world) if each[0] == "🏅" and first.name in each]
    assert goals and all(f"stand-in for **{first.name}**" in each for each in goals)


async def test_a_late_summary_names_who_held_the_seat_in_its_round(world):
    first, _ = await world.game(2, game="cottage")
    heir = world.player()
    async with (
        world.behind_its_back() as services,
        services.tables.change((await services.tables.of(first.id))[-1].row.id) as table,
    ):
        while table.last_finished_round is None:
            seat = table.awaited[0]
            turns.make(table, seat, table.play.stand_in(table.view(seat), {}), "player")
        seating.abandon(table, table.seats[0])
        table.people[heir.id] = Person(heir.id)
        seating.give(table, table.seats[0], heir.id, heir.name)
    assert f"{first.name}: " in world.summaries[0].alt
    assert heir.name not in world.summaries[0].text + world.summaries[0].alt


async def test_a_plan_that_a_stand_in_spoilt_says_so(world):
    first, second = await world.game(2)
    await second.play()
    table = world.table.control("play").table
    async with world.behind_its_back() as services:
        looked = await services.tables.look(table)
        (pick,) = looked.play.stand_in(looked.view(looked.seats[0]), {})
    await second.plan_seeds(f"do choose {pick['source']}-{pick['plant']}-")
    await world.wait(DAY + 1)
    assert any(f"failed: a stand-in for {first.name} took" in each.text for each in second.dms)
