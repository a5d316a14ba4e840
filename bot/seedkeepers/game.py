"""Seedkeepers behind the protocol that the bot knows."""

from collections.abc import Sequence
from pathlib import Path

from bot.screens.game import Game, PanelState
from bot.screens.parts import Screen
from bot.seedkeepers import (
    advice,
    computers,
    help,
    log,
    plan_words,
    plans,
    reasons,
    results,
    steps,
    turns,
)
from bot.seedkeepers.drafts import haul_key, seat_of
from bot.seedkeepers.lessons import LESSONS, lesson_outcome
from bot.seedkeepers.offers import haul_label
from bot.seedkeepers.picking import picking_panel
from bot.seedkeepers.rosettes import ROSETTES
from bot.seedkeepers.story import story
from bot.seedkeepers.tending import done_panel, tending_panel
from bot.tables.play import LEVELS, SeatResult
from engine.phrases import phrase
from engine.rules import Json
from engine.seedkeepers.board import ROUNDS, SOLO_TIERS, View
from engine.seedkeepers.ready import ready
from engine.seedkeepers.rules import FRIENDS, RULES
from render.language import points, say
from render.picture import Picture
from render.seedkeepers import guide
from render.seedkeepers.gardens import gardens_picture
from render.seedkeepers.table import table_picture
from render.seedkeepers.words import ready_words


class Seedkeepers(Game[View]):
    title = phrase("Seedkeepers")
    blurb = phrase(
        "Draft seeds, plant them, and water one line a round so that blooms set off blooms."
    )
    best = phrase("Longest chain")
    tiers = tuple(SOLO_TIERS)
    rosettes = ROSETTES
    tie_break = results.TIE_BREAK
    rules = RULES
    computer_levels = LEVELS
    options = (FRIENDS,)
    pick_option = "haul"
    turns_at_four = 4 * ROUNDS
    least_cost = 3
    luck = phrase("It puts the rest down to the luck of the cards.")
    counts_whole_rounds = True
    lessons = LESSONS
    lesson_outcome = staticmethod(lesson_outcome)
    puzzles = Path(__file__).with_name("puzzles.jsonl.gz")
    played_out = staticmethod(advice.played_out)
    step = staticmethod(steps.step)
    from_plans = staticmethod(plans.from_plans)
    could_plan = staticmethod(plans.could_plan)
    plan_news = staticmethod(plan_words.plan_news)
    without_trial = staticmethod(turns.without_trial)
    stand_in = staticmethod(computers.stand_in)
    computer = staticmethod(computers.computer)
    second_opinion = staticmethod(computers.second_opinion)
    expected = staticmethod(computers.expected)
    reason = staticmethod(reasons.reason)
    drafted_turn = staticmethod(computers.drafted_turn)
    greedy_turn = staticmethod(computers.greedy_turn)
    turn_words = staticmethod(advice.turn_words)
    turn_picture = staticmethod(advice.turn_picture)
    turns_picture = staticmethod(advice.turns_picture)
    story = staticmethod(story)
    banner = staticmethod(guide.banner)
    help_pages = staticmethod(help.pages)
    log = staticmethod(log.log)
    feat = staticmethod(results.feat)
    next_tier = staticmethod(results.next_tier)

    def results(self, view: View) -> list[SeatResult]:
        board = view.board
        return [
            SeatResult(
                each.score, board.places[seat], seat in board.winners, board.tier, each.most_blooms
            )
            for seat, each in enumerate(board.players)
        ]

    def growth(self, views: Sequence[View], names: Sequence[str], seat: int) -> list[Picture]:
        rounds = {(view.board.round, view.board.over): view for view in reversed(views)}
        return [self.garden(rounds[each], names, seat) for each in sorted(rounds)]

    def stage(self, view: View) -> str:
        return say("Round {round} of {rounds}", round=view.board.round, rounds=ROUNDS)

    def race_picture(self, view: View, names: Sequence[str]) -> Picture:
        return table_picture(view.board, names)

    def roll(self, view: View) -> dict[int, str]:
        board = view.board
        roll = {}
        for seat in board.pick_order:
            parts = [points(board.players[seat].score), ready_words(ready(board, seat))]
            if seat == board.picker:
                parts.append(say("to pick", context="a player's state"))
            elif seat in board.hauls:
                seeds = board.hauls[seat].seeds
                parts.append(
                    say("tended {seeds}", context="a player's state", seeds=seeds)
                    if seat in board.tended
                    else say("tending {seeds}", context="a player's state", seeds=seeds)
                )
            roll[seat] = " · ".join(filter(None, parts))
        return roll

    def wanted(self, view: View) -> str:
        if view.seat in view.board.hauls:
            return say("plant and water", context="it is your turn to")
        return say("pick seeds", context="it is your turn to")

    def kept_draft(self, view: View, draft: Json) -> Json:
        return draft

    def unfinished(self, view: View, draft: Json) -> str:
        if view.seat in view.board.hauls or not turns.drafted(view.board, seat_of(view), draft):
            return ""
        return say("the seeds are not yours until you take them or finish")

    def offers(self, view: View, draft: Json) -> dict[str, str]:
        board = view.board
        if view.seat != board.picker:
            return {}
        return {f"choose {haul_key(h)}": haul_label(board, h) for h in board.market.hauls}

    def panel(self, seen: PanelState[View]) -> Screen:
        if seen.view.tended:
            return done_panel(seen, seen.view.tended)
        turn = turns.drafted(seen.view.board, seat_of(seen.view), seen.draft)
        return tending_panel(seen, turn) if turn else picking_panel(seen)

    def garden(self, view: View, names: Sequence[str], seat: int | None) -> Picture:
        board = view.board
        if seat is None:
            return gardens_picture(board, names, say("The gardens"))
        return results.own_garden(board, names, seat)

    def showpiece(self, view: View, names: Sequence[str], seat: int) -> Picture:
        tending = view.board.last_tend(seat)
        page = steps.WATERED if tending and tending.blooms else ""
        return results.own_garden(view.board, names, seat, page)

    def shows_revealed(self, view: View) -> bool:
        return view.seat not in view.board.hauls

    def standings(self, view: View, names: Sequence[str], page: str = "") -> Screen:
        return results.standings(view, names, page)

    def report(self, view: View, names: Sequence[str]) -> str:
        return results.report(view.board, names)
