"""The cases in tests/cases, whose answers come from a separate engine."""

import json
from pathlib import Path

import pytest

from engine.record import Record, replay
from engine.rules import BadRecord
from engine.seedkeepers.rules import RULES

LINES = (Path(__file__).parents[2] / "cases/seedkeepers.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


def cases_with(key):
    cases = [pytest.param(case, id=case["name"]) for case in CASES if key in case]
    assert cases
    return cases


def after(case, moves):
    record = case["record"] | {"moves": case["record"]["moves"][:moves]}
    return replay(RULES, Record(**record))


@pytest.mark.parametrize("case", cases_with("checks"))
def test_a_game_gives_its_results(case):
    for check in case["checks"]:
        assert RULES.result(after(case, check["moves"])) == check["result"], check["moves"]


@pytest.mark.parametrize("case", cases_with("refused"))
def test_an_illegal_move_is_refused_by_its_number(case):
    with pytest.raises(BadRecord, match=f"^move {case['refused']}: "):
        replay(RULES, Record(**case["record"]))
