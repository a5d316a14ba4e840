"""A league, from its sign-up to its podium."""

from random import Random

import pytest

from bot.features.league import points, seasons
from bot.tables.model import verdict
from bot.tables.play import SeatResult
from data import results
from data.rows import Rating
from tests.bot.helpers import data_of, erase, league_message, league_of
from tests.bot.reading import says
from tests.bot.steps import table_of
from tests.bot.world import DAY, HOUR, MINUTE

WEEK = 7 * DAY


@pytest.mark.long
async def test_a_season_starts_by_itself_with_one_buzz_each_and_divisions_by_rating(world):
    people = [world.player(f"P{n}") for n in range(10)]
    for rating, each in enumerate(people):
        sql, values = results.rate(
            Rating(world.guild.id, "cottage", each.id, "", 25, 8, rating, 1, 0)
        )
        world.sql(sql, *values)
    admin = world.admin()
    assert (await people[0].command("league new")).refuses("manage this server")
    assert not (await admin.command("league new", game="cottage")).says("stand-ins may play")
    assert (await admin.command("league new", game="cottage")).refuses("has a league of")
    assert (await admin.command("league new", weeks=1)).says("stand-ins may play")
    sign_up = world.messages()[0]
    assert sign_up.says("Joining commits you") and "8 weeks" in sign_up.text
    assert (await admin.press("league-start", sign_up)).refuses("needs three")
    for each in [*people, admin]:
        await each.press("league-join", sign_up)
    await admin.press("league-leave", sign_up)
    assert (await people[0].press("league-start", sign_up)).refuses("manage this server")
    await world.wait(WEEK + HOUR)
    assert any(each.says("fewer than three") for each in world.messages())
    assert world.statuses == ["playing"] * 10 and len(world.channel.threads) == 10
    assert [len(each.told) for each in people] == [1] * 10
    assert says(people[0].buzzes[0], "your league games have begun")
    assert world.last.id == league_message(world).id
    top = await people[0].press("division * 1", world.last)
    assert all(f"P{n}," in top.alt for n in range(5, 10)) and len(top.offers("play")) == 4
    turn = next(each for each in top.offers("play") if says(each.label, "your turn"))
    panel = await people[0].press(turn)
    assert panel.offers("do") and not panel.offers("hint")
    assert (await people[0].press_id(f"panel:end:{turn.table}::")).refuses("played to its end")


async def test_without_threads_a_league_is_refused_with_the_reason(world):
    world.forbid(world.channel, world.env.bot.user, "create_public_threads")
    assert (await world.admin().command("league new")).refuses("Create Public Threads")
    assert world.sql("SELECT * FROM seasons") == []


@pytest.mark.long
async def test_a_season_ends_on_its_date_and_the_forced_finish_counts_against_nobody(world):
    admin, people = await league_of(world, 3, pace="3 days", weeks=1, repeat=True)
    for game in range(3):
        await world.play_out(people, until=lambda table: table.progress.round == 9, game=game)
    await world.wait(4 * DAY + HOUR)
    assert all(says(each.buzzes[-1], "the season ends in") for each in people)
    for each in people:
        await each.command("garden away", days=14)
    told = [len(each.buzzes) for each in people]
    await world.wait(3 * DAY)
    assert world.statuses == ["finished"] * 3
    assert [len(each.buzzes) - 1 for each in people] == told
    assert world.sql("SELECT sum(sixths) / 6 FROM league_points") == [(3 * 16,)]
    assert world.sql("SELECT count(*) FROM results WHERE won AND rating_change <= 0") == [(0,)]
    podium = next(each for each in world.messages() if each.says("is the champion"))
    champion = next(each for each in people if f"**{each.name}**" in podium.text)
    assert set(podium.files) == {"podium.png", "garden.png"}
    assert (await admin.command("garden stats", player=champion.member)).says("League champion")
    assert champion.name in (await admin.command("league history")).text
    assert champion.name in (await admin.press("division")).alt.split("Number 2")[0]
    dm = next(each for each in champion.dms if each.offers("league-join"))
    assert (await champion.press("league-join", dm)).says("You are in the league")
    assert "season 2" in world.last.text and champion.name in world.last.text


@pytest.mark.long
async def test_a_moderator_replaces_extends_and_cancels(world):
    admin, (gone, stays, *_) = await league_of(world, 4, pace="3 days")
    heir = world.player()
    refused = await admin.command("league replace", player=gone.member, substitute=stays.member)
    assert refused.refuses("has held a seat")
    assert (
        "4 seats"
        in (await admin.command("league replace", player=gone.member, substitute=heir.member)).text
    )
    await world.play_out([heir])
    await world.wait(MINUTE)
    table = await heir.command("league standings")
    assert f"Withdrawn: {gone.name}, points 0." in table.alt and heir.name not in table.alt
    ((before,),) = world.sql("SELECT ends_at FROM seasons")
    await admin.command("league extend", days=3)
    assert league_message(world).times == [before + 3 * DAY]
    await admin.command("league cancel")
    await admin.press("league-cancel")
    await world.wait(HOUR)
    assert sorted(world.statuses) == ["ended"] * 3 + ["finished"]
    assert sum(says(each, "cancelled the season") for each in stays.buzzes) == 1
    assert world.sql("SELECT * FROM jobs") == []
    assert (await admin.command("league new")).says("posting the sign-up")


async def test_a_crash_while_opening_opens_no_table_twice(world, monkeypatch, caplog):
    opening, opened = seasons._open, []

    async def crashing(*given):
        if len(opened) == 2:
            raise SystemError
        opened.append(await opening(*given))

    with monkeypatch.context() as patch:
        patch.setattr(seasons, "_open", crashing)
        _, people = await league_of(world, [world.player(n) for n in ("Quince", *"ABCD")])
    caplog.clear()
    assert len(world.statuses) == 2 and (await data_of(people[0]))["leagues"][0]["division"] == 1
    await erase(people[0])
    await world.restart(down=HOUR)
    await world.wait(HOUR)
    assert world.statuses == ["playing"] * 5 and len(world.channel.threads) == 5
    assert "Anonymous" in (await people[1].command("league standings")).alt
    await world.stop()
    stored = b"".join(each.read_bytes() for each in world.path.parent.glob("hedgerow.db*"))
    assert b"Quince" not in stored and people[0].id.to_bytes(8) not in stored


@pytest.mark.long
async def test_a_league_table_does_not_sleep_and_missed_turns_earn_nothing(world):
    await league_of(world, 3, pace="10 minutes")
    await world.wait(DAY)
    assert world.statuses == ["finished"] * 3
    assert world.sql("SELECT DISTINCT sixths FROM league_points") == [(0,)]
    await world.wait(WEEK)
    assert world.last.says("there is no champion")


@pytest.mark.parametrize(
    ("places", "earned"),
    [
        ((1, 2, 3, 4), (10, 6, 3, 1)),
        ((1, 1, 3, 4), (8, 8, 3, 1)),
        ((1, 1, 1, 4), (19 / 3, 19 / 3, 19 / 3, 1)),
        ((2, 1, 4, 4), (6, 10, 2, 2)),
        ((2, 2, 1), (3, 3, 10)),
    ],
)
def test_shared_places_share_their_points(monkeypatch, places, earned):
    table = table_of("seedkeepers", len(places), Random(1))
    results = [SeatResult(0, place, place == 1, None, 0) for place in places]
    monkeypatch.setattr(verdict, "by_seat", lambda table: results)
    assert [each.sixths / 6 for each in points.earned(table)] == [*earned]
