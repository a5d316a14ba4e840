"""The ending is short, and what it says of a game is so by the rules."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.features.table.screens import final
from bot.games import GAMES
from bot.screens.parts import Row
from bot.tables.flow import ending
from render.picture import Picture
from tests.bot.helpers import erase
from tests.bot.reading import numbers, says, words_in
from tests.bot.steps import LARGE, table_of
from tests.bot.world import play_as_beginners


def played(game, players, seed, **more):
    table = table_of(game, players, Random(seed))
    play_as_beginners(table, **more)
    return table


def text_of(screen):
    return "\n".join(part for part in screen if isinstance(part, str) and part)


def picture_of(screen):
    (picture,) = (part for part in screen if isinstance(part, Picture))
    return picture


def by_the_rules(table):
    """The scores and the state that each round left, with nothing but the engine."""
    rules, scores, states = table.rules, {}, {}
    state = rules.start(len(table.seats), table.row.options, table.row.setup)
    for move in table.moves:
        round_ = rules.progress(state).round
        state = states[round_] = rules.play(state, move.move)
        scores[round_] = [each["score"] for each in rules.result(state)["players"]]
    return scores, states


def winners_of(table):
    return [seat for seat, each in enumerate(table.play.results(table.view())) if each.won]


def check_the_feat(told, seat, round_, scores, states):
    was, figures = scores.get(round_ - 1), numbers(told.partition(" with ")[2])
    if says(told, "a chain of"):
        assert figures == [len(states[round_].board.last_tend(seat).blooms)]
    elif says(told, "a gain of"):
        assert figures == [scores[round_][seat] - was[seat]]
    elif " worth " in told:
        new = states[round_].events[len(states[round_ - 1].events) :]
        gains = [each.gain for each in new if each.seat == seat and hasattr(each, "gain")]
        assert figures == ([len(gains), sum(gains)] if len(gains) > 1 else gains)
    else:
        assert says(told, "fell behind") and scores[round_][seat] <= was[seat]


def check_the_moment(table, out=()):
    """Tell which kind of sentence it had."""
    text, (scores, states) = text_of(final(table)), by_the_rules(table)
    first, last = min(scores), max(scores)
    headline, *_, told = re.split("\n[🥇🌿]", text)[0].splitlines()[1:]
    seats = [seat for seat in range(len(table.seats)) if seat not in out]
    assert words_in(text.partition("\n-# 🚪")[0]) <= 60
    for seat, score in enumerate(scores[last]):
        assert f"**{table.names[seat]}** · {score}\n".replace("-", "−") in f"{text}\n"
    if len(table.seats) == 1:
        gains = {n: scores[n][0] - scores.get(n - 1, [0])[0] for n in scores}
        round_, gain = numbers(told)
        assert gains[round_] == gain == max(gains.values())
        return "solo"
    best = {
        n: [s for s in seats if scores[n][s] == max(scores[n][e] for e in seats)] for n in scores
    }
    winners = [seat for seat, name in enumerate(table.names) if name in headline]
    assert out or winners == winners_of(table)
    if len(seats) == 1:
        assert winners == seats and says(told, "Every other seat was left")
        return "unopposed"
    round_ = last if "The final round" in told else next(iter(numbers(told)), first)
    if len(best[last]) > 1:
        assert "tied on points" in told
        level = [n for n in scores if set(best[last]) <= set(best[n])]
        assert set(range(round_, last + 1)) <= set(level) and round_ - 1 not in level
        assert ("The tie went to" in text) == (len(winners) < len(best[last]))
        return "tie"
    assert all(best[n] == winners for n in range(round_, last + 1))
    assert table.names[winners[0]] in told
    if round_ == first:
        assert says(told, "after every round" if out else "led from the first round")
        return "all the way"
    (rival,) = (seat for seat in seats if table.names[seat] in told and seat not in winners)
    assert rival in best[round_ - 1]
    check_the_feat(told, winners[0], round_, scores, states)
    return "overtaken"


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_the_deciding_moment_is_so_by_the_rules(game):
    kinds = set()
    for seed in (*range(32), 71, 85):
        table = played(game, 1 + seed % 4, seed)
        kinds.add(check_the_moment(table))
        if table.seats[1:]:
            taken = winners_of(table)[0]
            table.seats[taken].changed_hands = True
            kinds.add(check_the_moment(table, out=[taken]))
    assert kinds >= {"solo", "unopposed", "overtaken", "tie"}
    # In the large games, nobody scores much in the first round.
    assert game in LARGE or "all the way" in kinds


@pytest.mark.parametrize("game", LARGE)
def test_a_stand_ins_feat_is_not_the_players(game):
    endings = []
    for seed in range(3):
        table = played(game, 2, seed)
        table.moves[:] = [replace(move, made_by="stand-in") for move in table.moves]
        endings.append(text_of(final(table)))
    decided = [each for each in endings if "decided it" in each]
    assert decided and all(says(each, "help from a stand-in") for each in decided)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("moves", [0, 1, 15])
def test_nothing_decided_a_game_that_was_ended_early(game, moves):
    table = played(game, 3, 1, until=lambda table: len(table.moves) >= moves)
    ending.finish(table, "ended")
    screen = final(table)
    headline, *seats = screen[1].splitlines()
    assert says(headline, "was ended in round") and [each[0] for each in seats] == ["🌿"] * 3
    picture, scores = picture_of(screen), [numbers(each)[0] for each in seats]
    charted = picture.words.partition("after each round.\n")[2].splitlines()
    assert [numbers(each)[-1] for each in charted] == scores or (moves < 15 and not charted)
    assert picture.draw()


def test_ten_players_take_no_more_than_sixty_words(monkeypatch):
    monkeypatch.setattr("tests.bot.steps.NAMES", [f"Gardener{each}" for each in "ABCDEFGHJK"])
    screen = final(played("seedkeepers", 10, 1))
    assert words_in(text_of(screen)) <= 60 and text_of(screen).count("** · ") == 10
    assert picture_of(screen).draw()


def test_it_takes_two_footnotes_and_each_seats_rosettes():
    table = played("seedkeepers", 4, 1)
    screen = final(table, ["A record.", "A rivalry.", "More."], {2: [("star", "Chain of ten")]})
    assert text_of(screen).endswith("-# A record.\n-# A rivalry.")
    assert f"Rosettes for {table.names[2]}: Chain of ten." in picture_of(screen).alt
    assert picture_of(screen).compose().height > picture_of(final(table)).compose().height
    (row,) = (part for part in screen if isinstance(part, Row))
    assert [each.control.verb for each in row.buttons][:2] == ["rematch", "review"]


@pytest.mark.parametrize("game", GAMES)
async def test_the_breakdown_is_a_press_away_for_anybody(world, game):
    players = await world.game(2, game=game)
    await world.play_out(players)
    assert world.last.silent and world.over and len(world.last.files) == 2
    breakdown = await world.player().press("breakdown", world.last)
    assert breakdown.private and breakdown.line("### ") == world.last.line("### ")
    assert all(breakdown.line(f"**{each.name}** · ").count("point") for each in players)


async def test_it_does_not_name_somebody_who_erased_their_data(world):
    gone, *others = await world.game(3)
    await world.play_out(others, until=lambda table: table.progress.round == 11)
    await erase(gone)
    await world.play_out(others)
    assert world.over and gone.name not in world.last.everything
