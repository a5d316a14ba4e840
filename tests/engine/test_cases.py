"""The cases in tests/cases, whose answers come from a separate engine."""

import json
from pathlib import Path

import pytest

from bot.games import GAMES
from engine.record import Record, replay
from engine.rules import BadRecord

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


def cases_with(key):
    cases = [pytest.param(case, id=case["name"]) for case in CASES if key in case]
    assert cases
    return cases


def rules(case):
    return GAMES[case["record"]["game"]].rules


def after(case, moves):
    record = case["record"] | {"moves": case["record"]["moves"][:moves]}
    return replay(rules(case), Record(**record))


@pytest.mark.parametrize("case", cases_with("checks"))
def test_a_game_gives_its_results(case):
    for check in case["checks"]:
        assert rules(case).result(after(case, check["moves"])) == check["result"], check["moves"]


@pytest.mark.parametrize("case", cases_with("refused"))
def test_an_illegal_move_is_refused_by_its_number(case):
    with pytest.raises(BadRecord, match=f"^move {case['refused']}: "):
        replay(rules(case), Record(**case["record"]))
