"""What a first game leaves to guess, by the step at which it matters. The keys are stored."""

from bot.cottage.drafting import Question, Turn
from engine.cottage.state import State
from render.language import say


def _opening(state: State) -> dict[str, str]:
    if not 1 < state.walk.first_die == state.die:
        return {}
    return {
        "round": say("The round is the gardener's die. With one or two players it starts on 2.")
    }


def waiting(state: State) -> dict[str, str]:
    plan = say("Your next row is blue. Choose a tile now, and I can play it when your turn comes.")
    return _opening(state) | {"plan": plan}


def at_step(turn: Turn, *, due: bool) -> dict[str, str]:
    match turn.question:
        case Question.PLANT:
            goal = say("A full bed scores 1 for each pot that shows, and 2 for each cloche.")
            refill = say("Refill spends a cat to fill the gaps in your row from the queue.")
            return (
                _opening(turn.start)
                | {"goal": goal}
                | ({"refill": refill} if turn.state.may_refill else {})
            )
        case Question.FIT:
            return {"fits": say("The tidiest places come first. They may not be the best moves.")}
        case Question.CUBE:
            return {"cubes": say("Your cubes add up to your score. The red line earns a cat.")}
        case Question.REVIEW:
            cats = say("A cat fills one empty cell. It scores nothing, and takes no turn.")
            draft = say("Only you see this, and you can undo it until you end the turn.")
            return ({"draft": draft} if due else {}) | (
                {"cats": cats} if turn.state.player.cats else {}
            )
    return {}
