"""`/hedgerow`."""

import pytest

from tests.bot.world import DAY, MINUTE


def buttons(page):
    return [each.name for each in page.offers() if not each.menu]


@pytest.mark.parametrize("in_dm", [False, True])
async def test_somebody_new_sees_a_picture_a_sentence_and_two_buttons(world, in_dm):
    await world.lobby(1)
    new = world.player()
    page = await (new.command_in_dm if in_dm else new.command)("hedgerow")
    assert page.private and len(page.files) == 1 and len(page.text.splitlines()) == 1
    assert buttons(page) == ["tutorial seedkeepers", "new"]
    assert page.offers("puzzles") and page.offers("daily"), "under More"
    await new.press("tutorial")
    assert buttons(await new.command("hedgerow")) == ["tutorial seedkeepers", "new"]


async def test_a_regular_sees_their_turn_first_then_open_tables_and_the_daily_garden(world):
    wren, robin = world.player(), world.player()
    tables = []
    for _ in range(2):
        world.channel = world.guild.create_text_channel("garden")
        first, _ = await world.game([wren, robin], game="cottage")
        if (first is wren) != bool(tables):
            await first.turn()
        tables.append(world.table.control("play").table)
    for invite_only in (True, False):
        world.channel = world.guild.create_text_channel("open")
        await world.lobby(1, invite_only=invite_only)
    page = await wren.command("hedgerow")
    assert buttons(page)[:4] == ["play", "play", "join", "daily"]
    assert [each.table for each in page.offers("play")] == tables[::-1]
    assert page.control("join").table == world.table.control("join").table


async def test_it_shows_no_table_of_a_channel_that_they_cannot_see(world):
    wren = world.player()
    await wren.command("garden daily")
    first, world.channel = world.channel, world.guild.create_text_channel("secret")
    await world.lobby(1)
    assert (await wren.command("hedgerow", where=first)).offers("join")
    world.forbid(world.channel, wren, "view_channel")
    await world.wait(MINUTE)
    assert not (await wren.command("hedgerow", where=first)).offers("join")


@pytest.mark.parametrize("in_dm", [False, True])
async def test_every_page_under_it_has_a_way_back(world, in_dm):
    admin = world.admin()
    await world.game([admin, world.player()])
    await admin.command("league new")
    ask = admin.command_in_dm if in_dm else admin.command
    for name in (await ask("hedgerow")).controls:
        await ask("hedgerow")
        page = await admin.press(name)
        if page.offers("cancel"):
            page = await admin.press("cancel")
        assert page.offers("home") or page.offers("play"), name
    assert (await ask("hedgerow")).offers("tools") or in_dm
    assert not (await world.player().command("hedgerow")).offers("tools")


async def test_the_board_and_a_result_lead_here_in_a_message_of_their_own(world):
    admin = world.admin()
    await world.play_out(await world.game([admin]))
    await world.wait(MINUTE)
    await admin.command("garden-admin board")
    await world.wait(MINUTE)
    leading = [each for each in world.messages() if each.offers("home")]
    assert len(leading) == 2
    for message in leading:
        page = await admin.press("home", message)
        assert page.private and page.id != message.id and page.offers("daily")


async def test_a_league_is_opened_extended_thinned_and_cancelled_by_presses(world):
    admin, wren = world.admin(), world.player()
    await admin.command("hedgerow")
    await admin.press_each("tools", "league-wish", "league-wish seedkeepers,86400,0,0,1")
    await admin.press("league-wish seedkeepers,28800,0,0,1")
    await admin.press_each(
        "league-wish seedkeepers,28800,52,0,1", "league-wish seedkeepers,28800,45,0,1"
    )
    await admin.press_each("league-wish seedkeepers,28800,45,1,1", "league-open")
    query = "SELECT pace, weeks, repeats, options, starts_at, status FROM seasons"
    *chosen, starts_at, _ = world.sql(query)[0]
    assert chosen == [28800, 45, 1, '{"friends":true}']

    await wren.command("garden daily")
    await wren.command("hedgerow")
    await wren.press_each("division", "league-join")
    await admin.press_each("home", "tools", "league-manage", "league-manage seedkeepers 7")
    assert world.sql(query)[0][4] == starts_at + 7 * DAY
    await admin.choose("league-replace", wren)
    assert world.sql("SELECT user_id FROM entrants") == [(wren.id,)]
    await admin.press("league-replace")
    assert world.sql("SELECT user_id FROM entrants") == []
    await admin.press_each("home", "tools", "league-manage", "league-manage seedkeepers cancel")
    await admin.press("league-cancel")
    assert world.sql(query)[0][5] == "cancelled"


@pytest.mark.parametrize(
    "control",
    [
        "tools:0::",
        "admin-board:0::here",
        "podium:0::here",
        "league-wish:0::",
        "league-open:0::seedkeepers,86400,0,0,0",
        "league-manage:0::seedkeepers 7",
        "league-replace:0::seedkeepers 1 0",
    ],
)
async def test_a_moderators_tools_are_refused_to_others(world, control):
    await world.admin().command("league new")
    wren = world.player()
    await wren.command("hedgerow")
    assert (await wren.press_id(f"panel:{control}")).refuses("That is for somebody who may manage")
