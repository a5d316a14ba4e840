"""Cottage Garden behind the protocol that every game shares."""

from random import Random

from engine.cottage.deal import read_deal, shuffle
from engine.cottage.gardener import WALKS
from engine.cottage.moves import read_move
from engine.cottage.state import State, View
from engine.cottage.turn import played
from engine.rules import Json, Progress


class CottageRules:
    name = "cottage"
    version = 1
    max_players = max(WALKS)

    def deal(self, players: int, options: Json, rng: Random) -> Json:
        return shuffle(rng).model_dump(mode="json")

    def start(self, players: int, options: Json, setup: Json) -> State:
        return State.dealt(players, read_deal(setup))

    def play(self, state: State, move: Json) -> State:
        return played(state, read_move(move))

    def progress(self, state: State) -> Progress:
        return Progress(state.die, state.over, {} if state.over else {state.seat: state.turn + 1})

    def view(self, state: State, seat: int | None) -> View:
        return View(state, seat)

    def result(self, state: State) -> Json:
        return {
            "over": state.over,
            "round": state.die,
            "winners": list(state.winners),
            "players": [
                {
                    "score": player.score,
                    "orange": list(player.orange),
                    "blue": list(player.blue),
                    "cats": player.cats,
                    "beehives": player.beehives,
                    "beds": [str(bed) if bed else None for bed in player.beds],
                }
                for player in state.players
            ],
        }


RULES = CottageRules()
