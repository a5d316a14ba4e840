"""What moderators can do, and what players can do without one."""

import discord
import pytest

from bot.features import FEATURES
from tests.bot.helpers import manage
from tests.bot.reading import says
from tests.bot.world import DAY, HOUR, MINUTE


async def test_every_press_is_checked_also_after_the_role_is_lost(world):
    await world.game(2)
    admin = world.admin()
    table = (await manage(admin)).control("admin-pause").table
    world.env.backend.remove_member_role(world.guild.id, admin.id, admin.role.id)
    before = world.stored, world.sql("SELECT * FROM guilds")
    for verb in (each for each in FEATURES.presses if each.startswith("admin-")):
        value = "threads on" if verb == "admin-default" else "0"
        assert (await admin.press_id(f"panel:{verb}:{table}::{value}")).refuses(
            "manage this server"
        )
    assert (world.stored, world.sql("SELECT * FROM guilds")) == before
    world.elsewhere()
    other = world.admin()
    await other.command("garden-admin tables")
    assert (await other.press_id(f"panel:admin-end:{table}::")).refusal
    assert world.statuses == ["playing"]


async def test_a_substitute_gets_the_seat_without_its_note_and_plans_and_the_table_is_told(world):
    first, second = await world.game(2)
    await second.play()
    await second.write_note("my secret")
    await second.press_each("do seeds-only", "do save-seeds")
    admin, heir = world.admin(), world.player()
    asked = await manage(admin, 1)
    assert "my secret" not in asked.text
    assert (await admin.choose("admin-replace", first)).refuses("has held a seat")
    await manage(admin, 1)
    stale = admin.panel.control("admin-free").id
    await admin.choose("admin-replace", heir)
    assert (await admin.press_id(stale)).refuses("has changed meanwhile")
    assert (world.seat(heir, "note"), world.seat(heir, "queue")) == ("", "[]")
    given = f"**Admin** has given the seat of **{second.name}** to **{heir.name}**"
    assert any(given in each.text for each in world.messages())
    assert says(second.buzzes[-1], "taken you off your seat") and heir.mentions and not heir.dms
    await first.turn()
    await heir.turn()
    await manage(admin, 0)
    await admin.press("admin-free")
    assert (await second.press("take", world.table)).refuses("another seat")
    assert (await world.player().play()).offers("take")


async def test_a_pause_stops_clocks_and_moves_until_a_moderator_resumes(world):
    first, second = await world.game(2)
    admin = world.admin()
    await first.play()
    await manage(admin)
    await admin.press("admin-pause")
    await second.command("garden away", days=1)
    await world.wait(40 * DAY)
    assert (await first.press("do choose")).refuses("has paused")
    assert world.table.says("Paused by a moderator") and world.moves == []
    await world.player().command("garden new")
    told = len(first.buzzes)
    await manage(admin)
    await admin.press("admin-resume")
    await world.wait(3 * MINUTE)
    assert len(first.buzzes) == told + 1 and world.seat(first, "deadline") > world.now + 23 * HOUR
    await admin.press_each("admin-ask-end", "admin-end")
    assert "Ended by Admin" in world.last.text


async def test_the_stalled_come_first(world):
    await world.game(2, name="Fine")
    world.channel = world.guild.create_text_channel("allotment")
    first, _ = await world.game(2, name="Stalled")
    await first.leave()
    await first.command("garden daily")
    listed = await world.admin().command("garden-admin tables")
    assert len(listed.offers("admin-table")) == 2
    assert listed.text.index("Stalled") < listed.text.index("Fine") and listed.says("free seat")


async def test_defaults_set_the_game_the_pace_the_channels_and_the_podium(world):
    admin, wren, club = world.admin(), world.player(), world.guild.create_text_channel("club")
    await admin.command("garden-admin defaults", game="cottage")
    await admin.press("admin-default pace 3 days")
    await admin.choose("admin-channels", club)
    await admin.choose("admin-podium", club)
    assert club.mention in (await wren.command("garden new")).refusal
    await wren.command("garden new", where=club)
    await wren.command("garden new", where=world.thread("Ours", club), friends=True, pace="8 hours")
    assert world.sql("SELECT game, pace FROM tables") == [
        ("cottage", 3 * DAY),
        ("seedkeepers", 8 * HOUR),
    ]
    assert world.sql("SELECT podium_channel_id FROM guilds") == [(club.id,)]
    world.env.backend.delete_channel(club.id)
    assert (await wren.command("garden new")).says("lobby is open")


async def vanish(world, gone, others):
    while world.seat(gone, "offer_from") is None:
        awaited = [each for each in others if world.seat(each, "turn")]
        await (awaited[0].turn() if awaited else world.wait(3 * DAY))


@pytest.mark.long
async def test_after_three_missed_turns_and_a_days_notice_a_majority_offers_the_seat(world):
    gone, *others = await world.game(3, pace="3 days")
    await vanish(world, gone, others)
    assert world.sql("SELECT count(DISTINCT turn) FROM moves WHERE made_by = 'stand-in'") == [(3,)]
    await world.wait(DAY - MINUTE)
    assert says(gone.buzzes[-1], "can offer your seat") and not world.table.offers("offer")
    await world.wait(MINUTE)
    await others[0].press("offer", world.table)
    assert world.seat(gone, "number") == 0
    await others[1].press("offer", world.table)
    assert says(gone.buzzes[-1], "have offered your seat")
    assert (await world.player().press("take", world.table)).says("The seat is yours")


@pytest.mark.long
async def test_a_break_or_coming_back_keeps_the_seat(world):
    gone, other = await world.game(2, pace="3 days")
    await vanish(world, gone, [other])
    await world.wait(DAY)
    offer = world.table.control("offer").id
    await gone.command("garden away", days=2, games="stand-in")
    assert (await other.press_id(offer)).refuses("cannot be offered")
    await gone.command("garden away", days=0)
    assert (await other.press_id(offer)).refuses("cannot be offered")


async def test_a_new_server_is_told_once_how_to_begin_where_the_bot_may_post(world):
    world.forbid(world.channel, world.env.bot.user, "send_messages")
    world.channel = world.guild.create_text_channel("general")
    for _ in range(2):
        world.remove_bot()
        await world.wait(MINUTE)
        world.invite_bot()
        await world.wait(MINUTE)
    (hello,) = world.messages()
    assert hello.says("type `/hedgerow`") and hello.offers("home")
    assert (await world.player().press("tutorial", hello)).says("about to burst")


def test_the_commands_are_hidden_from_those_who_may_not_manage_the_server():
    groups = [each for each in FEATURES.commands if each.name == "garden-admin"]
    assert [each.default_permissions for each in groups] == [discord.Permissions(manage_guild=True)]
