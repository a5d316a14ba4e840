"""Reading records: what is forgiven, and what is refused with its cause."""

import json
from random import Random

import pytest

from engine.record import MAX_RECORD_BYTES, read_record, replay
from engine.rules import BadRecord
from engine.seedkeepers.rules import RULES

PICK = {"seat": 0, "do": "pick", "source": 1, "plant": "rose"}
TEND = {"seat": 0, "do": "tend", "plant": [[2, 1]], "water": ["row 2"]}
SETUP = {"deck": ["rose 2"] * 96, "goals": ["starry", "meadow"]}
RECORD = {
    "format": 1,
    "game": "seedkeepers",
    "players": ["Pájaro"],
    "options": {"friends": False},
    "setup": SETUP,
    "moves": [PICK, TEND],
}


def replayed(**changes):
    return replay(RULES, read_record(json.dumps(RECORD | changes).encode()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_record_reads_the_same_in_any_unicode_encoding(encoding):
    text = json.dumps(RECORD, ensure_ascii=False, indent=2).replace("\n", "\r\n")
    assert read_record(text.encode(encoding)).model_dump() == RECORD


def test_letter_case_and_stray_spaces_in_words_are_forgiven():
    setup = {"deck": [" Rose  2"] * 96, "goals": ["STARRY", "Meadow "]}
    moves = [PICK | {"do": "Pick", "plant": "ROSE"}, TEND | {"water": ["Row  2"]}]
    assert replayed(setup=setup, moves=moves) == replayed()


def test_added_keys_are_ignored():
    assert replayed(note="fun", moves=[PICK | {"at": "noon"}, TEND]) == replayed()


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b" \n", "is empty"),
        (b'{"format": 1,', "not JSON"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (b"[]", "expected a JSON object"),
        (b"{}", "format: Field required"),
        (b"[" * 200_000, "nested more than 32 deep"),
        (b"0" * (MAX_RECORD_BYTES + 1), "larger than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_refused(raw, cause):
    with pytest.raises(BadRecord, match=cause):
        read_record(raw)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": 2}, "has format 2"),
        ({"format": True}, "format: "),
        ({"players": []}, "players: "),
        ({"players": [7]}, "players.0: "),
        ({"players": ["Wren"] * 11}, "at most 10 players, not 11"),
        ({"players": ["Wren"] * 3}, "96 cards, and this table needs 144"),
        ({"options": {"friends": True}}, "Garden Friends"),
        ({"moves": {}}, "moves: "),
        ({"setup": {}}, "deck: Field required"),
        ({"setup": SETUP | {"deck": ["rose 2"] * 95}}, "95 cards"),
        ({"setup": SETUP | {"deck": ["rose 7"] * 96}}, "deck.0: expected a plant and a number"),
        ({"setup": SETUP | {"goals": ["starry", "starry"]}}, "two different goals"),
        ({"setup": SETUP | {"goals": ["starry"]}}, "two different goals"),
        ({"setup": SETUP | {"goals": ["starry", "weeds"]}}, "goals.1: "),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(changes, cause):
    with pytest.raises(BadRecord, match=cause):
        replayed(**changes)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (None, "A move is an object"),
        ({"seat": 0, "do": "dance"}, "A move is an object"),
        (PICK | {"seat": "0"}, "seat: "),
        (PICK | {"source": True}, "source: expected the number of a nursery"),
        (PICK | {"plant": "cactus"}, "plant: "),
        (TEND | {"plant": [2, 1]}, "plant.0: expected a place"),
        (TEND | {"plant": [[2, 1.5]]}, "plant.0: expected a place"),
        (TEND | {"water": "row 2"}, "water: "),
        (TEND | {"water": ["row 7"]}, "water.0: expected a line"),
    ],
)
def test_a_malformed_move_is_refused_by_its_number(move, cause):
    with pytest.raises(BadRecord, match=f"^move 2: .*{cause}"):
        replayed(moves=[PICK, move])


def test_a_record_of_other_rules_is_refused():
    record = {"format": 1, "game": "seedkeepers", "players": ["Wren"], "moves": []}
    record["setup"] = RULES.deal(1, {}, Random(1))
    assert replay(RULES, read_record(json.dumps(record | {"rules_version": 1}).encode()))
    with pytest.raises(BadRecord, match="rules_version 2"):
        replay(RULES, read_record(json.dumps(record | {"rules_version": 2}).encode()))
