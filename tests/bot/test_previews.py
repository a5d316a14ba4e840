"""What a control says is what pressing it does, in games that are pressed at random."""

import re
from collections import Counter

import pytest

from bot.cottage import steps as cottage
from bot.cottage.drafting import Question, cell_key
from bot.screens.parts import Row
from bot.seedkeepers import turns
from engine.cottage.events import Laid, Scored
from engine.cottage.shapes import laying
from engine.seedkeepers.plots import LINES
from render.cottage.words import laying_words
from render.picture import Picture
from tests.bot.reading import numbers, says
from tests.bot.steps import choices, presses


def counted(text, word):
    found = re.search(rf"(−?\d+) {word}", text)
    return int(found[1].replace("−", "-")) if found else 0


def text_of(screen):
    return "\n".join(part for part in screen if isinstance(part, str))


def score_as_the_round_ends(table, seat, moves):
    """With everybody else's turn made by the beginner."""
    rules, state = table.rules, table.state
    for move in moves:
        state = rules.play(state, move)
    while state.board.round == table.progress.round and not state.board.over:
        awaited = next(iter(rules.progress(state).awaited))
        state = rules.play(state, table.play.stand_in(rules.view(state, awaited), {})[0])
    return state.board.players[seat.number].score


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.long
def test_seedkeepers(seed):
    checked = Counter()
    for table, seat, screen, *_ in presses("seedkeepers", seed + 1, seed, friends=True):
        view = table.view(seat)
        for action, label in choices(screen).items():
            step = table.play.step(view, seat.draft, seat.queue, action)
            verb, _, rest = action.removeprefix("try ").partition(" ")
            score = view.board.players[seat.number].score
            assert bool(step.moves) <= (seat.turn is not None and verb in ("water", "take", "play"))
            if verb in ("water", "first", "discard"):
                turn = turns.drafted(view.board, seat.number, seat.draft)
                before = turn.tending
                line = next((each for each in LINES if str(each) == rest), before.lines[0])
                after = before.water(line)
                if verb == "discard":
                    assert counted(label, "point") == -after.penalty
                elif "🌱" in label:
                    assert numbers(label)[1] == len(after.chains[-1].waves[0].grew)
                elif label.count("·") > 1:
                    assert counted(label, "bloom") == len(after.blooms) - len(before.blooms)
                    assert counted(label, "star") == after.stars - before.stars
                    assert says(label, "nothing grows") == (after.garden == before.garden)
                if action.startswith("water"):
                    assert step.moves[-1] == after.move(seat.number).spelled()
                    gain = score_as_the_round_ends(table, seat, step.moves) - score
                    assert numbers(label)[-1] == gain
                elif verb == "water":
                    shown = turns.drafted(view.board, seat.number, step.draft)
                    assert numbers(label)[-1] == shown.gain(shown.tending)
                checked[action.rpartition(" ")[0][:9] if verb == "water" else verb] += 1
            elif verb == "play":
                gain = score_as_the_round_ends(table, seat, step.moves) - score
                assert counted(text_of(screen).partition("###")[2], "point") == gain
    assert checked.keys() >= {"water row", "discard", *["try water"] * (seed > 0)}


def turn_in(view, draft):
    return cottage.draft_of(view, draft).turn


def gardener(turn):
    return turn.scorer if turn.question is Question.CUBE else turn.state.players[turn.seat]


@pytest.mark.long
@pytest.mark.parametrize("seed", [0, 2])
def test_cottage_garden(seed):
    checked = Counter()
    for table, seat, screen, action, *_ in presses("cottage", seed + 1, seed):
        view, verb = table.view(seat), action.removeprefix("try ").partition(" ")[0]
        if verb not in ("orange", "blue", "pay", "lay", "fill", "play", "end"):
            continue
        before, step = (
            turn_in(view, seat.draft),
            table.play.step(view, seat.draft, seat.queue, action),
        )
        buttons = (each for part in screen if isinstance(part, Row) for each in part.buttons)
        button = next(each for each in buttons if each.control.value == action)
        checked[verb] += 1
        if step.moves:
            state = table.state
            for move in step.moves:
                state = table.rules.play(state, move)
            new = state.events[len(table.state.events) :]
            gain = sum(each.gain for each in new if isinstance(each, Scored))
            assert counted(text_of(screen).partition("🌼")[2], "point") == gain
            if paid := re.search(r"payment: (\d+) → (\d+)", text_of(screen)):
                scores = [each.players[seat.number].score for each in (table.state, state)]
                assert [int(each) for each in paid.groups()] == scores
            assert state.players[seat.number].score == gardener(before).score
            continue
        after = turn_in(view, step.draft)
        new = after.happened[len(before.happened) :]
        if verb == "lay":
            laid = new[0]
            bed, _, cell = action.split()[-3:]
            at = laid.laying.at if isinstance(laid, Laid) else laid.cell
            place = f"Position {button.label}: bed {bed}, "
            assert (laid.bed, cell_key(at)) == (int(bed), cell)
            if before.question is not Question.CELL:
                cells = laid.laying if isinstance(laid, Laid) else laying("P", at)
                assert (
                    f"{place}{laying_words(cells)}."
                    in next(each for each in screen if isinstance(each, Picture)).words
                )
            if not isinstance(laid, Laid):
                continue
            assert counted(button.spoken, "pot") == laid.pots_hidden
            assert counted(button.spoken, "cloche") == laid.cloches_hidden
            assert (button.style == "primary") != bool(laid.pots_hidden or laid.cloches_hidden)
        elif verb == "fill":
            filled = [each.bed for each in new if isinstance(each, Scored)]
            assert numbers(button.label)[0] in (*filled, *after.state.complete_beds)
        elif verb == "pay":
            paid = after.happened[0]
            assert numbers(button.label) == [paid.start, paid.end]
        else:
            scored = [each for each in new if isinstance(each, Scored)]
            made = (
                [each for each in scored[0].advances if each.track.colour == verb] if scored else []
            )
            for advance in made:
                assert numbers(button.label)[:2] == [advance.start, advance.end]
                assert counted(button.label, "beehive") == advance.beehives
                assert ("a cat" in button.label, "a pot" in button.label) == (
                    advance.cat,
                    advance.pot,
                )
                checked["cube"] += 1
    assert checked.keys() >= {"cube", "pay", "lay", "end"}
