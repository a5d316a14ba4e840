"""Seedkeepers behind the protocol that every game shares."""

from random import Random

from engine.options import GameOption
from engine.phrases import phrase
from engine.rules import BadRecord, Json, Progress
from engine.seedkeepers.board import View
from engine.seedkeepers.deal import read_deal, shuffle
from engine.seedkeepers.moves import read_move
from engine.seedkeepers.state import State

FRIENDS = GameOption("friends", phrase("Garden Friends"))


def _friends(options: Json) -> bool:
    friends = FRIENDS.value_in(options) or False
    if not isinstance(friends, bool):
        raise BadRecord('the option "friends" is true or false')
    return friends


class SeedkeepersRules:
    name = "seedkeepers"
    version = 1
    max_players = 10

    def deal(self, players: int, options: Json, rng: Random) -> Json:
        return shuffle(players, rng, friends=_friends(options)).model_dump(
            mode="json", exclude_none=True
        )

    def start(self, players: int, options: Json, setup: Json) -> State:
        return State.dealt(players, read_deal(players, setup, friends=_friends(options)))

    def play(self, state: State, move: Json) -> State:
        return state.play(read_move(move))

    def progress(self, state: State) -> Progress:
        board = state.board
        seats = board.tenders if board.picker is None else (*board.tenders, board.picker)
        return Progress(board.round, board.over, dict.fromkeys(seats, board.round))

    def view(self, state: State, seat: int | None) -> View:
        return state.view(seat)

    def result(self, state: State) -> Json:
        board = state.board
        return {
            "over": board.over,
            "round": board.round,
            "winners": list(board.winners),
            "players": [
                {
                    "score": player.score,
                    "stars": player.stars,
                    "nectar": player.nectar,
                    "garden": player.garden.rows(),
                }
                for player in board.players
            ],
        }


RULES = SeedkeepersRules()
