"""The panel: a turn in the making, a trial under the parasol, or the wait."""

from bot.cottage import news, parasol
from bot.cottage.asking import asking, shelf, tile_label
from bot.cottage.drafting import Question, Turn
from bot.cottage.steps import seat_of, trial_of, turn_of
from bot.screens.game import PanelState
from bot.screens.parts import Button, Menu, Option, Screen, ending_with, lines, rows
from engine.cottage.events import Laid, Scored, TokenPlaced
from engine.cottage.state import View
from render.cottage.garden import Scene, garden_picture
from render.cottage.nursery import nursery_picture
from render.cottage.positions import positions_picture
from render.cottage.tiles import tile_name
from render.language import say
from render.picture import Picture


def panel(seen: PanelState[View]) -> Screen:
    if trial := trial_of(seen.view, seen.draft):
        return _trying(seen, trial)
    if turn := turn_of(seen.view, seen.draft):
        return _playing(seen, turn)
    return _waiting(seen)


def scene_of(turn: Turn, name: str, *, trying: bool = False) -> Scene:
    laid, hidden = parasol.laid_in(turn), 0
    if laid:
        bed = turn.start.player.bed(laid.bed)
        hidden = laid.laying.cells & (bed.pots | bed.cloches)
    naming = turn.bed if turn.question is Question.CELL else None
    player, closing = turn.state.players[turn.seat], news.last_round_near(turn.start, turn.seat)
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


def _pictures(seen: PanelState[View], turn: Turn, *, trying: bool = False) -> list[Picture]:
    garden = garden_picture(scene_of(turn, seen.names[turn.seat], trying=trying))
    if turn.question is Question.POSITION and turn.tile:
        sheet = positions_picture(turn.state.player, turn.tile, turn.positions)
        # The sheet shows the beds too, so only its words need the garden's.
        return [Picture(sheet.name, f"{sheet.words}\n{garden.words}", sheet.compose)]
    if turn.question in (Question.PLANT, Question.PAY):
        return [nursery_picture(turn.state, turn.seat), garden]
    return [garden]


def _playing(seen: PanelState[View], turn: Turn) -> Screen:
    question = asking(turn, seen.control)
    choosing = turn.question in (Question.PLANT, Question.PAY)
    undo = [Button(say("Undo"), seen.control("undo"))] if seen.draft.get("turn") else []
    ahead = choosing or (
        turn.question is Question.REVIEW and news.last_round_near(turn.state, turn.seat)
    )
    screen: Screen = [
        news.since(turn.start, turn.seat, seen.names) if choosing else "",
        *_pictures(seen, turn),
        lines(
            seen.lead,
            news.so_far(turn.happened),
            news.ahead(turn.state, turn.seat) if ahead else None,
            question.text,
            seen.foot,
        ),
        *question.controls,
        *(_parasol(seen) if choosing else []),
    ]
    return ending_with(screen, [*question.buttons, *undo, *seen.extras])


def _parasol(seen: PanelState[View]) -> Screen:
    state, seat = seen.view.state, seat_of(seen.view)
    coming, beds = state.walk.stop(state.next_turn(seat)).row, state.players[seat].remaining_beds
    options = [
        Option(
            tile_label(tile),
            seen.control(f"try tile {tile.number}"),
            say("Row {row}, column {column}, in your next row", row=space.row, column=space.column)
            if space in coming
            else say("Row {row}, column {column}", row=space.row, column=space.column),
        )
        for space, tile in sorted(
            state.nursery.items(), key=lambda each: (each[0] not in coming, each[0])
        )
        if any(bed.room_for(tile) for bed in beds.values())
    ]
    return [Menu(say("Parasol: try any tile that fits"), options)] if options else []


def _trying(seen: PanelState[View], trial: Turn) -> Screen:
    state, laid = seen.view.state, parasol.laid_in(trial)
    buttons = [
        Button(say("Undo"), seen.control("untry")),
        Button(say("Fold the parasol"), seen.control("fold")),
    ]
    controls: Screen = []
    if laid is None:
        text, controls, _ = asking(trial, lambda answer: seen.control(f"try {answer}"))
    else:
        text = lines(
            say("### Under the parasol"),
            news.so_far(trial.state.events, trying=True),
            say("This changes nothing."),
        )
        if trial.seat != state.seat:
            text += f" {_chances(seen, trial, laid)}"
            queue = Button(say("Queue as my next turn"), seen.control("queue"), "success")
            buttons.insert(0, queue)
    return ending_with(
        [
            *_pictures(seen, trial, trying=True),
            lines(seen.lead, text, seen.foot),
            *controls,
        ],
        [*buttons, *seen.extras],
    )


def _chances(seen: PanelState[View], trial: Turn, laid: Laid) -> str:
    if laid.tile not in map(seen.view.state.nursery.get, trial.start.stop.row):
        return say("⚠️ That tile is not in your next row, so a queued turn would not be played.")
    if trial.question is not Question.REVIEW:
        return say("⚠️ It leaves you a choice to make, so a queued turn would not be played.")
    return say("Queued, it is played if the tile is still there and nothing is left to choose.")


def _waiting(seen: PanelState[View]) -> Screen:
    state, seat = seen.view.state, seat_of(seen.view)
    tile = parasol.nursery_tile(state, seen.queue[0]) if seen.queue else None
    queued = None
    if seen.queue:
        queued = (
            say("Queued for your next turn: the {tile}.", tile=tile_name(tile))
            if tile
            else say("Your queued tile has been taken.")
        )
    clear = [Button(say("Clear queue"), seen.control("unqueue"))] if queued else []
    return [
        news.since(state, seat, seen.names),
        nursery_picture(state, seat),
        garden_picture(
            Scene(seen.names[seat], state.players[seat], news.last_round_near(state, seat))
        ),
        lines(seen.lead, say("### Between turns"), news.ahead(state, seat), queued, seen.foot),
        *_parasol(seen),
        *rows([*clear, *seen.extras]),
    ]
