"""A server of 30 plays two seasons under faults. SIMULATED_LEAGUES says how often.

The standings that it is shown are held against ones worked out here, from the games' records.
"""

import json
import os
import re
from collections import Counter, defaultdict
from fractions import Fraction
from random import Random

import pytest
from simcord.http import router

from bot.games import GAMES
from engine.record import Record, replay
from tests.bot.helpers import erase, league_message, pause, resume
from tests.bot.simulation.test_club import persistently
from tests.bot.simulation.test_five_games import Discord
from tests.bot.simulation.weather import Weather
from tests.bot.world import DAY, HOUR, play_as_beginners

LEAGUES = int(os.environ.get("SIMULATED_LEAGUES", 1))
WEEK = 7 * DAY


class League:
    def __init__(self, world, weather, rng, game):
        self.world, self.weather, self.rng, self.game = world, weather, rng, game
        self.admin = world.admin()
        self.people = [world.player(f"Member {n}") for n in range(30)]
        self.counts = Counter()
        # By season.
        self.withdrawn = {}

    async def restart(self):
        self.weather.stormy = False
        await self.world.restart(down=self.rng.choice((0, HOUR)))
        self.weather.stormy = True
        self.counts["restarts"] += 1

    async def sign_up(self, people):
        world = self.world
        ((season,),) = world.sql("SELECT id FROM seasons WHERE status = 'sign-up'")
        sql = "SELECT 1 FROM entrants WHERE season_id = ? AND user_id = ?"
        for each in people:
            await persistently(
                world,
                lambda p=each: p.press("league-join", league_message(world)),
                lambda p=each: world.sql(sql, season, p.id),
            )
        ((start,),) = world.sql("SELECT starts_at FROM seasons WHERE id = ?", season)
        await world.wait(start - world.now + 40)
        await self.restart()
        await world.wait(HOUR)
        return season

    async def play(self, season, people):
        """Return who began in each seat of each table, and the seats that were left."""
        world, rng = self.world, self.rng
        sql = "SELECT table_id, seats.number, user_id FROM fixtures JOIN seats USING (table_id)"
        began = {(t, n): u for t, n, u in world.sql(f"{sql} WHERE season_id = ?", season)}
        tables = sorted({table for table, _ in began})
        absent, resting, leaver, replaced = rng.sample(people, 4)
        self.weather.stormy = False
        await resting.command("garden away", days=10)
        # Turns are made without presses, which the other simulations have, as these are thousands.
        await self.advance(tables, lambda: rng.choice((2, 4, 4, 99)), absent)
        left = self.running_seats(began, leaver, replaced)
        await leaver.command("league standings")
        await leaver.press_id(f"panel:league-leave:0::{season} yes")
        await self.admin.command(
            "league replace", player=replaced.member, substitute=self.admin.member
        )
        self.weather.stormy = True
        await world.wait(DAY)
        await (self.lose_a_week if not self.withdrawn else self.lose_the_server)(season)
        await self.advance(tables, lambda: rng.choice((5, 99)), absent)
        cheat = rng.choice([each for each in people if each not in (leaver, replaced, absent)])
        await self.advance(
            [t for (t, _), user in began.items() if user == cheat.id], lambda: 99, absent
        )
        await self.admin.command("league replace", player=cheat.member)
        self.withdrawn[season] = {leaver.id, replaced.id, cheat.id}
        self.weather.stormy = True
        await world.wait(self.date(season) - world.now - 2 * HOUR)
        await self.restart()
        await world.wait(self.date(season) - world.now - HOUR // 2)
        self.weather.stormy = False
        await pause(world, self.admin)
        self.weather.stormy = True
        await world.wait(self.date(season) - world.now - 1)
        moves = dict(world.sql("SELECT table_id, count(*) FROM moves GROUP BY 1"))
        self.counts["forced"] += world.statuses.count("playing")
        await world.wait(DAY)
        ((paused,),) = world.sql("SELECT id FROM tables WHERE status = 'playing'")
        self.weather.stormy = False
        await resume(self.admin)
        await world.wait(HOUR // 2 - 1)
        ((moves[paused],),) = world.sql("SELECT count(*) FROM moves WHERE table_id = ?", paused)
        await world.wait(2)
        assert set(world.statuses) == {"finished"}
        await self.restart()
        await world.wait(DAY)
        self.weather.stormy = False
        return began, left, moves

    def date(self, season):
        return self.world.sql("SELECT ends_at FROM seasons WHERE id = ?", season)[0][0]

    async def lose_a_week(self, season):
        date, self.weather.stormy = self.date(season), False
        await self.world.restart(down=WEEK)
        assert self.date(season) == date + WEEK

    async def lose_the_server(self, season):
        date, self.weather.stormy = self.date(season), False
        self.world.remove_bot()
        await self.world.wait(15 * DAY)
        self.world.invite_bot()
        await self.world.wait(1)
        assert self.date(season) == date + 15 * DAY

    async def lose_the_channel(self):
        world = self.world
        old, world.channel = world.channel, world.guild.create_text_channel("porch")
        world.env.backend.delete_channel(old.id)
        await world.wait(HOUR)
        await self.admin.command("league new")
        await self.admin.press("league-move")

    def running_seats(self, began, *people):
        running = {
            each for (each,) in self.world.sql("SELECT id FROM tables WHERE status = 'playing'")
        }
        return {
            key
            for key, user in began.items()
            if key[0] in running and user in [p.id for p in people]
        }

    async def advance(self, table_ids, round_, absent):
        async with self.world.behind_its_back() as services:
            for table_id in table_ids:
                last = round_()
                async with services.tables.change(table_id) as table:
                    play_as_beginners(table, lambda t, n=last: t.progress.round >= n, absent.id)

    def worked_out(self, began, left, unforced):
        """Each person's points, wins and score, with none of the bot's code but the rules."""
        world, rules, totals = self.world, GAMES[self.game].rules, defaultdict(lambda: [0, 0, 0])
        own = set(world.sql("SELECT table_id, seat FROM moves WHERE made_by != 'stand-in'"))
        sql = "SELECT table_id, number FROM seats JOIN tables ON id = table_id"
        held_up = set(world.sql(f"{sql} WHERE 2 * waited > finished_at - created_at"))
        for table in {table for table, _ in began}:
            ((options, setup),) = world.sql("SELECT options, setup FROM tables WHERE id = ?", table)
            moves = world.sql("SELECT move FROM moves WHERE table_id = ? ORDER BY number", table)
            record = Record(
                format=1,
                game=self.game,
                players=[*"ABCD"],
                options=json.loads(options),
                setup=json.loads(setup),
                moves=[json.loads(move) for (move,) in moves],
            )
            players = rules.result(replay(rules, record))["players"]
            merits = [
                (0, 0, 0)
                if (table, seat) in left
                else (
                    1,
                    each["score"],
                    each.get("beehives") or "".join(each.get("garden", "")).count("*"),
                )
                for seat, each in enumerate(players)
            ]
            for seat, merit in enumerate(merits):
                user = began[table, seat]
                turns = world.sql(
                    "SELECT max(made_by = 'stand-in') FROM moves "
                    "WHERE table_id = ? AND seat = ? AND number <= ? GROUP BY turn",
                    *(table, seat, 999 if (table, seat) in held_up else unforced.get(table, 0)),
                )
                ahead, level = sum(other > merit for other in merits), merits.count(merit)
                earned = (
                    Fraction(sum((10, 6, 3, 1)[ahead : ahead + level]), level),
                    not ahead,
                    merit[1],
                )
                moved = any((t, n) in own for (t, n), each in began.items() if each == user)
                if 2 * turns.count((1,)) > len(turns) or (table, seat) in left or not moved:
                    self.counts["earned nothing"] += 1
                    earned = 0, 0, 0
                totals[user] = [a + b for a, b in zip(totals[user], earned, strict=True)]
        return totals

    async def check(self, season, totals):
        """Return each person's division, and where the standings say that they go."""
        ids, fates, unplaced = {each.name: each.id for each in self.people}, {}, set()
        # A season whose channel is gone is shown to those who played in it.
        reader = next(each for each in self.people if each.id in totals)
        await reader.command("league history")
        for (division,) in self.world.sql(
            "SELECT DISTINCT division FROM entrants WHERE season_id = ?", season
        ):
            card = await reader.press_id(f"panel:division:0::{season} {division}")
            rows = re.findall(
                r"(Member \d+), points ([\d.]+), games done 4 of 4\.(?: In a place to go (\w+))?",
                card.alt,
            )
            shown = [totals[ids[name]] for name, _, _ in rows]
            assert shown == sorted(shown, reverse=True)
            assert [float(each) for _, each, _ in rows] == [
                round(float(each[0]), 1) for each in shown
            ]
            fates |= {ids[n]: division + {"up": -1, "down": 1, "": 0}[move] for n, _, move in rows}
            out = re.findall(r"Withdrawn: (Member \d+),", card.alt)
            assert "Number" not in card.alt.partition("Withdrawn")[2]
            unplaced |= {ids[name] for name in out}
            fates |= {ids[name]: min(division + 1, 4) for name in out}
        assert unplaced == self.withdrawn[season] and fates.keys() == totals.keys()
        return fates


@pytest.mark.long
@pytest.mark.parametrize("seed", range(LEAGUES))
async def test_two_seasons_have_the_standings_that_their_records_give(world, monkeypatch, seed):
    weather = Weather(world, Random(f"weather {seed}"), Discord(world, router.dispatch))
    league = League(world, weather, Random(seed), [*GAMES][seed % 2])
    weather.dm_owners = {
        each.user.dm_channel.id: each.id for each in (*league.people, league.admin)
    }
    monkeypatch.setattr(router, "dispatch", weather)
    await league.admin.command("league new", game=league.game, pace="3 days", weeks=1, repeat=True)
    weather.stormy, people, fates, finals = True, league.people, {}, {}
    for number in (1, 2):
        season = await league.sign_up(people)
        divisions = dict(
            world.sql("SELECT user_id, division FROM entrants WHERE season_id = ?", season)
        )
        assert divisions.keys() == {each.id for each in people}
        if fates:
            # Two did not confirm, so those below them move up.
            assert all(
                fates[each] - 1 <= division <= fates[each] + 1
                for each, division in divisions.items()
            )
            assert sum(fates[each] == division for each, division in divisions.items()) >= 22
        finals[season] = league.worked_out(*await league.play(season, people))
        fates = await league.check(season, finals[season])
        podiums = [each for each in world.messages() if each.says("is the champion")]
        assert len(podiums) == 1
        out = (each for each in league.people if each.id in league.withdrawn[season])
        assert not any(f": {each.name}," in podiums[-1].alt for each in out)
        if number == 1:
            await league.lose_the_channel()
        people, weather.stormy = league.rng.sample(people, 28), True
    weather.stormy = False
    for season, totals in finals.items():
        await league.check(season, totals)
    await erase(people[0])
    assert world.statuses == ["finished"] * 58 and len(world.channel.threads) == 28
    assert world.sql("SELECT count(*) FROM league_points") == [(4 * 58,)]
    assert world.sql("SELECT * FROM outbox") == []
    assert league.counts["forced"] and league.counts["earned nothing"]
    print(json.dumps(league.counts + Counter(faults=weather.counts.total())))
