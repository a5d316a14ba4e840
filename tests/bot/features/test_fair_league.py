"""A season through downtime, leavers and lost channels."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.tables.flow import turns
from data import files
from tests.bot.helpers import league_message, league_of, pause, resume
from tests.bot.reading import says
from tests.bot.world import DAY, HOUR, MINUTE, play_as_beginners

WEEK = 7 * DAY


def season(world, column):
    return world.sql(f"SELECT {column} FROM seasons ORDER BY id")[0][0]


async def to_the_end(world):
    await world.wait(season(world, "ends_at") - world.now + HOUR)


async def play_all(world, until=lambda table: False, absent=None):
    async with world.behind_its_back() as services:
        for (table_id,) in world.sql("SELECT id FROM tables WHERE status = 'playing'"):
            async with services.tables.change(table_id) as table:
                play_as_beginners(table, until, absent)
    await world.wait(2 * MINUTE)


async def card(player):
    return rows_of(await player.command("league standings"))


def rows_of(picture):
    return re.split(r" (?=Number \d|Withdrawn:)", picture.alt)[1:]


def podium(world):
    return next(each for each in world.messages() if each.says("champion"))


@pytest.mark.long
@pytest.mark.parametrize("how", ["stopped", "removed", "both"])
async def test_a_season_gets_back_the_time_in_which_the_bot_was_not_there(world, how):
    _, people = await league_of(world, 3, pace="3 days", weeks=1)
    date, since = season(world, "ends_at"), world.now
    if how != "stopped":
        world.remove_bot()
        await world.wait(15 * DAY)
    if how != "removed":
        await world.restart(down=WEEK)
    if how == "removed":
        world.invite_bot()
    await world.env.settle()
    date += world.now - since
    await world.wait(5 * MINUTE)
    assert league_message(world).times == [date] and world.makers == []
    await world.wait(date - world.now - 1)
    assert season(world, "status") == "running"
    await world.restart(down=MINUTE)
    await world.wait(HOUR)
    assert season(world, "status") == "finished"
    assert [sum(says(e, "the season ends in") for e in each.buzzes) for each in people] == [1] * 3


async def test_a_sign_up_gets_it_back_too(world):
    await world.admin().command("league new")
    (date,) = league_message(world).times
    await world.restart(down=2 * WEEK)
    await world.wait(MINUTE)
    assert league_message(world).times == [date + 2 * WEEK]


@pytest.mark.long
async def test_a_season_waits_for_a_paused_game_which_gets_its_time_back(world):
    await league_of(world, 3, pace="3 days", weeks=1)
    await world.wait(season(world, "ends_at") - world.now - DAY)
    admin = await pause(world)
    await world.wait(WEEK)
    assert sorted(world.statuses) == ["finished", "finished", "playing"]
    assert league_message(world).says("waits for a game that a moderator has paused")
    (told,) = admin.buzzes
    assert says(told, "waits for this game")
    await resume(admin)
    date = world.now + DAY
    await world.wait(DAY - 1)
    assert "playing" in world.statuses and league_message(world).times == [date]
    await world.wait(2)
    assert season(world, "status") == "finished"


async def leave_the_season(world, player):
    await player.command("league standings")
    await player.press("league-leave")
    assert (await player.press("league-leave")).says("You are withdrawn")


async def leave_each_game(world, player):
    for (table_id,) in world.sql("SELECT id FROM tables"):
        await player.press_id(f"panel:leave:{table_id}::")


async def leave_the_server(world, player):
    world.guild.remove_member(player.member)
    await world.wait(4 * DAY)


@pytest.mark.long
@pytest.mark.parametrize("leave", [leave_the_season, leave_each_game, leave_the_server])
async def test_a_leaver_has_no_place_and_no_points_and_the_others_keep_theirs(world, leave):
    _, (leaver, *stayers) = await league_of(world, 4, pace="3 days", repeat=True)
    await leave(world, leaver)
    await play_all(world)
    await to_the_end(world)
    assert (await card(stayers[0]))[-1] == f"Withdrawn: {leaver.name}, points 0."
    assert f": {leaver.name}," not in podium(world).alt and len(rows_of(podium(world))) == 3
    assert world.sql("SELECT sum(sixths) / 6 FROM entrants") == [(4 * 19,)]
    assert any(says(each, "no place as you were withdrawn") for each in leaver.buzzes)


@pytest.mark.long
async def test_with_everybody_else_missing_their_turns_a_leaver_is_no_champion(world):
    _, (leaver, *_) = await league_of(world, 3, pace="10 minutes")
    await leave_the_season(world, leaver)
    await to_the_end(world)
    assert podium(world).says("there is no champion")


@pytest.mark.long
@pytest.mark.parametrize("games_over", [False, True])
async def test_a_leader_whom_a_moderator_takes_out_is_withdrawn_and_told_once(world, games_over):
    admin, people = await league_of(world, 4, pace="3 days")
    for _ in range(4 if games_over else 2):
        await world.play_out(people)
    first = (await card(admin))[0]
    leader = next(each for each in people if f": {each.name}," in first)
    told = len(leader.buzzes)
    assert (await admin.command("league replace", player=leader.member)).says("is withdrawn")
    await world.wait(HOUR)
    (news,) = leader.buzzes[told:]
    assert says(news, "you are withdrawn")
    await play_all(world)
    await to_the_end(world)
    assert f": {leader.name}," not in podium(world).alt
    assert (await card(admin))[-1].startswith(f"Withdrawn: {leader.name}")
    assert not (await leader.command("garden stats")).says("League champion")


@pytest.mark.long
async def test_turns_that_a_stand_in_made_in_a_seat_that_was_left_count_as_missed(world):
    _, (leaver, *_) = await league_of(world, 3, pace="3 days")
    seats = world.sql("SELECT table_id, number FROM seats WHERE user_id = ?", leaver.id)
    await leave_each_game(world, leaver)
    await play_all(world, lambda table: table.progress.round == 12, leaver.id)
    for table_id, number in seats:
        assert (await leaver.press_id(f"panel:take:{table_id}::{number}")).says("yours again")
    await play_all(world)
    assert (await card(leaver))[-1] == f"Withdrawn: {leaver.name}, points 0."


@pytest.mark.long
async def test_one_move_and_a_break_over_the_date_earn_nothing(world):
    _, (idler, *_) = await league_of(world, 3, pace="3 days", weeks=1)
    await play_all(world, lambda table: table.progress.round == 2)
    await idler.command("garden away", days=14)
    await play_all(world, lambda table: table.awaited[0].user_id == idler.id)
    await to_the_end(world)
    assert f": {idler.name}, points 0," in (await card(idler))[-1]


@pytest.mark.long
@pytest.mark.parametrize("how", ["the server", "the last game"])
async def test_a_leader_who_leaves_at_the_last_is_no_champion(world, how):
    admin, people = await league_of(world, 3, pace="3 days", weeks=1)
    for _ in range(3 if how == "the server" else 2):
        await world.play_out(people)
    first = (await card(admin))[0]
    leader = next(each for each in people if f": {each.name}," in first)
    if how == "the server":
        world.guild.remove_member(leader.member)
    else:
        assert (await leader.command_in_dm("garden leave")).says("you are withdrawn")
        await leader.press("leave")
    await to_the_end(world)
    assert (await card(admin))[-1].startswith(f"Withdrawn: {leader.name}")


async def test_no_player_lets_back_in_somebody_whom_a_moderator_took_out(world):
    admin, (out, *people) = await league_of(world, 4)
    await admin.command("league replace", player=out.member)
    table_id, host_id = world.sql("SELECT id, host_id FROM tables")[0]
    host = next(each for each in people if each.id == host_id)
    assert (await host.press_id(f"panel:invite:{table_id}::{out.id}")).says("only a moderator")


@pytest.mark.long
@pytest.mark.parametrize(("rounds", "rises"), [(0, False), (6, False), (7, True)])
async def test_a_rating_rises_only_from_a_game_that_was_mostly_ones_own(world, rounds, rises):
    await league_of(world, 3, pace="3 days")
    await play_all(world, lambda table: table.progress.round > rounds)
    async with world.behind_its_back() as services:
        for (table_id,) in world.sql("SELECT id FROM tables"):
            async with services.tables.change(table_id) as table:
                table.row.forced_after = len(table.moves)
                turns.play_out(table)
    assert world.sql("SELECT max(rating_change) > 0 FROM results") == [(rises,)]
    await to_the_end(world)
    assert podium(world).says("is the champion") == bool(rounds)


@pytest.mark.long
async def test_games_that_are_set_aside_on_its_date_are_settled_with_the_season(world):
    admin, people = await league_of(world, 3, pace="3 days", weeks=1)
    await world.play_out(people)
    await world.stop()
    world.sql("UPDATE tables SET rules_version = 99 WHERE status = 'playing'")
    await world.restart()
    await to_the_end(world)
    final = await card(admin)
    await world.stop()
    world.sql("UPDATE tables SET rules_version = 1")
    await world.restart()
    await world.wait(DAY)
    assert sorted(world.statuses) == ["ended", "ended", "finished"]
    world.sql("DELETE FROM league_points")
    assert await card(admin) == final and "points 10" in final[0]


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.long
async def test_everybody_hears_of_a_cancelled_season_once(world, begun):
    admin, people = world.admin(), [world.player(f"P{n}") for n in range(10)]
    await admin.command("league new")
    for each in people:
        await each.press("league-join", league_message(world))
    await people[0].command("garden settings", notify="mention")
    world.close_dms(people[1])
    if begun:
        await admin.press("league-start", league_message(world))
        assert len(world.statuses) == 5
    await admin.command("league cancel")
    await admin.press("league-cancel")
    await world.wait(HOUR)
    for each in people:
        assert sum(m.says("cancelled the season") for m in [*each.dms, *each.mentions]) == 1
    assert people[0].mentions and people[1].mentions


async def test_a_seasons_news_waits_for_quiet_hours(world):
    admin, (sleeper, *_) = await league_of(world, 3)
    hour = world.now // HOUR % 24
    await sleeper.command("garden settings", quiet_from=hour, quiet_until=(hour + 3) % 24)
    await admin.command("league cancel")
    await admin.press("league-cancel")
    await world.wait(2 * HOUR)
    assert len(sleeper.buzzes) == 1
    await world.wait(HOUR)
    assert says(sleeper.buzzes[1], "cancelled the season")


@pytest.mark.parametrize(("locale", "name"), [("de", "Partie"), ("fr", "partie")])
async def test_a_dm_names_a_league_table_in_its_readers_language(world, locale, name):
    _, people = await league_of(world, [world.player(locale=locale) for _ in range(3)])
    (call,) = people[0].buzzes
    assert "Saison 1" in call and name in call and "Season" not in call


@pytest.mark.long
async def test_the_standings_lead_to_the_last_table_and_on_to_the_next_sign_up(world):
    admin, _ = await league_of(world, 3, repeat=True)
    await play_all(world)
    await to_the_end(world)
    assert "season 1" in (await admin.command("league standings")).alt
    assert (await admin.press("division")).says("or three if only three play")
    assert "season 1" in (await admin.press("division")).alt


async def delete_its_channel(world):
    old, world.channel = world.channel, world.guild.create_text_channel("porch")
    world.env.backend.delete_channel(old.id)
    await world.wait(MINUTE)


@pytest.mark.long
async def test_a_league_whose_channel_is_deleted_goes_on_by_dm_and_does_not_repeat(world):
    _, people = await league_of(world, 3, repeat=True, weeks=1)
    date = season(world, "ends_at")
    await delete_its_channel(world)
    assert not (await people[0].press("do", people[0].dms[-1])).refusal
    await play_all(world)
    await to_the_end(world)
    assert world.sql("SELECT status, ends_at, settled FROM seasons") == [("finished", date, 1)]
    assert all(says(each.buzzes[-1], "no season follows") for each in people)
    await world.admin().command("league new")
    assert "season 1" in (await world.player().press("division", league_message(world))).alt


async def test_a_league_whose_channel_is_deleted_can_be_moved(world):
    admin, _ = await league_of(world, 3, game="cottage")
    await delete_its_channel(world)
    await admin.command("league new")
    move = admin.panel.control("league-move").id
    await admin.press_id(move)
    await world.wait(5 * MINUTE)
    assert league_message(world).says("games are done") and len(world.channel.threads) == 3
    assert all(world.messages(each)[-1].offers("play") for each in world.channel.threads)
    assert (await admin.press_id(move)).refuses("has a channel")


@pytest.mark.long
async def test_a_seasons_message_catches_up_as_soon_as_permissions_are_back(world):
    admin, people = world.admin(), [world.player() for _ in range(3)]
    await admin.command("league new")
    for each in people:
        await each.press("league-join", league_message(world))
    world.forbid(world.channel, world.env.bot.user, "view_channel", "send_messages")
    await world.wait(WEEK + 10 * MINUTE)
    assert not any(each.says("games are done") for each in world.messages())
    world.forbid(world.channel, world.env.bot.user)
    await world.wait(1)
    assert league_message(world).says("games are done")


@pytest.mark.parametrize(("status", "code"), [(400, 200001), (403, 20031), (400, 50035)])
async def test_a_table_whose_name_is_refused_gets_another_and_its_invitations_go(
    world, status, code
):
    await world.admin().command("garden-admin defaults", threads=True)
    host, guest = world.player(), world.player()
    world.env.inject_error("POST", "/channels/*/messages/*/threads", status=status, code=code)
    await host.command("garden new", name="Rude", invite_only=True)
    await host.press("guests")
    await host.choose("invite", guest)
    await world.wait(5 * MINUTE)
    (thread,) = world.channel.threads
    (line,) = world.messages()
    assert thread.name != "Rude" and thread.name in line.text and len(guest.buzzes) == 1
    ((told, silent),) = host.told
    assert says(told, "refused this table's name") and thread.name in told and silent


def test_seasons_of_the_last_release_keep_their_results_and_owe_their_news(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        for script in sorted(files.MIGRATIONS.glob("*.sql"))[:9]:
            old.executescript(script.read_text("utf-8"))
        old.executescript("""
            PRAGMA user_version = 9;
            INSERT INTO seasons VALUES (1, 5, 'cottage', 1, '{}', 600, 1, 0, 6, '#a', 'A', 0,
                'finished', 9, 0, NULL, NULL, '', 1, 1);
            INSERT INTO entrants VALUES (1, 0, 10, 'Ash', 1, NULL, 0, 'season over'),
                (1, 1, 11, 'Ivy', 1, 2, 0, 'season over'), (1, 2, 12, 'Teal', 1, 1, 1, '');
            INSERT INTO fixtures VALUES (1, 1, 1, '[2, 0, 1]', 7);
            INSERT INTO league_points VALUES (7, 0, 60, 1, 50), (7, 1, 0, 0, 0), (7, 2, 30, 0, 9);
            INSERT INTO outbox VALUES (7, 1, 'season over', 0, 11, 1, 0, 0, '{}');
        """)
        files.migrate(tmp_path / "old.db")
        final = old.execute("SELECT name, place, sixths, last_told FROM entrants").fetchall()
        assert final == [("Ash", 3, 0, "season over"), ("Ivy", 2, 30, ""), ("Teal", 1, 60, "")]
        assert old.execute("SELECT kind, key FROM jobs").fetchall() == [("league", 5)]
