"""Cottage Garden behind the protocol that the bot knows."""

from collections.abc import Mapping, Sequence

from bot.cottage import advice, asking, computers, help, news, results, steps
from bot.cottage.drafting import Question
from bot.cottage.panel import panel
from bot.cottage.tutorial import TUTORIAL
from engine.cottage.rules import RULES
from engine.cottage.state import View
from engine.rules import Json
from engine.words import counted, points
from render.cottage import guide, words
from render.cottage.garden import Scene, garden_picture
from render.cottage.gardens import gardens_picture
from render.cottage.nursery import nursery_picture
from render.picture import Picture


class CottageGarden:
    title = "Cottage Garden"
    blurb = "Fit flower tiles into your two beds, and keep their pots and cloches showing."
    rules = RULES
    options: Mapping[str, str] = {}
    tutorial = TUTORIAL
    step = staticmethod(steps.step)
    from_queue = staticmethod(steps.from_queue)
    banner = staticmethod(guide.banner)
    help_pages = staticmethod(help.pages)
    panel = staticmethod(panel)
    summary = staticmethod(results.summary)
    standings = staticmethod(results.standings)
    report = staticmethod(results.report)
    stand_in = staticmethod(computers.stand_in)
    computer = staticmethod(computers.computer)
    second_opinion = staticmethod(computers.second_opinion)
    expected = staticmethod(computers.expected)
    turn_words = staticmethod(advice.turn_words)
    turn_picture = staticmethod(advice.turn_picture)
    turns_picture = staticmethod(advice.turns_picture)

    def stage(self, view: View) -> str:
        return words.stage(view.state)

    def table_picture(self, view: View) -> Picture:
        return nursery_picture(view.state)

    def roll(self, view: View) -> dict[int, str]:
        state, roll = view.state, {}
        for seat, player in enumerate(state.players):
            if not any(player.beds):
                doing = "done"
            elif seat == state.seat:
                doing = f"to pick from {state.stop}"
            else:
                doing = f"next has {state.walk.stop(state.next_turn(seat))}"
            roll[seat] = f"{points(player.score)} · {counted(player.cats, 'cat')} · {doing}"
        return roll

    def offers(self, view: View, draft: Json) -> dict[str, str]:
        turn = steps.turn_of(view, {"turn": steps.before_planting(view, draft)})
        if turn is None:
            return {}
        first = "Pay first: " * (turn.question is Question.PAY)
        labels = asking.choices(turn)
        return {f"anew {each}": first + labels[each] for each in labels if each in turn.answers}

    def garden(self, view: View, names: Sequence[str], seat: int | None) -> Picture:
        state = view.state
        if seat is None or (state.over and state.solo):
            return gardens_picture(state, names, "The gardens")
        return garden_picture(Scene(names[seat], state.players[seat], news.closing(state, seat)))
