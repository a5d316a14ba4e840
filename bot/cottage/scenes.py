"""The one picture that each step of a turn has."""

from dataclasses import replace

from bot.cottage import news, parasol
from bot.cottage.asking import shelf
from bot.cottage.drafting import Question, Turn
from engine.cottage.events import Laid, Scored, TokenPlaced
from engine.cottage.shapes import Tile
from render.cottage import decisions, words
from render.cottage.decisions import Card
from render.cottage.garden import Scene
from render.cottage.positions import positions_picture
from render.language import say
from render.picture import Picture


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


def _cards(turn: Turn, tiles: list[Tile]) -> list[Card]:
    beds = turn.state.player.remaining_beds
    return [
        Card(letter, tile, tuple(number for number, bed in beds.items() if bed.room_for(tile)))
        for letter, tile in zip("ABCD", tiles, strict=False)
    ]


def _drawn(turn: Turn, scene: Scene, tried: Tile | None) -> Picture:
    state, player = turn.state, turn.state.player
    row = list(state.row.values())
    match turn.question:
        case Question.PAY:
            offered = ([tried] if tried else []) if scene.parasol else row
            return decisions.paying_picture(state, scene, _cards(turn, offered))
        case Question.PLANT:
            return decisions.row_picture(state, scene, _cards(turn, row))
        case Question.WAY:
            return decisions.ways_picture(state, scene)
        case Question.POSITION if turn.tile:
            sheet = positions_picture(player, turn.tile, turn.positions)
            garden = words.player_words(scene.name, player)
            return replace(sheet, words="\n".join([sheet.words, *garden]))
        case Question.CELL:
            token = "cloche" if turn.tile else turn.token_in_hand or "pot"
            return decisions.cells_picture(state, scene, token)
        case Question.CUBE:
            moves = [(each.track, each.start, each.end) for each in turn.advances.values()]
            return decisions.cubes_picture(state, replace(scene, player=turn.scorer), moves)
    return decisions.outcome_picture(state, scene)


def step_picture(
    turn: Turn, name: str, *, trying: bool = False, tried: Tile | None = None
) -> Picture:
    """`tried` is the tile of a trial whose payment is being asked for."""
    picture = _drawn(turn, scene_of(turn, name, trying=trying), tried)
    return replace(
        picture, words=f"{picture.words}\n{news.so_far(turn.happened, trying=trying)}".strip()
    )


def hint_picture(turn: Turn) -> Picture:
    scene = scene_of(turn, "")
    heading = say("Your garden after that turn: {score}.", score=words.score_words(scene.player))
    told = "\n".join([heading, *words.player_words("", scene.player)[1:]])
    return replace(decisions.outcome_picture(turn.state, scene), words=told)
