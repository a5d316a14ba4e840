"""Records, rivalries and rosettes."""

from dataclasses import replace
from random import Random

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.features.club import judging
from bot.games import GAMES
from tests.bot.helpers import attempt, data_of, erase, finish_daily
from tests.bot.reading import numbers, words_in
from tests.bot.steps import LARGE
from tests.bot.test_releases import RELEASED, cast, load
from tests.bot.world import DAY, MINUTE

FELL, WON = "A new record for", "Rosette won:"


async def finish(world, players, **options):
    """A whole game. Return each person's score and place in it."""
    await world.game(players, **options)
    await world.play_out(players)
    sql = "SELECT user_id, score, place FROM results WHERE table_id = (SELECT max(id) FROM tables)"
    found = {user_id: rest for user_id, *rest in world.sql(sql)}
    return {each: found[each.id] for each in players}


def hide(world, channel, role=None):
    denied = discord.Permissions(view_channel=True).value
    role_id = role.id if role else world.guild.id
    world.env.backend.set_overwrite(channel.id, Overwrite(role_id, 0, 0, denied))
    allowed = discord.Permissions(view_channel=True).value
    for user_id in world.env.backend.get_guild(world.guild.id).members:
        world.env.backend.set_overwrite(channel.id, Overwrite(user_id, 1, allowed, 0))


def holders(world, table="feats"):
    return {user_id for (user_id,) in world.sql(f"SELECT user_id FROM {table}")}


@pytest.fixture
def easy_rosette(monkeypatch):
    """The first game has one rosette, which is won by the end of round 3."""
    game = GAMES["seedkeepers"]
    easy = replace(game.rosettes[0], earned=lambda view, seat: view.board.round > 3)
    monkeypatch.setattr(game, "rosettes", [easy])
    return easy.title


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
async def test_each_ending_tells_the_record_and_rivalry_that_the_results_give(world, game):
    wren, robin = players = [world.player(), world.player()]
    best, ahead = None, {wren: 0, robin: 0}
    for _ in range(6):
        ended = await finish(world, players, game=game)
        top = max(score for score, _ in ended.values())
        if best is not None and top > best:
            line = world.last.line(FELL)
            assert numbers(line) == [top, best]
            assert [p for p in players if p.name in line] == [
                p for p in players if ended[p][0] == top
            ]
        else:
            assert not world.last.says("Best score")
        best = max(top, best or top)
        if ended[wren][1] != ended[robin][1]:
            ahead[min(players, key=lambda each: ended[each][1])] += 1
        if sum(ahead.values()) < 2:
            assert "🤝" not in world.last.text
        else:
            line = world.last.line("🤝")
            assert numbers(line) == sorted({*ahead.values()}, reverse=True)
            first = min(players, key=lambda each: line.index(each.name))
            assert ahead[first] == max(ahead.values())
    board = await wren.command("garden leaderboard", game=game)
    assert numbers(board.line("Best score")) == [best]
    assert numbers((await robin.command("garden stats")).line("🤝")) == numbers(line)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
async def test_a_record_falls_only_to_a_higher_figure(world, game):
    players = [world.player(), world.player()]
    await finish(world, players, game=game)
    assert not world.last.says(FELL)
    world.sql("UPDATE feats SET value = iif(measure = 'best', 0, 999)")
    await finish(world, players, game=game)
    assert GAMES[game].best in world.last.line(FELL)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long
async def test_an_ending_of_four_has_a_hundred_words_at_most(world, game):
    players = [world.player() for _ in range(4)]
    await finish(world, players, game=game)
    world.sql("UPDATE feats SET value = 1")
    await world.game(players, game=game)
    world.sql("UPDATE seats SET hints = 1 WHERE number = 0")
    await world.play_out(players)
    assert world.last.says(FELL) and "🤝" in world.last.text and "💡" in world.last.text
    assert words_in(world.last.text) <= 100


@pytest.mark.parametrize("game", LARGE)
@pytest.mark.long
async def test_footnotes_beyond_a_hundred_words_are_in_the_breakdown(world, game):
    players = [world.player(f"{name} of the Hedge") for name in ("Wren", "Robin", "Ash", "Ivy")]
    await finish(world, players, game=game)
    world.sql("UPDATE feats SET value = -99")
    players = await world.game(players, game=game)
    world.sql("UPDATE seats SET hints = 1 WHERE number > 0")
    for each in players[2:]:
        await each.leave()
    await world.player("Teal").press("take", world.table)
    await world.play_out(players)
    assert world.last.says(FELL) and "🤝" in world.last.text
    assert 70 < words_in(world.last.text) <= 100 and world.last.says("**Breakdown** has more.")
    breakdown = await players[0].press("breakdown", world.last)
    assert all(map(breakdown.says, ("Played with hints", "Left, and so", "A seat changed hands")))


async def test_a_record_that_is_equalled_stays_with_its_holder(world, monkeypatch):
    rules = GAMES["seedkeepers"].rules
    world.deal(monkeypatch, **rules.deal(2, {}, Random(3)))
    first, second = [[world.player(), world.player()] for _ in range(2)]
    scores = [sorted((await finish(world, each)).values()) for each in (first, second)]
    assert scores[0] == scores[1] and not world.last.says(FELL)
    line = (await second[0].command("garden leaderboard")).line("Best score")
    assert any(p.name in line for p in first) and not any(p.name in line for p in second)


async def test_each_set_of_options_has_its_own_records(world):
    players = [world.player(), world.player()]
    await finish(world, players)
    world.sql("UPDATE feats SET value = 1")
    ended = await finish(world, players, friends=True)
    assert not world.last.says(FELL)
    board = (await players[0].command("garden leaderboard")).text
    scores = [numbers(line) for line in board.splitlines() if "Best score" in line]
    assert scores == [[1], [max(score for score, _ in ended.values())]]


async def test_a_game_with_only_computers_has_rosettes_and_no_record(world, easy_rosette):
    (wren,) = await world.lobby(1)
    await wren.press("add-computer", world.table)
    await wren.press("start", world.table)
    await world.play_out([wren])
    assert (holders(world), holders(world, "rosettes")) == (set(), {wren.id})


@pytest.mark.parametrize(
    ("help_", "keeps_the_rosette"),
    [
        ("UPDATE seats SET hints = 1 WHERE number = 0", False),
        ("UPDATE moves SET made_by = 'stand-in' WHERE seat = 0 AND round = 2", False),
        ("UPDATE moves SET made_by = 'stand-in' WHERE seat = 0 AND round = 9", True),
    ],
)
@pytest.mark.long
async def test_what_was_helped_earns_nothing(world, easy_rosette, help_, keeps_the_rosette):
    helped, other = players = await world.game(2)
    await world.play_out(players, until=lambda table: table.progress.round == 11)
    world.sql(help_)
    await world.play_out(players)
    assert holders(world) == {other.id}
    assert (await helped.command("garden stats")).shows(WON) == keeps_the_rosette
    assert (await other.command("garden stats")).shows(WON)


async def test_a_seat_that_changed_hands_earns_nothing_and_its_leaver_is_behind(world):
    leaver, other = await world.game(2)
    await leaver.leave()
    heir = world.player()
    await heir.press("take", world.table)
    await world.play_out([other])
    assert holders(world) == {other.id} >= holders(world, "rosettes")
    assert "🤝" not in (await heir.command("garden stats")).text
    line = (await leaver.command("garden stats")).line("🤝")
    assert numbers(line) == [1, 0] and line.index(other.name) < line.index(leaver.name)


async def rivalries_of(player):
    text = (await player.command("garden stats")).text
    return [line for line in text.splitlines() if "🤝" in line]


@pytest.mark.parametrize("earlier_release", [False, True])
@pytest.mark.long
async def test_a_seat_that_is_lent_loses_for_its_owner_and_not_for_its_borrower(
    world, earlier_release
):
    owner, other = await world.game(2)
    await world.play_out([other], until=lambda table: table.progress.round == 11)
    await owner.leave()
    borrower = world.player()
    await borrower.press("take", world.table)
    await borrower.leave()
    await owner.press("take", world.table)
    await world.play_out([other])
    if earlier_release:
        world.sql("UPDATE results SET joined_late = 0")
        world.sql("INSERT INTO unjudged SELECT id, guild_id FROM tables")
        assert not await rivalries_of(borrower)
        world.sql("INSERT INTO jobs (kind, key, due_at) VALUES ('judge', 0, 0)")
        await world.restart()
    (line,) = await rivalries_of(other)
    assert numbers(line) == [1, 0] and line.index(other.name) < line.index(owner.name)
    assert not await rivalries_of(borrower)


@pytest.mark.parametrize(
    "help_",
    [
        "UPDATE seats SET hints = 1 WHERE number = ?",
        "UPDATE moves SET made_by = 'stand-in' WHERE round < 5 AND seat = ?",
    ],
)
@pytest.mark.parametrize("helped", [0, 1])
@pytest.mark.long
async def test_help_wins_no_game_of_a_rivalry_and_spares_no_loss(world, help_, helped):
    players = await world.game(2)
    await world.play_out(players, until=lambda table: table.progress.round == 11)
    world.sql(help_, helped)
    await world.play_out(players)
    ((winner,),) = world.sql("SELECT user_id FROM results WHERE won")
    assert len(await rivalries_of(players[0])) == (winner != players[helped].id)


async def test_a_rosette_is_in_the_ending_that_first_wins_it(world, easy_rosette):
    wren, robin, hazel = (world.player() for _ in range(3))
    await finish(world, [wren, robin])
    assert world.last.alt.count(easy_rosette) == 2
    await finish(world, [wren, hazel])
    assert world.last.alt.count(easy_rosette) == 1
    assert f"Rosettes for {hazel.name}" in world.last.alt
    world.elsewhere(wren)
    await world.game([wren], game="cottage")
    assert not (await wren.command("garden stats")).shows(WON)
    assert (await wren.command_in_dm("garden stats")).shows(WON)


@pytest.mark.usefixtures("quick_expert")
async def test_todays_garden_shows_its_rosettes_tomorrow(world, easy_rosette):
    wren, robin = world.player(), world.player()
    await attempt(wren)
    assert not (await robin.command("garden stats", player=wren.member)).shows(WON)
    await world.wait(DAY)
    assert (await robin.command("garden stats", player=wren.member)).shows(WON)


@pytest.mark.usefixtures("quick_expert")
async def test_a_daily_garden_that_is_finished_once_its_deal_is_out_wins_none(world, easy_rosette):
    early, late = world.player(), world.player()
    await attempt(early)
    await late.command("garden daily")
    await world.wait(DAY)
    await finish_daily(late)
    assert holders(world, "results") == {early.id, late.id}
    assert holders(world, "rosettes") == {early.id}


async def test_a_table_that_does_not_count_earns_nothing(world, easy_rosette, monkeypatch):
    monkeypatch.setattr("bot.tables.model.kinds.Kind.counts", False)
    players = await world.game(2)
    await world.play_out(players)
    assert holders(world) == holders(world, "rosettes") == set()


@pytest.mark.parametrize(
    ("place", "counts"),
    [
        ("open channel", True),
        ("public thread", True),
        ("private thread", False),
        ("hidden channel", False),
        ("channel that one role cannot see", False),
    ],
)
@pytest.mark.long
async def test_a_channel_is_told_only_of_games_that_it_could_see(world, place, counts):
    players, porch = [world.player(), world.player()], world.channel
    world.channel = other = world.guild.create_text_channel("other")
    if "thread" in place:
        kind = discord.ChannelType[place.replace(" ", "_")]
        world.channel = world.thread("nook", other, type=kind.value)
        for user_id in world.env.backend.get_guild(world.guild.id).members:
            world.env.backend.add_thread_member(world.channel.id, user_id)
    elif place != "open channel":
        hide(world, other, world.guild.create_role("guests") if "role" in place else None)
    for _ in range(2):
        world.sql("UPDATE feats SET value = 1")
        await finish(world, players)
    assert world.last.says(FELL) and "🤝" in world.last.text
    world.sql("UPDATE feats SET value = 1")
    world.channel = porch
    assert (await players[0].command("garden leaderboard")).says("**Records:**") == counts
    await finish(world, players)
    assert (world.last.says(FELL), "🤝" in world.last.text) == (counts, counts)


async def test_a_rematch_says_how_its_players_stand_until_one_is_erased(world):
    ended = await finish(world, [world.player(), world.player()])
    winner, loser = sorted(ended, key=lambda each: ended[each][1])
    await loser.press("rematch", world.last)
    line = world.table.line("🤝")
    assert numbers(line) == [1, 0] and line.index(winner.name) < line.index(loser.name)
    await erase(winner)
    await world.wait(MINUTE)
    assert winner.name not in world.table.text


async def test_stats_tell_a_viewer_only_their_own_rivalries(world):
    wren, robin, hazel = players = [world.player() for _ in range(3)]
    await finish(world, players)
    assert (await wren.command("garden stats")).text.count("🤝") == 2
    theirs = await wren.command("garden stats", player=robin.member)
    assert wren.name in theirs.line("🤝") and hazel.name not in theirs.text
    assert "🤝" not in (await world.player().command("garden stats", player=robin.member)).text


async def test_an_erasure_takes_its_records_rosettes_and_rivalries(world, easy_rosette):
    ended = await finish(world, [world.player(), world.player()])
    winner, loser = sorted(ended, key=lambda each: ended[each][1])
    data = await data_of(winner)
    assert (len(data["feats"]), len(data["rosettes"])) == (2, 1)
    await erase(winner)
    assert holders(world) == holders(world, "rosettes") == {loser.id}
    assert loser.name in (await loser.command("garden leaderboard")).line("Best score")
    assert "🤝" not in (await loser.command("garden stats")).text


async def test_nothing_is_called_new_while_earlier_games_are_unjudged(world, easy_rosette):
    players = [world.player(), world.player()]
    await finish(world, players)
    world.sql("UPDATE feats SET value = 1")
    world.sql("INSERT INTO unjudged SELECT id, guild_id FROM tables")
    await finish(world, [world.player(), world.player()])
    assert not world.last.says(FELL) and easy_rosette not in world.last.alt
    assert not (await players[0].command("garden leaderboard")).says("**Records:**")


@pytest.mark.parametrize("broken", [False, True])
@pytest.mark.parametrize("release", ["schema-1", "schema-9"])
@pytest.mark.long
async def test_games_of_a_release_count_and_nothing_is_posted(
    world, monkeypatch, easy_rosette, release, broken
):
    monkeypatch.setattr(judging, "AT_A_TIME", 1)
    (wren, robin), _, ids = cast(world)
    await load(world, RELEASED / f"{release}.sql", ids)
    if broken:
        world.sql("UPDATE tables SET setup = '{}' WHERE kind = 'daily'")
    await world.restart()
    await world.wait(5)
    assert world.sql("SELECT * FROM unjudged") == []
    assert world.sql("SELECT * FROM jobs WHERE kind = 'judge'") == []
    assert len(world.sql("SELECT * FROM rosettes")) == 3 - broken
    assert not any(each.says(FELL) for each in world.messages())
    ((best,),) = world.sql("SELECT max(score) FROM results WHERE seats = 2")
    assert numbers((await wren.command("garden leaderboard")).line("Best score")) == [best]
    stats = await robin.command("garden stats")
    assert stats.shows(WON) and numbers(stats.line("🤝")) == [1, 0]
