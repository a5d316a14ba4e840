"""What Discord does to the bot's requests, and a log of the calls that got through."""

import re
from collections import Counter
from typing import NamedTuple

from simcord.backend.errors import BackendError

FAULT_RATE = 0.03
FAULTS = {
    "429": lambda: BackendError(429, 0, "Too many requests"),
    "503": lambda: BackendError(503, 0, "Service unavailable"),
    "10062": lambda: BackendError(404, 10062, "Unknown interaction"),
    "30046": lambda: BackendError(429, 30046, "Too many edits"),
    "50027": lambda: BackendError(401, 50027, "Invalid webhook token"),
    "20009": lambda: BackendError(400, 20009, "Explicit content"),
    "edit refused": lambda: BackendError(400, 50035, "Invalid form body"),
    "10004": lambda: BackendError(404, 10004, "Unknown guild"),
    "timeout": TimeoutError,
    # Discord did what was asked, and its answer never came.
    "lost answer": TimeoutError,
}
# A notice may leave the outbox while it is being sent, so its kind is kept here.
CALL_LOG = [
    "CREATE TABLE call_log (table_id, number, kind)",
    """CREATE TRIGGER log_calls AFTER INSERT ON outbox WHEN new.kind IN ('turn', 'reminder')
    BEGIN INSERT INTO call_log VALUES (new.table_id, new.number, new.kind); END""",
]


class Call(NamedTuple):
    table: int
    user: int
    turn: int
    kind: str
    time: int
    outcome_known: bool


class Weather:
    def __init__(self, world, rng, dispatch, rate=FAULT_RATE):
        self.world, self.rng, self.dispatch, self.rate = world, rng, dispatch, rate
        self.stormy = False
        # The channels in which every request is refused, with the error code.
        self.shut = {}
        self.dm_owners = {}
        self.calls = []
        # The turns whose notice could reach its player by no way at all.
        self.unreachable = set()
        # The messages that were posted without the bot's hearing of it.
        self.unconfirmed = set()
        self.counts = Counter()
        for statement in CALL_LOG:
            world.sql(statement)

    def __call__(self, backend, method, path, **request):
        channel = int(path.split("/")[2]) if path.startswith("/channels/") else None
        call = channel and self.call_in(channel, request.get("json") or {})
        if code := self.shut.get(channel):
            if call and self.cut_off(call):
                self.unreachable.add(call[:3])
            raise BackendError(404 if code == 10003 else 403, code, "Shut")
        fault = None
        if self.stormy and self.rng.random() < self.rate:
            possible = {
                "20009": request.get("files"),
                "edit refused": method == "PATCH",
                "10004": channel,
            }
            fault = self.rng.choice([each for each in FAULTS if possible.get(each, True)])
            self.counts[fault] += 1
        if fault in (None, "lost answer"):
            answer = self.dispatch(backend, method, path, **request)
            if method == "POST" and channel:
                (self.unconfirmed.add if fault else self.unconfirmed.discard)(int(answer["id"]))
            if call:
                self.calls.append(call._replace(outcome_known=fault is None))
        if fault:
            raise FAULTS[fault]()
        return answer

    def call_in(self, channel, body):
        # A nonce names the table and the number of its notice.
        if not (named := re.match(r"([0-9a-f]+)n(\d+)", body.get("nonce", ""))):
            return None
        table, sql = (
            int(named[1], 16),
            "SELECT kind FROM call_log WHERE (table_id, number) = (?, ?)",
        )
        if not (kinds := self.world.sql(sql, table, int(named[2]))):
            return None
        user = self.dm_owners.get(channel) or int(body["allowed_mentions"]["users"][0])
        sql = "SELECT turn FROM seats WHERE table_id = ? AND user_id = ?"
        ((turn,),) = self.world.sql(sql, table, user)
        return Call(table, user, turn, kinds[0][0], self.world.now, True)

    def cut_off(self, call):
        ((channel,),) = self.world.sql("SELECT channel_id FROM tables WHERE id = ?", call.table)
        dm = next(dm for dm, user in self.dm_owners.items() if user == call.user)
        return dm in self.shut and (channel is None or channel in self.shut)
