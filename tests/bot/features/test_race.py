"""What somebody who only watches the channel is shown."""

import io
import re

import pytest
from PIL import Image

from bot.games import GAMES
from bot.tables.flow import turns
from render.picture import Picture
from scripts import samples
from tests.bot.chat.test_motion import ready_to_water
from tests.bot.features.test_table import limited
from tests.bot.helpers import erase
from tests.bot.reading import numbers
from tests.bot.steps import LARGE
from tests.bot.world import MINUTE


async def play_a_round(world, player, absent=None):
    """With its summary."""
    async with (
        world.behind_its_back() as services,
        services.tables.change((await services.tables.of(player.id))[-1].row.id) as table,
    ):
        round_ = table.progress.round
        while table.playing and table.progress.round == round_:
            seat = table.awaited[0]
            maker = "stand-in" if absent and seat.user_id == absent.id else "player"
            turns.make(table, seat, table.play.stand_in(table.view(seat), {}), maker)


async def test_the_table_shows_what_is_ready_but_no_tend_before_its_round_ends(world, monkeypatch):
    first, second = await ready_to_water(world, monkeypatch, 2)
    await first.press("do water column 2")
    assert "ready" not in world.table.text + world.table.alt
    await second.press("do water row 2")
    await world.wait(2 * MINUTE)
    board = world.table
    # One Clover was watered, and the planting of another had set off the first.
    assert numbers(board.line_of(first))[:2] == [2, 2]
    assert "2 ready" in board.line_of(first) and "ready" not in board.line_of(second)
    assert board.alt.startswith(f"{second.name} leads.")
    assert board.offers("play") and board.offers("show")


@pytest.mark.long
@pytest.mark.parametrize("game", LARGE)
async def test_a_stand_ins_deeds_are_not_its_players(world, game):
    first, second = await world.game(2, game=game)
    while not world.over:
        await play_a_round(world, second, absent=first)
    lines = [line for each in world.summaries for line in each.text.splitlines()]
    # A rival who was beaten to a goal did no deed.
    deeds = [each for each in lines if each[0] == "🌸" and "one step" not in each]
    theirs = [each for each in deeds if first.name in each]
    assert theirs and all(f"stand-in for **{first.name}**" in each for each in theirs)
    assert not any(f"stand-in for **{second.name}" in each for each in lines)


@pytest.mark.parametrize("game", LARGE)
async def test_whoever_erased_their_data_is_named_no_more(world, game):
    first, second, _ = await world.game(3, game=game)
    await play_a_round(world, second)
    await erase(first)
    earlier = len(world.summaries)
    await play_a_round(world, second)
    later = [*world.summaries[earlier:], world.table]
    assert len(later) > 1
    assert not any(first.name in each.text + each.alt for each in later)


@pytest.mark.long
@pytest.mark.parametrize(("game", "most"), [("seedkeepers", 10), ("cottage", 50)])
async def test_a_round_costs_no_more_requests_than_it_did_with_a_plain_table(world, game, most):
    """`most` was counted before the table showed the race."""
    players = await world.game(2, game=game)
    await play_a_round(world, players[0])
    await world.wait(2 * MINUTE)
    start = len(world.env.http_requests)
    while len(world.summaries) < 2:
        await next(each for each in players if world.seat(each, "turn") is not None).turn()
        await world.wait(2 * MINUTE)
    assert len(limited(world.env.http_requests[start:])) <= most


@pytest.mark.long
@pytest.mark.parametrize("game", LARGE)
def test_the_table_and_a_summary_have_one_picture_that_is_square_or_wider(game):
    shown = GAMES[game]
    for players in range(1, shown.rules.max_players + 1):
        states = samples.played(game, players, **samples.every_option(game, players))
        views, names = samples.round_views(game, states), samples.NAMES[:players]
        pictures = [shown.race_picture(view, names) for view in (views[0], views[-1])]
        if players > 1:
            (picture,) = (part for part in shown.story(views, names) if isinstance(part, Picture))
            pictures.append(picture)
        for picture in pictures:
            width, height = Image.open(io.BytesIO(picture.still().draw())).size
            assert height <= width
        assert all(re.search(rf"{name}: −?\d+ point", pictures[-1].words) for name in names)
