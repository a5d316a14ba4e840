"""Mangled records, buttons and command values: no traceback, and no change to any game."""

import json
from pathlib import Path
from random import Random

import pytest

from bot.features import FEATURES
from bot.games import GAMES
from engine.record import read_record, replay
from engine.rules import BadRecord

pytestmark = pytest.mark.long

CASES = Path(__file__).parents[2] / "cases"
WORDS = (
    *("", " ", "0", "-1", "99", "9" * 19, "9" * 60, "²", "٣", "1 1", "1e9", "1-1", "7-7", "0 -1"),
    *("\x00", "\n", "%s", "{0}", "'; DROP TABLE moves; --", "@everyone", "../..", "🌻", ":", "/"),
    *("None", "row 0", "cottage", "cottage 1", "daily", "expert ", "tile 99", "anew", "\u202e"),
)
VALUES = (*WORDS, "\ud800", None, True, -1, 0, 7, 10**30, 1.5, float("nan"), [], [[]], [0, 0], {})


def mangled(value, rng):
    """With one part, at any depth, replaced, dropped or doubled."""
    if not value or not isinstance(value, dict | list) or rng.random() < 0.08:
        return rng.choice(VALUES)
    value, choice = value.copy(), rng.random()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if choice < 0.08:
        del value[key]
    elif choice < 0.16 and isinstance(value, list):
        value.insert(key, value[key])
    else:
        value[key] = mangled(value[key], rng)
    return value


@pytest.mark.parametrize("cases", ["seedkeepers-friends", "cottage"])
def test_a_mangled_record_is_played_or_refused_in_one_line(cases):
    record = json.loads((CASES / f"{cases}.jsonl").read_text("utf-8").splitlines()[0])["record"]
    rules, rng, refused = GAMES[record["game"]].rules, Random(1), 0
    record["moves"] = record["moves"][:30]
    for n in range(1200):
        key = rng.choice(["moves"] * 9 + ["setup"] * 3 + [*record])
        raw = bytearray(json.dumps(record | {key: mangled(record[key], rng)}).encode())
        if n % 10 == 0:
            raw[rng.randrange(len(raw))] = rng.randrange(256)
        try:
            rules.result(replay(rules, read_record(bytes(raw))))
        except BadRecord as fault:
            refused += 1
            assert str(fault)
    assert refused > 800


def games(world):
    return [
        world.sql(query)
        for query in (
            "SELECT * FROM moves",
            "SELECT table_id, user_id, draft, queue, hints FROM seats",
            "SELECT id, status, setup FROM tables",
        )
    ]


@pytest.mark.parametrize("game", GAMES)
async def test_a_mangled_button_is_answered_and_changes_no_game(world, game):
    players = await world.game(2, game=game)
    await world.play_out(players)
    first, _ = await world.game(players, game=game)
    real = (await first.play()).offers("do")[0].id
    decision, before, rng = real.split(":")[3], games(world), Random(2)
    table_ids = [*(each for (each,) in world.sql("SELECT id FROM tables")), 0, "9" * 18]
    # These take no value that could be wrong, and do what they say.
    verbs = sorted(
        FEATURES.presses.keys()
        - {"leave", "end", "erase", "daily", "tutorial", "review", "note", "write-note"}
        - {"rematch", "new", *FEATURES.forms}
    )
    actions = ("", "choose ", "take ", "plant ", "water ", "queue-friend x", "try ", "way ", "on ")
    for verb in [*verbs * 3, *["do"] * 100, *WORDS[:25]]:
        value = rng.choice(actions) * (verb == "do") + rng.choice(WORDS)
        table = table_ids[1] if verb == "do" else rng.choice(table_ids)
        answer = await first.press_id(f"panel:{verb}:{table}:{decision}:{value}"[:100])
        assert not answer.says("went wrong")
    assert games(world) == before


async def test_a_mangled_command_value_is_answered_and_changes_no_game(world):
    first, _ = await world.game(2)
    before = games(world)
    for word in (*WORDS[1:], "x" * 6000, "panel:do:1:0.0.0:take"):
        assert not (await first.command("pick", haul=word)).says("went wrong")
        # A word that fits one haul begins a draft.
        await first.press_each(*first.panel.offers("do fold"))
        answer = await first.command("garden settings", time_zone=word)
        assert answer.refuses("time zone") or word == "-1"
        assert len(await first.hauls(word[:100])) <= 25
    assert games(world) == before
