"""The board, and `/garden open`."""

import pytest

from bot.features.board.actions import TABLES_ON_A_PAGE
from bot.tables.service.opening import Location
from data.rows import Seat
from tests.bot.reading import numbers
from tests.bot.world import HOUR, MINUTE


def edits(world):
    path = f"/channels/{world.channel.id}/messages/{world.board.id}"
    return sum((each.method, each.path) == ("PATCH", path) for each in world.env.http_requests)


async def test_the_board_follows_its_channels_tables_at_most_once_a_minute(world):
    admin, wren, robin, hazel = world.admin(), *(world.player() for _ in range(3))
    await admin.command("garden-admin board")
    assert world.board.says("No table is open") and world.board.silent
    await wren.press("new", world.board)
    await wren.press("lobby-set game cottage")
    lobby, thread = wren.panel, world.channel_of()
    await hazel.command("garden new", name="Secret", where=world.guild.create_text_channel("other"))
    assert edits(world) == 0
    await world.wait(MINUTE)
    assert edits(world) == 1 and thread.mention in world.board.text
    assert "Secret" not in world.board.text
    await robin.press("join", world.board)
    await wren.press("start", lobby)
    await world.wait(MINUTE)
    assert edits(world) == 2 and "Round 2 of 6" in world.board.text
    await robin.leave()
    await world.wait(MINUTE)
    assert world.board.says("Needs a substitute")
    assert (await hazel.press("take", world.board)).says("The seat is yours")
    assert (await hazel.press("daily", world.board)).offers("do choose")


async def test_the_board_comes_back_if_deleted_and_can_be_moved_or_taken_away(world):
    admin = world.admin()
    await admin.command("garden-admin board")
    world.env.backend.delete_message(world.channel.id, world.board.id)
    await world.restart()
    await world.wait(HOUR)
    assert world.board
    old, world.channel = world.channel, world.guild.create_text_channel("club")
    await admin.command("garden-admin board")
    assert world.board and world.messages(old) == []
    await admin.command("garden-admin board", remove=True)
    await world.wait(HOUR)
    assert world.messages() == [] and world.sql("SELECT * FROM jobs WHERE kind = 'board'") == []


@pytest.mark.parametrize("pinned", [False, True])
async def test_a_board_under_three_lines_moves_down_unless_it_is_pinned(world, pinned):
    admin = world.admin()
    await admin.command("garden-admin board")
    world.board.stored.pinned = pinned
    for _ in range(3):
        await admin.command("garden new")
    await world.wait(MINUTE)
    assert "3 open" in world.board.text and (world.last.id != world.board.id) == pinned


@pytest.mark.long
async def test_two_hundred_tables_are_paged_and_each_person_sees_only_theirs(world):
    admin, wren = world.admin(), world.player()
    hidden = world.guild.create_text_channel("hidden")
    world.forbid(hidden, wren, "view_channel")
    await admin.command("garden new", where=hidden, name="Secret")
    await admin.command("garden-admin board")
    join = (await admin.command("garden open")).control("join").id

    async with world.behind_its_back() as services:
        for number in range(200):
            place = Location(world.guild.id, number + 1, "#thread", "", world.channel.id)
            table = await services.opener.open_game(
                "seedkeepers", [Seat(0, number + 1, "*" * 32)], place
            )
            async with services.tables.change(table.row.id) as table:
                table.outbox.clear()

    await world.wait(MINUTE)
    assert "0 open · 200 running" in world.board.text
    seen, page = set(), await wren.press("tables", world.board)
    for _ in range(200 // TABLES_ON_A_PAGE):
        assert "Secret" not in page.text
        seen |= set(page.blocks[1:])
        page = await wren.press(page.offers("tables")[-1])
    assert len(seen) == 200
    assert (await wren.press_id(join)).refuses("who can see its channel")
    assert numbers((await admin.command("garden-admin tables")).line("### ")) == [201]
