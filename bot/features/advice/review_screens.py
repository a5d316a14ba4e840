"""A review, a turn's better move, and how a retry went."""

from collections.abc import Mapping, Sequence

from bot.features.advice.expert import advisor
from bot.features.advice.weighing import Fall, Opinion, Review, near_the_expert
from bot.screens.footer import packed
from bot.screens.game import game_of
from bot.screens.names import names_of
from bot.screens.parts import Button, Control, Row, Screen, lines
from bot.screens.reasons import Reasoner
from bot.tables.model.table import Table
from bot.tables.play import SeatView
from engine.rules import Json
from render.charts import forecast_picture
from render.language import points, say, say_plural, translated
from render.picture import Picture


def to_the_result(table: Table) -> Row:
    return Row([Button(say("Back to the result"), Control("play", table.row.id))])


def to_the_review(table_id: int) -> Button:
    return Button(say("Back to the review"), Control("review", table_id))


def retry_button(label: str, table_id: int, number: int) -> Button:
    return Button(label, Control("retry", table_id, value=str(number)), "success")


def review(table: Table, found: Review) -> Screen:
    note = say("Where each garden would have ended, had the expert taken over after that round.")
    fall = found.fall
    screen: Screen = [
        forecast_picture(names_of(table), found.forecasts, fall.round if fall else None),
        lines(f"-# {note}", _fall_words(table, fall) if fall else None),
    ]
    if found.costly is None:
        return [*screen, to_the_result(table)]
    screen.append(
        f"### {say('Your costliest turns')}"
        if found.costly
        else say("No turn cost enough for the expert to be sure of a better one.")
    )
    for rank, each in enumerate(found.costly, 1):
        number = each.turn.number
        retry = retry_button(say("Retry this turn"), table.row.id, number)
        ask = Button(say("Better move"), Control("better", table.row.id, value=str(number)))
        screen += [
            *_alone(table, each, _cost_words(table, each), f"turn-{rank}"),
            Row([retry, ask]),
        ]
    if best := found.best:
        title = lines(f"### {say('Your best turn')}", _praise(table, best))
        screen += _alone(table, best, title, "best")
    judged = f"-# {say('Each is judged by what you could see at the time.')}"
    return [*screen, judged, to_the_result(table)]


def _fall_words(table: Table, fall: Fall) -> str:
    lost = round(fall.points)
    told = say_plural(
        "Your steepest fall was in round {round}: about {count} point.",
        "Your steepest fall was in round {round}: about {count} points.",
        lost,
        round=fall.round,
    )
    if fall.chosen is None:
        return f"{told} {say('You did not play all of that round yourself.')}"
    if (chosen := round(fall.chosen)) >= lost:
        return f"{told} {say('The expert puts all of that down to your choices.')}"
    share = say("The expert puts {points} of that down to your choices.", points=points(chosen))
    return f"{told} {share} {translated(game_of(table).luck)}"


def _name(table: Table, opinion: Opinion) -> str:
    return game_of(table).turn_name(opinion.turn.view)


def _cost_words(table: Table, opinion: Opinion) -> str:
    return say_plural(
        "**{turn}** cost about {count} point.",
        "**{turn}** cost about {count} points.",
        round(opinion.cost),
        turn=_name(table, opinion),
    )


def _praise(table: Table, best: Opinion) -> str:
    if best.turn.scored > 0 and near_the_expert(table, best.cost):
        return say_plural(
            "**{turn}** gained {count} point, and the expert finds little or nothing to improve.",
            "**{turn}** gained {count} points, and the expert finds little or nothing to improve.",
            best.turn.scored,
            turn=_name(table, best),
        )
    return say("**{turn}** came closest to the expert's play.", turn=_name(table, best))


def _told(table: Table, view: SeatView, turns: Mapping[str, Sequence[Json]]) -> list[str]:
    return [f"-# **{who}:** {advisor(table).turn_words(view, turns[who])}" for who in turns]


def _alone(table: Table, opinion: Opinion, title: str, name: str) -> tuple[str, Picture]:
    view, turns = opinion.turn.view, {say("You"): opinion.turn.moves}
    return lines(title, *_told(table, view, turns)), advisor(table).turns_picture(view, turns, name)


def _compared(table: Table, view: SeatView, turns: Mapping[str, Sequence[Json]]) -> Screen:
    """Two turns, and why the second is the better."""
    (other, better), told = turns.values(), _told(table, view, turns)
    if not isinstance(game := table.play, Reasoner):
        return [advisor(table).turns_picture(view, turns, "turns"), lines(*told)]
    reason = game.reason(view, better, other)
    return [
        game.turns_picture(view, turns, "turns", reason.mark),
        lines(*told, f"💡 {reason.words}"),
    ]


def _with_the_experts(table: Table, opinion: Opinion) -> Screen:
    turns = {say("You"): opinion.turn.moves, say("The expert"): opinion.better}
    return _compared(table, opinion.turn.view, turns)


def better_move(table: Table, opinion: Opinion) -> Screen:
    retry = retry_button(say("Retry this turn"), table.row.id, opinion.turn.number)
    return [
        _cost_words(table, opinion),
        *_with_the_experts(table, opinion),
        *packed([retry, to_the_review(table.row.id)]),
    ]


def retried(table: Table, then: Opinion, now: Opinion) -> Screen:
    """`table` is the game's. A pass is shown beside the game's turn, and a miss by the expert's."""
    view, back = now.turn.view, to_the_review(table.row.id)
    before = say_plural(
        "In the game, **{turn}** cost about {count} point.",
        "In the game, **{turn}** cost about {count} points.",
        round(then.cost),
        turn=_name(table, then),
    )
    if not near_the_expert(table, now.cost, then.cost):
        again = say_plural(
            "This time it cost about {count} point.",
            "This time it cost about {count} points.",
            round(now.cost),
        )
        return [
            lines(say("### Not quite"), f"{before} {again}"),
            *_with_the_experts(table, now),
            *packed([retry_button(say("Try again"), table.row.id, then.turn.number), back]),
        ]
    close = say("This time you came close to the expert.")
    if not round(now.cost):
        close = say("This time the expert finds nothing better.")
    theirs = {say("The expert"): now.better} if now.better != now.turn.moves else {}
    turns = {say("In the game"): then.turn.moves, say("This time"): now.turn.moves}
    return [
        lines(say("### Well done!"), f"{before} {close}"),
        *_compared(table, view, turns),
        lines(*_told(table, view, theirs)),
        Row([back]),
    ]
