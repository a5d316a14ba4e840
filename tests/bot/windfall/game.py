"""The smallest game that the bot can play. It uses only the names that docs/code.md lists."""

from random import Random

from bot.screens.footer import with_footer
from bot.screens.game import Game, Lesson, Position
from bot.screens.parts import Button, lines, rows
from bot.screens.standings import ranking, winners_of, winning
from bot.tables.play import SeatResult, Step
from engine.rules import IllegalMove
from render.canvas import Canvas
from render.language import points
from render.picture import Picture
from render.podium import placed
from tests.bot.windfall.rules import LADDER, SEASON, WASPS, WindfallRules


def picture(name, facts):
    def compose():
        canvas = Canvas(40 + 50 * len(facts))
        for row, fact in enumerate(facts):
            canvas.text(fact, 20, 45 + 50 * row, 32, align="left", room=800)
        return canvas.image

    return Picture(name, "\n".join(facts), compose)


class Windfall(Game):
    title = "Windfall"
    blurb = "Take the fullest basket that is left."
    best = "Fullest basket"
    rules = WindfallRules()
    options = (SEASON, WASPS, LADDER)
    lessons = (
        Lesson(
            "fullest",
            "Baskets",
            "Take the fullest basket.",
            "That is all there is to it.",
            lambda: Position({"baskets": [[1, 9, 2, 3, 4]] * 12}),
            lambda before, after: after.scores[0] == 9,
        ),
    )

    def step(self, view, draft, queue, action):
        if view.seat == view.picker:
            for tree in view.free:
                if action == f"choose {tree}":
                    return Step({"tree": tree})
            if action == "take" and draft:
                return Step({}, moves=[{"seat": view.seat, **draft}])
        raise IllegalMove("That basket cannot be taken now.")

    def stand_in(self, view, draft):
        return [{"seat": view.seat, **draft}] if draft else self.computer(view, "beginner", 0)

    def computer(self, view, level, seed):
        trees = sorted(view.free, key=view.free.get)
        choice = {"beginner": trees[:2], "regular": trees[-3:-1] or trees, "expert": trees[-1:]}
        return [{"seat": view.seat, "tree": Random(seed + view.round).choice(choice[level])}]

    def results(self, view):
        return [
            SeatResult(sum(picked), place, place == 1, None, max(picked, default=0))
            for picked, place in zip(view.picked, view.places, strict=True)
        ]

    def banner(self):
        return picture("banner", ["Windfall"])

    def stage(self, view):
        return f"Round {view.round} of {view.rounds}"

    def table_picture(self, view):
        trees = [f"Tree {tree + 1}: {worth}" for tree, worth in view.free.items()]
        return picture("table", [self.stage(view), *trees])

    def roll(self, view):
        return dict(enumerate(map(points, view.scores)))

    def panel(self, seen):
        view = seen.view
        trees = view.free if view.seat == view.picker else ()
        buttons = [Button(f"Tree {tree + 1}", seen.control(f"choose {tree}")) for tree in trees]
        take = [Button("Take it", seen.control("take"), "success")] if seen.draft else []
        text = lines(seen.lead, f"### {self.stage(view)}", seen.foot)
        return with_footer([self.table_picture(view), text, *rows(buttons)], take, seen.extras)

    def garden(self, view, names, seat):
        seats = range(len(view.picked)) if seat is None else [seat]
        facts = [f"{names[n]}: {view.scores[n]} from {len(view.picked[n])} baskets" for n in seats]
        return picture("gardens" if seat is None else "garden", facts)

    def summary(self, view, names):
        return ["### The baskets are in", self.garden(view, names, None)]

    def standings(self, view, names, page=""):
        over, scores = view.picker is None, [*map(points, view.scores)]
        title = winning(names, winners_of(names, view.places), view.scores) if over else None
        ranks = ranking(names, view.places, scores, [{}] * len(names), over=over)
        facts = [f"{names[seat]}: {scores[seat]}" for seat in placed(names, view.places)]
        return [lines(title or "### So far", ranks), picture("standings", facts)]
