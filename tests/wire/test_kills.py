"""`kill -9` at random moments in play. KILLS says how many."""

import asyncio
import json
import os
from collections import Counter
from random import Random

import pytest

from tests.bot.reading import refusal
from tests.wire.crowd import Plan, Player, set_up, sql
from tests.wire.process import running, until

KILLS = int(os.environ.get("KILLS", 2))
PLANS = [Plan("seedkeepers", 2), Plan("seedkeepers", 3, friends=True), Plan("cottage", 2)]
AT_ONCE = 4
MOVING = {"take": "pick", "water": "tend", "end": "end"}
NOTICE_LOG = [
    "CREATE TABLE owed (table_id, number, kind)",
    """CREATE TRIGGER log_notices AFTER INSERT ON outbox BEGIN
        INSERT INTO owed SELECT new.table_id, new.number, new.kind
        WHERE new.kind IN ('summary', 'final') OR new.kind = 'turn'
            AND new.due_at <= (SELECT turn_began FROM seats WHERE user_id = new.user_id);
    END""",
]


class Crowd:
    def __init__(self, wire, database, rng):
        self.wire, self.database, self.rng = wire, database, rng
        # The player at work at each table, and a press of theirs that has had no answer.
        self.players, self.unanswered = {}, {}
        self.sent, self.acknowledged = set(), set()
        self.counts = Counter()

    def decision(self, player):
        return {each.split(":")[3] for each in player.panel.controls if ":do:" in each}

    async def press(self, player, control):
        again = player.table_id in self.unanswered
        self.unanswered[player.table_id] = control
        self.sent.add(control)
        await player.press(control)
        del self.unanswered[player.table_id]
        self.counts["presses"] += 1
        assert set(player.panel.controls) - {player.play}, "only an error offers no more than Play"
        if refusal(player.panel.blocks):
            # Nothing is refused but a press that was saved before the kill.
            assert again
            assert control.split(":")[3] not in self.decision(player)
        else:
            self.acknowledged.add(control)

    async def pick_up(self, table):
        """Press again what had no answer, or else see that the half-made turn is as it was."""
        player = self.players[table]
        if control := self.unanswered.get(table):
            await self.press(player, control)
            self.counts["pressed again, already saved"] += control not in self.acknowledged
        elif player.way_on(self.rng) and player.panel:
            before = self.decision(player)
            await self.press(player, player.play)
            assert self.decision(player) == before

    def being_told(self, player):
        query = "SELECT 1 FROM outbox JOIN owed USING (table_id, number) WHERE user_id = ?"
        return sql(self.database, query, player.user_id)

    async def play(self, table):
        if table in self.players:
            await self.pick_up(table)
        while True:
            player = self.players.get(table)
            if not (player and player.way_on(self.rng)):
                self.players.pop(table, None)
                if not (player := Player.awaited(self.wire, self.database, table)):
                    return
            # A player who acts is owed no notice any more, so they wait for it.
            await until(lambda: not self.being_told(player))  # noqa: B023
            self.players[table] = player
            await self.press(player, player.way_on(self.rng))
            await asyncio.sleep(0.06)


def moves_of(controls):
    """The move that each control makes: table, seat, its number for that seat, and its action."""
    for control in controls:
        _, verb, table, decision, action = control.split(":")
        if verb == "do" and action.split()[0] in MOVING:
            yield int(table), *map(int, decision.split(".")[:2]), action


def stored_moves(database):
    """Each move that a press made, named as `moves_of` names it, with what its action holds."""
    made, begun = Counter(), {}
    for table, seat, text in sql(database, "SELECT table_id, seat, move FROM moves"):
        move, key = json.loads(text), (table, seat)
        first = begun.setdefault(key, made[key])
        made[key] += 1
        if move["do"] in MOVING.values():
            del begun[key]
            sign = f"{move['source']}-{move['plant']}" if move["do"] == "pick" else "end"
            yield (table, seat, first), move["water"][-1] if move["do"] == "tend" else sign


@pytest.mark.long
async def test_no_move_is_lost_or_doubled_and_every_owed_notice_arrives(wire, database):
    rng = Random(1)
    tables = await set_up(database, PLANS * (2 + KILLS // 8))
    for statement in NOTICE_LOG:
        sql(database, statement)
    crowd = Crowd(wire, database, rng)
    for _ in range(KILLS):
        going = [each for each in tables if Player.awaited(wire, database, each)][:AT_ONCE]
        async with running(wire, database):
            before = crowd.counts["presses"]
            playing = [asyncio.create_task(crowd.play(table)) for table in going]
            await until(lambda: crowd.counts["presses"] >= before + 12)  # noqa: B023
            await asyncio.sleep(rng.uniform(0, 0.7))
        await asyncio.sleep(0.05)
        for task in playing:
            task.result() if task.done() else task.cancel()
        crowd.counts["killed in mid-press"] += bool(crowd.unanswered)
        assert sql(database, "PRAGMA integrity_check") == [("ok",)]
    async with running(wire, database):
        unsent = "SELECT 1 FROM outbox JOIN owed USING (table_id, number)"
        await until(lambda: not sql(database, unsent))

    stored = dict(stored_moves(database))
    acknowledged = list(moves_of(crowd.acknowledged))
    assert acknowledged
    for *key, action in acknowledged:
        assert stored[tuple(key)] in action
    assert stored.keys() <= {tuple(key) for *key, _ in moves_of(crowd.sent)}
    owed = {f"{table:x}n{number}" for table, number, _ in sql(database, "SELECT * FROM owed")}
    assert owed
    assert owed <= wire.posted.keys()
    assert sql(database, "PRAGMA foreign_key_check") == []
    print({**crowd.counts, **wire.counts, "moves": len(acknowledged), "notices owed": len(owed)})
