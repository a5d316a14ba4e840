"""Cottage Garden behind the protocol that the bot knows."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from bot.cottage import (
    advice,
    asking,
    computers,
    help,
    news,
    plan_words,
    plans,
    reasons,
    results,
    steps,
)
from bot.cottage.drafting import Question
from bot.cottage.lessons import LESSONS, lesson_outcome
from bot.cottage.panel import panel
from bot.cottage.rosettes import ROSETTES
from bot.cottage.story import story
from bot.screens.game import Game
from bot.tables.play import LEVELS, SeatResult
from engine.cottage.events import Laid, Scored, TokenPlaced
from engine.cottage.rules import RULES
from engine.cottage.state import View
from engine.phrases import phrase
from engine.rules import Json
from render.cottage import guide, words
from render.cottage.garden import garden_picture
from render.cottage.gardens import gardens_picture, harvest_picture
from render.cottage.table import table_picture
from render.language import points, say
from render.picture import Picture


class CottageGarden(Game[View]):
    title = phrase("Cottage Garden")
    blurb = phrase("Fit flower tiles into your two beds, and keep their pots and cloches showing.")
    best = phrase("Best bed")
    rosettes = ROSETTES
    turns_at_four = 110
    tie_break = results.TIE_BREAK
    least_cost = 6
    luck = phrase("It puts the rest down to how the tiles fell, further ahead than it looks.")
    rules = RULES
    computer_levels = LEVELS
    lessons = LESSONS
    lesson_outcome = staticmethod(lesson_outcome)
    puzzles = Path(__file__).with_name("puzzles.jsonl.gz")
    played_out = staticmethod(advice.played_out)
    step = staticmethod(steps.step)
    from_plans = staticmethod(plans.from_plans)
    could_plan = staticmethod(plans.could_plan)
    plan_news = staticmethod(plan_words.plan_news)
    kept_draft = staticmethod(steps.kept_draft)
    without_trial = staticmethod(steps.without_trial)
    unfinished = staticmethod(steps.unfinished)
    banner = staticmethod(guide.banner)
    renamed_pages = help.RENAMED
    help_pages = staticmethod(help.pages)
    panel = staticmethod(panel)
    story = staticmethod(story)
    standings = staticmethod(results.standings)
    feat = staticmethod(results.feat)
    report = staticmethod(results.report)
    stand_in = staticmethod(computers.stand_in)
    computer = staticmethod(computers.computer)
    second_opinion = staticmethod(computers.second_opinion)
    rough_cost = staticmethod(computers.rough_cost)
    expected = staticmethod(computers.expected)
    reason = staticmethod(reasons.reason)
    drafted_turn = staticmethod(computers.drafted_turn)
    greedy_turn = staticmethod(computers.greedy_turn)
    turn_words = staticmethod(advice.turn_words)
    turn_picture = staticmethod(advice.turn_picture)
    turns_picture = staticmethod(advice.turns_picture)

    def results(self, view: View) -> list[SeatResult]:
        state = view.state
        scored = [event for event in state.events if isinstance(event, Scored)]
        return [
            SeatResult(
                player.score,
                state.places[seat],
                seat in state.winners and not state.solo,
                None,
                max((each.gain for each in scored if each.seat == seat), default=0),
            )
            for seat, player in enumerate(state.players)
        ]

    def growth(self, views: Sequence[View], names: Sequence[str], seat: int) -> list[Picture]:
        """After each planting, and so with every bed in full flower before it is scored."""
        players = [views[0].state.players[seat]]
        for before, (state, _) in pairwise(views):
            new = state.events[len(before.state.events) :]
            if any(isinstance(each, Laid | TokenPlaced) and each.seat == seat for each in new):
                players.append(state.players[seat])
        # The last picture has the final score, on the beds as they last stood.
        players.append(replace(views[-1].state.players[seat], beds=players[-1].beds))
        return [garden_picture(names[seat], player) for player in players]

    def stage(self, view: View) -> str:
        return words.stage(view.state)

    def turn_name(self, view: View) -> str:
        number = view.state.turn // len(view.state.players) + 1
        return say("{round}, turn {number}", round=self.stage(view), number=number)

    def race_picture(self, view: View, names: Sequence[str]) -> Picture:
        return table_picture(view.state, names)

    def roll(self, view: View) -> dict[int, str]:
        state, roll = view.state, {}
        for seat, player in enumerate(state.players):
            if not any(player.beds):
                doing = say("done", context="a player's state")
            elif seat == state.seat:
                doing = say(
                    "to pick from {line}", context="a player's state", line=state.stop.label
                )
            elif coming := words.coming_stop(state, seat):
                doing = say("next has {line}", context="a player's state", line=coming.label)
            else:
                doing = say("done", context="a player's state")
            roll[seat] = f"{points(player.score)} · {words.cat_count(player.cats)} · {doing}"
        return roll

    def wanted(self, view: View) -> str:
        return say("plant a tile or a pot", context="it is your turn to")

    def log(self, view: View, names: Sequence[str]) -> list[tuple[int, str]]:
        return news.log(view.state, names)

    def offers(self, view: View, draft: Json) -> dict[str, str]:
        if view.state.over or not steps.due(view):
            return {}
        begun = steps.before_planting(steps.draft_of(view, draft).answers)
        turn = steps.draft_of(view, {"turn": begun}).turn
        paying = turn.question is Question.PAY
        return {
            f"anew {answer}": say("Pay first: {payment}", payment=label) if paying else label
            for answer, label in asking.choices(turn).items()
            if answer in turn.answers
        }

    def garden(self, view: View, names: Sequence[str], seat: int | None) -> Picture:
        state = view.state
        if seat is None:
            return gardens_picture(state, names, say("The gardens"))
        if state.over:
            return harvest_picture(state, names, seat)
        closing = news.last_round_near(state, seat)
        return garden_picture(names[seat], state.players[seat], closing=closing)
