"""How a game ended, in a few words and one picture. A game's own standings have the breakdown."""

from collections.abc import Mapping, Sequence

from bot.screens.footnotes import small_print
from bot.screens.game import game_of
from bot.screens.names import named, names_of
from bot.screens.parts import Button, lines
from bot.screens.standings import ranking, winning
from bot.screens.table_parts import shared_control
from bot.tables.model import race, verdict
from bot.tables.model.race import How, Moment, Scores
from bot.tables.model.table import Table
from bot.tables.play import SeatView
from render.ending import Finisher, Rosette, ending_picture
from render.language import points, say, translated
from render.picture import Picture
from render.podium import placed

# With its footnotes.
MOST_WORDS = 100
# The page of a panel that has the arithmetic, and every footnote.
BREAKDOWN = "breakdown"


def ending(table: Table, rosettes: Mapping[int, Sequence[Rosette]]) -> tuple[str, Picture]:
    """`rosettes` are by seat."""
    names, results, views = names_of(table), verdict.by_seat(table), race.views(table)
    scores = race.scores(table, views)
    moment = race.deciding_moment(table, scores)
    # Alone, a first place is no feat unless the rules call it a win.
    medals = table.finished and (len(results) > 1 or results[0].won)
    finishers = [
        Finisher(
            names[seat],
            results[seat].score,
            place,
            place if medals else None,
            {round_: each[seat] for round_, each in scores.items()},
            rosettes.get(seat, ()),
        )
        for seat, place in placed(names, [each.place for each in results]).items()
    ]
    title = say("Final standings") if table.finished else say("Standings")
    return (
        lines(headline(table), moment and _told(table, moment, views, scores), score_lines(table)),
        ending_picture(title, finishers, moment.round if moment else None),
    )


def _words_in(*texts: str) -> int:
    return sum(any(map(str.isalnum, word)) for text in texts for word in text.split())


def notes_under(text: str, notes: Sequence[str]) -> str:
    """The first of them, as many as keep an ending short."""
    if _words_in(text, *notes) <= MOST_WORDS:
        return small_print(notes)
    kept, more = [*notes], say("**Breakdown** has more.")
    while kept and _words_in(text, *kept, more) > MOST_WORDS:
        kept.pop()
    return small_print([*kept, more])


def breakdown_button(table: Table) -> Button:
    return Button(say("Breakdown"), shared_control(table, "breakdown"))


def headline(table: Table) -> str:
    results = verdict.by_seat(table)
    if not table.finished:
        return say("### The game was ended in round {round}", round=table.progress.round)
    if len(results) == 1 and not verdict.unplaced(table):
        score, tier = points(results[0].score), results[0].tier
        reached = say("### 🌼 {points}!", points=score)
        if tier:
            reached = "### " + say("🏆 {tier}, with {points}!", tier=tier, points=score)
        return lines(reached, game_of(table).next_tier(table.view()))
    return winning(
        names_of(table),
        [seat for seat, each in enumerate(results) if each.won],
        [each.score for each in results],
        tie_sentence=translated(game_of(table).tie_break),
    )


def score_lines(table: Table) -> str:
    results = verdict.by_seat(table)
    figures = [str(each.score).replace("-", "−") for each in results]
    places = [each.place for each in results]
    return ranking(names_of(table), places, figures, [{}] * len(results), over=table.finished)


def _told(table: Table, moment: Moment, views: Mapping[int, SeatView], scores: Scores) -> str:
    how, seat, round_, other = moment
    if round_ is None:
        return say("Every other seat was left, or changed hands.")
    gained, last = race.gain(scores, seat, round_), round_ == max(scores)
    if how is How.BEST:
        return say("Round {round} added the most: {points}.", round=round_, points=points(gained))
    if other is None:
        if last:
            return say("The final round left first place tied on points.")
        return say("First place was tied on points from round {round} on.", round=round_)
    names = names_of(table)
    who = {"name": named(names[seat]), "rival": named(names[other])}
    if round_ == min(scores):
        # A seat that has no place may have had more points.
        if verdict.unplaced(table):
            return say("{name} was ahead of {rival} after every round.", **who)
        return say("{name} led from the first round to the last.", name=who["name"])
    feat = game_of(table).feat(views[round_], seat, round_)
    if any((m.round, m.seat, m.made_by) == (round_, seat, "stand-in") for m in table.moves):
        feat = say("help from a stand-in", context="pulled ahead with")
    elif not feat and gained > 0:
        feat = say("a gain of {points}", context="pulled ahead with", points=points(gained))
    if how is How.HELD:
        return say(
            "Round {round} decided it: {name} held off {rival} with {feat}.",
            round=round_,
            feat=feat,
            **who,
        )
    if last and feat:
        return say(
            "The final round decided it: {name} pulled ahead of {rival} with {feat}.",
            feat=feat,
            **who,
        )
    if feat:
        return say(
            "Round {round} decided it: {name} pulled ahead of {rival} for good with {feat}.",
            round=round_,
            feat=feat,
            **who,
        )
    return say(
        "Round {round} decided it: {rival} fell behind {name} for good.", round=round_, **who
    )
