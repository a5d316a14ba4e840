"""People leave, return, take seats, vote and erase their data, and the screens are compared.

SIMULATED_TABLES says how many games.
"""

import json
import os
from collections import Counter
from random import Random

import pytest

from tests.bot.helpers import erase, wins_told
from tests.bot.reading import numbers, says, times
from tests.bot.world import DAY, HOUR

TABLES = int(os.environ.get("SIMULATED_TABLES", 2))
MOST_STEPS = 35


class Evening:
    def __init__(self, world, rng):
        self.world, self.rng = world, rng
        self.people = [world.player() for _ in range(5)]
        self.counts = Counter()
        # What the test itself knows of each seat: who began in it, and all who have held it.
        self.held = {}
        self.erased = set()

    @property
    def seats(self):
        return self.world.sql("SELECT number, user_id, turn, deadline FROM seats")

    def seated(self):
        ids = {user_id for _, user_id, _, _ in self.seats}
        return [each for each in self.people if each.id in ids]

    async def offered(self, person, verb):
        if offers := self.world.table.offers(verb):
            return await person.press(self.rng.choice(offers), self.world.table)
        return None

    async def step(self):
        world, rng, seated = self.world, self.rng, self.seated()
        deeds = {"turn": 5, "wait": 3, "away": 4, "back": 2, "leave": 2, "take": 5, "go-on": 3}
        deeds |= {"vote": 1.5, "erase": 0.5, "restart": 0.5}
        (deed,) = rng.choices([*deeds], deeds.values())
        anybody = rng.choice([each for each in self.people if each not in self.erased])
        person = rng.choice(seated) if seated else None
        self.counts[deed] += 1
        if deed == "wait":
            await world.wait(rng.choice((HOUR, DAY, 3 * DAY)))
        elif deed == "restart":
            await world.restart()
        elif deed == "take" or person is None:
            await self.offered(anybody, "take")
        elif deed == "turn":
            for each in [each for each in seated if world.seat(each, "turn")][:1]:
                if (await each.play()).offers("do"):
                    await each.turn()
        elif deed == "away":
            await self.away(person, rng.choice((0, 1, 2, 14)), rng.choice(("wait", "stand-in")))
        elif deed == "leave":
            await person.leave()
        elif deed == "erase":
            await erase(person)
            self.erased.add(person)
        elif deed == "vote":
            asked = await person.command("garden end")
            if asked.offers("withdraw") or asked.says("It takes"):
                await person.press("withdraw" if asked.offers("withdraw") else "end")
        else:
            await self.offered(person, deed)
        for number, user_id, _, _ in self.seats:
            self.held.setdefault(number, set()).update([user_id] if user_id else [])
        return deed

    async def away(self, person, days, games):
        answer = await person.command("garden away", days=days, games=games)
        if self.world.statuses == ["playing"]:
            covered = says(self.world.table.line_of(person), "stand-in plays")
            said = answer.says("A stand-in plays your") or answer.says("A stand-in goes on playing")
            assert covered == said, answer.text

    async def check_seats(self):
        """Return the seats that a stand-in is said to play."""
        world, table, covered = self.world, self.world.table, set()
        asleep, people = "💤" in table.text, {each.id: each for each in self.people}
        free = [number for number, user_id, _, _ in self.seats if user_id is None]
        assert table.text.count("**Free seat") == len(free) == len(table.offers("take"))
        for offer in (*table.offers("ask-end"), *table.offers("go-on")):
            votes, needed = numbers(offer.label)[-2:]
            assert votes < needed, offer.label
        for number, user_id, turn, deadline in self.seats:
            if user_id is None:
                assert asleep or turn is None
                covered.add(number)
                continue
            person, line = people[user_id], table.line_of(people[user_id])
            standing_in = says(line, "stand-in plays")
            until = world.sql("SELECT away_until FROM people WHERE user_id = ?", user_id)
            away = bool(until) and until[0][0] > world.now
            assert says(line, "away, back") == away and all(t > world.now for t in times(line))
            assert says(line, "substitute") == (len(self.held[number]) > 1)
            assert not (standing_in and (turn or asleep)) and not (asleep and deadline)
            listed = await person.command("garden games")
            assert listed.says("A stand-in plays for you") == standing_in
            assert listed.says("You are away, and back") == away
            assert listed.says("Asleep") == asleep
            # A press would wake it.
            if not asleep:
                panel = await person.play()
                assert panel.says("A stand-in is playing for you") == standing_in
                assert bool(panel.offers("back")) == (standing_in or away)
            covered |= {number} if standing_in or asleep else set()
            self.counts["asleep" if asleep else "covered" if standing_in else "seen"] += 1
        return covered

    async def check_the_result(self):
        world = self.world
        ((result,),) = world.sql("SELECT result FROM tables")
        scores = [each["score"] for each in json.loads(result)["players"]]
        whole = {u: scores[n] for n, u, _, _ in self.seats if self.held[n] == {u}}
        played = set().union(*self.held.values())
        won = []
        for person in (p for p in self.people if p.id in played and p not in self.erased):
            told = await wins_told(world, person)
            assert len(set(told.values())) == 1, told
            won += [person.id] if told["final"] else []
        assert bool(won) == bool(whole)
        assert all(whole.get(each) == max(whole.values()) for each in won)


@pytest.mark.long
@pytest.mark.parametrize("seed", range(TABLES))
async def test_the_screens_agree_with_each_other_and_with_what_the_bot_does(world, seed):
    rng = Random(seed)
    evening = Evening(world, rng)
    pace = rng.choice(("8 hours", "1 day", "no clock"))
    players = await world.game(evening.people[: rng.randint(2, 4)], pace=pace)
    evening.held = {number: {each.id} for number, each in enumerate(players)}
    await world.play_out(players, until=lambda table: table.progress.round == 4)
    for _ in range(MOST_STEPS):
        covered, moves = await evening.check_seats(), len(world.moves)
        deed = await evening.step()
        if deed in ("turn", "take", "back", "restart"):
            sql = "SELECT seat FROM moves WHERE number > ? AND made_by = 'stand-in'"
            assert {seat for (seat,) in world.sql(sql, moves)} <= covered
        if world.statuses != ["playing"]:
            break
        # A new table message may be held back while somebody is pressing.
        await world.wait(91)
        if world.statuses != ["playing"]:
            break
    if world.statuses == ["playing"] and evening.seated():
        await world.play_out(evening.seated())
    if world.statuses == ["finished"]:
        await evening.check_the_result()
    print(json.dumps(evening.counts + Counter(world.statuses)))
