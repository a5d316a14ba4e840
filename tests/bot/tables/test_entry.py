"""Who may enter, and who may look, on every way in."""

import re

import pytest
from discord import app_commands

from bot.features import FEATURES
from tests.bot.helpers import erase, league_message, league_of, manage
from tests.bot.reading import says
from tests.bot.world import DAY, HOUR, MINUTE

GONE = "Either you or I have left the server"


async def told_of_a_table(world):
    watcher = world.player()
    await watcher.command("garden open")
    await watcher.press("watch")
    await world.lobby(1)
    await world.wait(3 * MINUTE)
    return watcher, watcher.dms[-1]


def questions(world, player):
    return sum(each.path.endswith(f"/members/{player.id}") for each in world.env.http_requests)


def silence_discord(world, player):
    path = f"/guilds/{world.guild.id}/members/{player.id}"
    world.env.inject_error("GET", path, status=503, times=None)


@pytest.mark.parametrize(
    ("trouble", "reason"),
    [
        (lambda world, who: world.guild.remove_member(who.member), GONE),
        (lambda world, who: world.time_out(who), "timed out"),
        (lambda world, who: world.forbid(world.channel, who, "view_channel"), "can see its"),
        (silence_discord, "Discord did not answer"),
    ],
)
async def test_discord_is_asked_before_somebody_joins_from_a_dm(world, trouble, reason):
    watcher, dm = await told_of_a_table(world)
    trouble(world, watcher)
    assert (await watcher.press("join", dm)).refuses(reason)
    assert len(world.sql("SELECT * FROM seats")) == 1


@pytest.mark.parametrize("trouble", ["gone", "timed out", "cannot see", "out of the thread"])
@pytest.mark.long
async def test_a_rematch_neither_invites_nor_admits_somebody_who_is_not_welcome(world, trouble):
    backend, players = world.env.backend, [world.player(), world.player()]
    if trouble == "out of the thread":
        world.channel = world.thread("Ours", type=12)
        for each in players:
            backend.add_thread_member(world.channel.id, each.id)
    host, out = await world.game(players)
    await world.play_out(players)
    dm, told = out.dms[-1], len(out.buzzes)
    {
        "gone": lambda: world.guild.remove_member(out.member),
        "timed out": lambda: world.time_out(out),
        "cannot see": lambda: world.forbid(world.channel, out, "view_channel"),
        "out of the thread": lambda: backend.remove_thread_member(world.channel.id, out.id),
    }[trouble]()
    assert (await out.press("rematch", dm)).refusal
    assert (await host.press("rematch", world.last)).says("I cannot invite")
    assert (await out.press("rematch", dm)).refusal and len(out.buzzes) == told


async def test_somebody_taken_out_of_a_season_takes_no_seat_in_it(world):
    admin, (out, *_) = await league_of(world, 4)
    table_id, number = world.sql("SELECT table_id, number FROM seats WHERE user_id = ?", out.id)[0]
    await out.press_id(f"panel:leave:{table_id}::")
    await admin.command("league replace", player=out.member)
    assert (await out.press_id(f"panel:take:{table_id}::{number}")).refuses("You were removed")


async def test_a_season_seats_nobody_who_has_left_the_server_since_signing_up(world):
    admin, people = world.admin(), [world.player() for _ in range(4)]
    await admin.command("league new")
    for each in people:
        await each.press("league-join", league_message(world))
    world.guild.remove_member(people[0].member)
    await admin.press("league-start", league_message(world))
    await world.wait(5 * MINUTE)
    assert world.sql("SELECT count(*), count(user_id) FROM seats") == [(16, 12)]
    assert people[0].told == []


async def test_somebody_who_joins_from_a_dm_has_their_name_in_the_server(world):
    watcher, dm = await told_of_a_table(world)
    world.env.backend.edit_member(world.guild.id, watcher.id, {"nick": "Nettle"})
    await watcher.press("join", dm)
    assert "**Nettle**" in world.table.text


async def test_somebody_who_is_timed_out_begins_nothing_and_plays_on(world):
    first, second = await world.game(2)
    await world.wait(5 * MINUTE)
    (dm,) = first.dms
    world.channel = world.guild.create_text_channel("allotment")
    await world.lobby([first])
    invitations = await first.press("guests", world.table)
    world.time_out(first)
    invite = f"panel:invite:{world.table.control('join').table}::{second.id}"
    assert (await first.press_id(invite, invitations)).refuses("timed out")
    assert (await first.press_id("panel:new:0::cottage", invitations)).refuses("timed out")
    assert not (await first.press("do", dm)).refusal


async def test_a_player_by_dm_is_asked_about_once_a_day_and_refused_once_gone(world):
    first, _ = await world.game(2, pace="3 days")
    await world.wait(5 * MINUTE)
    (dm,) = first.dms
    play = f"panel:play:{world.table.control('play').table}::"
    for asked in (0, 1):
        for _ in range(3):
            await first.press_id(play, dm)
        assert questions(world, first) == asked
        await world.wait(DAY)
    world.guild.remove_member(first.member)
    control = (await first.press_id(play, dm)).control("do").id
    assert (await first.press_id(control, dm)).refuses(GONE)
    assert world.table.says("Free seat") and "player" not in world.makers


async def test_a_player_plays_on_while_discord_cannot_be_asked(world):
    first, _ = await world.game(2, pace="3 days")
    await world.wait(DAY + HOUR)
    silence_discord(world, first)
    await first.press("do", first.dms[-1])
    assert not (await first.press("do")).refusal and questions(world, first)


@pytest.mark.long
@pytest.mark.parametrize("erasing", ["never", "at once", "once it has begun"])
@pytest.mark.parametrize("by", ["host", "moderator", "substitution"])
async def test_whoever_is_taken_out_stays_out_until_invited(world, by, erasing):
    host, out, other = await world.lobby(3)
    if by == "host":
        await host.press("guests", world.table)
        await host.press(f"remove {out.id}")
    else:
        await host.press("start", world.table)
        admin, heir = world.admin(), world.player()
        await manage(admin, world.seat(out, "number"))
        await (
            admin.press("admin-free") if by == "moderator" else admin.choose("admin-replace", heir)
        )
    if erasing == "at once":
        await erase(out)
    if by == "host":
        assert (await out.press("join", world.table)).refuses("You were removed")
        await host.press("start", world.table)
    if erasing == "once it has begun":
        await erase(out)
    if by != "moderator":
        await (other if by == "host" else heir).leave()
    await world.wait(2 * MINUTE)
    assert (await out.press("take", world.table)).refuses("You were removed")
    await host.press("guests", world.table)
    await host.choose("invite", out)
    assert (await out.press("take", world.table)).says("The seat is yours")
    await world.moderator().end()
    await world.wait(DAY + HOUR)
    assert world.sql("SELECT * FROM marks") == []


async def test_whoever_is_taken_off_a_sign_up_stays_off_until_let_back(world):
    admin, wren = world.admin(), world.player()
    await admin.command("league new")
    await wren.press("league-join", league_message(world))
    await admin.command("league replace", player=wren.member)
    await erase(wren)
    assert (await wren.press("league-join", league_message(world))).refuses("taken you off")
    await admin.command("league replace", player=wren.member)
    await admin.press("league-let-back")
    assert (await wren.press("league-join", league_message(world))).says("You are in the league")


@pytest.mark.long
async def test_a_seat_lost_by_a_vote_is_taken_back_from_the_dm(world):
    absent, present = await world.game(2, pace="3 days")
    while not world.seat(absent, "offer_from"):
        await (present.turn() if world.seat(present, "turn") else world.wait(3 * DAY))
    await world.wait(DAY)
    await present.press("offer", world.table)
    assert any(
        m.says("voted to offer the seat") and absent.name in m.text for m in world.messages()
    )
    assert (await absent.press("take", absent.dms[-1])).says("The seat is yours again")


async def test_a_deleted_threads_game_goes_by_its_parent(world):
    insider, outsider = world.player(), world.player()
    await world.admin().command("garden-admin defaults", threads=True)
    host = world.player()
    await host.command("garden new", seats=1, name="Mulberry")
    thread = world.channel_of()
    await world.play_out([host])
    world.env.backend.delete_channel(thread.id)
    world.forbid(world.channel, outsider, "view_channel")
    world.channel = world.guild.create_text_channel("porch")
    listed = await insider.command("garden history", player=host.member)
    assert "Mulberry" in listed.text and (await insider.press("round")).files
    assert "Mulberry" not in (await outsider.command("garden history", player=host.member)).text


def every_command():
    for each in (*FEATURES.garden, *FEATURES.commands):
        for command in each.commands if isinstance(each, app_commands.Group) else [each]:
            name = command.qualified_name
            yield (
                (f"garden {name}" if each in FEATURES.garden and " " not in name else name),
                command,
            )


@pytest.mark.long
@pytest.mark.parametrize("outsider", ["cannot see", "by dm", "left the server", "another server"])
async def test_no_command_or_verb_shows_an_outsider_anything_or_lets_them_in(world, outsider):
    """It goes through all that is registered, so a new command or verb is held to this too."""
    secret = world.channel
    players = [world.player(f"Hush{n}") for n in range(3)]
    await league_of(world, players)
    await world.admin().command("league new", game="cottage")
    await world.game(players, name="Hushaby")
    await world.play_out(players)
    await world.game(players, name="Hushaby")
    await players[0].leave()
    await players[0].command("garden new", name="Hushaby")
    stranger = world.player()
    tables = dict(world.sql("SELECT kind || status, id FROM tables")).values()
    seasons = [each for (each,) in world.sql("SELECT id FROM seasons")]
    if outsider == "another server":
        world.elsewhere(stranger, players[1])
    elif outsider != "left the server":
        world.forbid(secret, stranger, "view_channel")
        world.channel = world.guild.create_text_channel("porch")
    else:
        world.guild.remove_member(stranger.member)
    by_dm = outsider in ("by dm", "left the server")
    command = stranger.command_in_dm if by_dm else stranger.command
    if not by_dm:
        # A server can show a moderators' command to anybody.
        for each in await world.in_its_time(world.env.bot.tree.fetch_commands()):
            world.guild.set_command_permissions(each.id, {stranger.member: True})
    panel = await command("garden games")
    held = "SELECT table_id, user_id, votes FROM seats WHERE table_id <= ?", max(tables)
    before, answers = world.sql(*held), []
    for name, each in every_command():
        if by_dm and each.parent and each.parent.allowed_contexts:
            continue
        given = {p.name: 1 for p in each.parameters if p.required}
        if not by_dm and any(p.name == "player" for p in each.parameters):
            given["player"] = players[1].member
        answers.append((name, (await command(name, **given)).everything))
    for verb in sorted(FEATURES.presses.keys() - {"erase", "ask-zone"}):
        controls = [f"{table}::{value}" for table in tables for value in ("", "0")]
        controls += [f"0::{each}" for each in (*seasons, f"{players[1].id} 0")]
        for control in controls:
            result = stranger.send_press(f"table:{verb}:{control}", panel)
            await world.env.settle()
            form = result.modal and str(result.modal)
            answers.append((verb, form or stranger.answered(result).everything))
    # A server's ratings and a person's totals are for all of its members.
    shown = {name for name, text in answers if re.search("Hush|season 1", text)}
    assert shown <= {"garden stats", "garden leaderboard", "stats", "board"}
    assert world.sql(*held) == before
    assert world.sql("SELECT * FROM entrants WHERE user_id = ?", stranger.id) == []
    assert not any(says(text, "went wrong") for _, text in answers)
