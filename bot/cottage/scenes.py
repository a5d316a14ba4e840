"""The one picture that each step of a turn has."""

from dataclasses import replace

from bot.cottage import news
from bot.cottage.asking import shelf, shown_positions
from bot.cottage.drafting import Question, Turn
from engine.cottage.events import Laid, Scored, TokenPlaced
from engine.cottage.shapes import Cell
from render.cottage import decisions, words
from render.cottage.decisions import Card
from render.cottage.garden import Scene
from render.cottage.positions import positions_picture
from render.language import say
from render.picture import Picture


def scene_of(turn: Turn, name: str, *, parasol: bool = False) -> Scene:
    laid, hidden = turn.laid, 0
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
        parasol,
        scored,
        next(planted, None),
        turn.tile is not None,
    )


def _cards(turn: Turn) -> list[Card]:
    beds = turn.state.player.remaining_beds
    return [
        Card(
            words.letter_of(space), tile, tuple(n for n, bed in beds.items() if bed.room_for(tile))
        )
        for space, tile in turn.state.row.items()
    ]


def _drawn(turn: Turn, scene: Scene) -> Picture:
    state, player = turn.state, turn.state.player
    match turn.question:
        case Question.PAY:
            return decisions.paying_picture(state, scene, _cards(turn))
        case Question.PLANT:
            return decisions.row_picture(state, scene, _cards(turn))
        case Question.WAY:
            return decisions.ways_picture(state, scene)
        case Question.FIT | Question.POSITION:
            sheet = positions_picture(player, turn.tile, shown_positions(turn))
            garden = words.player_words(scene.name, player, blind=scene.blind, tracks=scene.tracks)
            return replace(sheet, words="\n".join([sheet.words, *garden]))
        case Question.CELL:
            token = "cloche" if turn.tile else turn.token_in_hand or "pot"
            return decisions.cells_picture(state, scene, token)
        case Question.CUBE if scene.blind:
            return decisions.cubes_picture(state, replace(scene, tracks=True), [])
        case Question.CUBE:
            moves = [(each.track, each.start, each.end) for each in turn.advances.values()]
            return decisions.cubes_picture(state, replace(scene, player=turn.scorer), moves)
    return decisions.outcome_picture(state, scene)


def step_picture(
    turn: Turn, name: str, *, real: bool, parasol: bool, blind: bool = False
) -> Picture:
    """A `real` turn can be played now. One under the `parasol` cannot even be planned."""
    scene = scene_of(turn, name, parasol=parasol)
    picture = _drawn(turn, replace(scene, blind=blind, tracks=not (blind and scene.scored)))
    so_far = "" if blind else news.so_far(turn.happened, trying=not real)
    return replace(picture, words=f"{picture.words}\n{so_far}".strip())


def hint_picture(turn: Turn, mark: tuple[tuple[int, Cell], ...]) -> Picture:
    scene = replace(scene_of(turn, ""), pointed=mark)
    heading = say("Your garden after that turn: {score}.", score=words.score_words(scene.player))
    told = "\n".join(
        [heading, *words.pointed_words(mark), *words.player_words("", scene.player)[1:]]
    )
    return replace(decisions.outcome_picture(turn.state, scene), words=told)
