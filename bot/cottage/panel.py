"""The panel: a turn in the making, a trial under the parasol, or the wait."""

from bot.cottage import news, parasol
from bot.cottage.asking import asking, shelf, tile_label
from bot.cottage.drafting import Question, Turn
from bot.cottage.steps import seat_of, trial_of, turn_of
from bot.screens.game import Sitting
from bot.screens.parts import Button, Menu, Option, Screen, ending_with, lines, rows
from engine.cottage.events import Laid, Scored, TokenPlaced
from engine.cottage.state import View
from render.cottage.garden import Scene, garden_picture
from render.cottage.nursery import nursery_picture
from render.cottage.positions import positions_picture
from render.cottage.tiles import tile_name
from render.picture import Picture


def panel(sitting: Sitting[View]) -> Screen:
    if trial := trial_of(sitting.view, sitting.draft):
        return _trying(sitting, trial)
    if turn := turn_of(sitting.view, sitting.draft):
        return _playing(sitting, turn)
    return _waiting(sitting)


def scene_of(turn: Turn, name: str, *, trying: bool = False) -> Scene:
    laid, hidden = parasol.laid_in(turn), 0
    if laid:
        bed = turn.start.player.bed(laid.bed)
        hidden = laid.laying.cells & (bed.pots | bed.cloches)
    naming = turn.bed if turn.question is Question.CELL else None
    player, closing = turn.state.players[turn.seat], news.closing(turn.start, turn.seat)
    scored = tuple(each for each in turn.happened if isinstance(each, Scored))
    planted = (each for each in turn.happened if isinstance(each, Laid | TokenPlaced))
    return Scene(
        name,
        player,
        closing,
        laid,
        hidden,
        naming,
        shelf(turn),
        trying,
        scored,
        next(planted, None),
        turn.tile is not None,
    )


def _pictures(sitting: Sitting[View], turn: Turn, *, trying: bool = False) -> list[Picture]:
    garden = garden_picture(scene_of(turn, sitting.names[turn.seat], trying=trying))
    if turn.question is Question.POSITION and turn.tile:
        sheet = positions_picture(turn.state.player, turn.tile, turn.positions)
        # The sheet shows the beds too, so only its words need the garden's.
        return [Picture(sheet.name, f"{sheet.words}\n{garden.words}", sheet.compose)]
    if turn.question in (Question.PLANT, Question.PAY):
        return [nursery_picture(turn.state, turn.seat), garden]
    return [garden]


def _playing(sitting: Sitting[View], turn: Turn) -> Screen:
    question = asking(turn, sitting.control)
    opening = turn.question in (Question.PLANT, Question.PAY)
    undo = [Button("Undo", sitting.control("undo"))] if sitting.draft.get("turn") else []
    ahead = opening or (turn.question is Question.REVIEW and news.closing(turn.state, turn.seat))
    screen: Screen = [
        news.since(turn.start, turn.seat, sitting.names) if opening else "",
        *_pictures(sitting, turn),
        lines(
            sitting.lead,
            news.so_far(turn.happened),
            news.ahead(turn.state, turn.seat) if ahead else None,
            question.text,
            sitting.foot,
        ),
        *question.controls,
        *(_parasol(sitting) if opening else []),
    ]
    return ending_with(screen, [*question.buttons, *undo, *sitting.extras])


def _parasol(sitting: Sitting[View]) -> Screen:
    state, seat = sitting.view.state, seat_of(sitting.view)
    coming, beds = state.walk.stop(state.next_turn(seat)).row, state.players[seat].standing_beds
    options = [
        Option(
            tile_label(tile),
            sitting.control(f"try tile {tile.number}"),
            f"Row {space.row}, column {space.column}" + ", in your next row" * (space in coming),
        )
        for space, tile in sorted(
            state.nursery.items(), key=lambda each: (each[0] not in coming, each[0])
        )
        if any(bed.room_for(tile) for bed in beds.values())
    ]
    return [Menu("Parasol: try any tile that fits", options)] if options else []


def _trying(sitting: Sitting[View], trial: Turn) -> Screen:
    state, laid = sitting.view.state, parasol.laid_in(trial)
    buttons = [
        Button("Undo", sitting.control("untry")),
        Button("Fold the parasol", sitting.control("fold")),
    ]
    controls: Screen = []
    if laid is None:
        text, controls, _ = asking(trial, lambda answer: sitting.control(f"try {answer}"))
    else:
        text = lines(
            "### Under the parasol",
            news.so_far(trial.state.events, "You would have"),
            "This changes nothing.",
        )
        if trial.seat != state.seat:
            text += f" {_chances(sitting, trial, laid)}"
            buttons.insert(0, Button("Queue as my next turn", sitting.control("queue"), "success"))
    return ending_with(
        [
            *_pictures(sitting, trial, trying=True),
            lines(sitting.lead, text, sitting.foot),
            *controls,
        ],
        [*buttons, *sitting.extras],
    )


def _chances(sitting: Sitting[View], trial: Turn, laid: Laid) -> str:
    if laid.tile not in map(sitting.view.state.nursery.get, trial.start.stop.row):
        return "⚠️ That tile is not in your next row, so a queued turn would not be played."
    if trial.question is not Question.REVIEW:
        return "⚠️ It leaves you a choice to make, so a queued turn would not be played."
    return "Queued, it is played if the tile is still there and nothing is left to choose."


def _waiting(sitting: Sitting[View]) -> Screen:
    state, seat = sitting.view.state, seat_of(sitting.view)
    tile = parasol.nursery_tile(state, sitting.queue[0]) if sitting.queue else None
    queued = None
    if sitting.queue:
        queued = (
            f"Queued for your next turn: the {tile_name(tile)}."
            if tile
            else "Your queued tile has been taken."
        )
    clear = [Button("Clear queue", sitting.control("unqueue"))] if queued else []
    return [
        news.since(state, seat, sitting.names),
        nursery_picture(state, seat),
        garden_picture(Scene(sitting.names[seat], state.players[seat], news.closing(state, seat))),
        lines(sitting.lead, "### Between turns", news.ahead(state, seat), queued, sitting.foot),
        *_parasol(sitting),
        *rows([*clear, *sitting.extras]),
    ]
