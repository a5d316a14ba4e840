"""A round's summary: what there is to tell of it, from the events and the revealed gardens."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from bot.screens.movers import Mover
from bot.screens.names import bold
from bot.screens.parts import Screen, lines
from bot.screens.story import Fact, Part, Round, Wordings, fact, holders, names_then, told
from bot.seedkeepers import story_words as words
from bot.seedkeepers.movers import behind
from engine.seedkeepers.board import ROUNDS, Board, View
from engine.seedkeepers.events import Attracted, GoalWon, Revealed
from engine.seedkeepers.goals import FIRST_PRIZE, Goal
from engine.seedkeepers.player import Player
from engine.seedkeepers.ready import ready
from render.language import listed, points, say, translated
from render.race import Runner
from render.seedkeepers.recap import recap_picture
from render.seedkeepers.words import ready_words

# So many points ready are a garden about to burst.
MANY = 20
# From so far back, it is news that one watering would take the lead.
BEHIND = 4
LONG_CHAIN = 5
FEW_PLOTS = 4


def story(views: Sequence[View], names: Sequence[str]) -> Screen:
    boards = [view.board for view in views]
    rounds = [_round(before, after, names) for before, after in pairwise(boards)]
    board, last = boards[-1], rounds[-1]
    stores = [ready(board, seat) for seat in range(len(names))]
    runners = [
        Runner(score, score - before, ready_words(store))
        for score, before, store in zip(last.scores, last.before, stores, strict=True)
    ]
    best = max(_reveals(board), key=lambda e: (len(e.tending.blooms), _gain(e), stores[e.seat]))
    who = behind(best, names) if best.tending.blooms else last.holders[best.seat]
    caption = who.opening(lambda name: name)
    return [
        lines(
            say("### Round {round} is over", round=best.round),
            told(rounds, names, boards[0].drawn),
        ),
        recap_picture(board, names_then(names, last), runners, best.seat, caption),
    ]


def _reveals(board: Board) -> list[Revealed]:
    return [e for e in board.events if isinstance(e, Revealed) and e.move == board.moves]


def _gain(event: Revealed) -> int:
    return event.before.after(event.tending).score - event.before.score


def _round(before: Board, board: Board, names: Sequence[str]) -> Round:
    who = holders(names, board.moves)
    facts = [
        *(_tend(board, event, behind(event, names)) for event in _reveals(board)),
        *_awards(board, names, who),
        *(each for holder in who for each in _building(board, holder)),
    ]
    scores = ([player.score for player in each.players] for each in (before, board))
    return Round(who, next(scores), next(scores), facts, partial(_why, board))


def _tend(board: Board, event: Revealed, who: Mover) -> Fact:
    tending, gain = event.tending, _gain(event)
    count = len(tending.blooms)
    others = [e.tending for e in board.events if isinstance(e, Revealed) and e is not event]
    longest = max((len(each.blooms) for each in others), default=0)
    kind: Wordings
    if tending.stars and gain > 0:
        best = count > longest and count >= LONG_CHAIN
        kind = words.longest_chain if best else words.chain
        return fact(kind, Part.HAPPENED, gain + 6 * best, who, count=count, points=points(gain))
    if count:
        kinds = Counter(tending.garden.plantings[plot].plant for plot in tending.blooms)
        plants = listed(plant.counted(number) for plant, number in kinds.items())
        kind = words.bloom if longest else words.first_bloom
        return fact(kind, Part.HAPPENED, max(gain, 2) + 6 * (not longest), who, plants=plants)
    if sown := len(tending.planted):
        plants = tending.haul.plant.counted(sown)
        return fact(words.sowed, Part.HAPPENED, 1 + sown / 2, who, plants=plants)
    wet = listed(line.label for line in tending.watered)
    return fact(words.watered, Part.HAPPENED, 0, who, lines=wet)


def _one_step_short(player: Player, goal: Goal) -> bool:
    return goal.progress(player.garden, player.stars) == goal.target - 1


def _awards(board: Board, names: Sequence[str], who: Sequence[Mover]) -> Iterator[Fact]:
    events = [event for event in board.events if event.move == board.moves]
    for goal in board.goals:
        won = [event for event in events if isinstance(event, GoalWon) and event.goal is goal]
        if not won:
            continue
        movers, prize = [behind(event, names) for event in won], won[0].points
        values = {"goal": f"*{translated(goal.label)}*", "points": points(prize)}
        close = [each for each in who if _one_step_short(board.players[each.seat], goal)]
        if len(won) > 1:
            kind = words.shared_goal
        elif prize != FIRST_PRIZE:
            kind = words.later_goal
        elif close:
            kind, values["rival"] = words.snatched_goal, bold(close[0].name)
        else:
            kind = words.first_to_a_goal
        yield fact(kind, Part.HAPPENED, 2 * prize, *movers, **values)
    for event in events:
        if isinstance(event, Attracted):
            friend = event.friend.with_article
            yield fact(words.attracted, Part.HAPPENED, 6, behind(event, names), a_friend=friend)


def _building(board: Board, who: Mover) -> Iterator[Fact]:
    player, store = board.players[who.seat], ready(board, who.seat)
    top = max(each.score for each in board.players)
    if store:
        threat = player.score + BEHIND <= top < player.score + store
        kind = words.threat if threat else words.bursting if store >= MANY else words.ready
        # It may never be collected, so it counts for less than points that were.
        yield fact(kind, Part.BUILDING, 1.6 * store**0.5 + 3 * threat, who, points=points(store))
    for goal in board.goals:
        if goal not in player.goals and _one_step_short(player, goal):
            label = f"*{translated(goal.label)}*"
            yield fact(words.near_a_goal, Part.BUILDING, board.prize(goal) / 2, who, goal=label)
    if (empty := len(player.garden.empty_plots)) <= FEW_PLOTS and board.round < ROUNDS:
        yield fact(words.nearly_full, Part.WARNING, 20 - 2 * empty, who, count=empty)


def _why(board: Board, seat: int, rival: int) -> list[str]:
    """The source of points in which the seat is furthest ahead."""
    player = board.players[seat]
    own, theirs = player.breakdown, board.players[rival].breakdown
    match max(own, key=lambda source: own[source] - theirs[source]):
        case "blooms":
            return words.for_blooms(own["blooms"])
        case "stars":
            return words.for_stars(player.stars)
        case "goals":
            return words.for_goals(own["goals"])
        case "discards":
            return [say("for having discarded fewer seeds", context="why somebody leads")]
        case "compost":
            return [say("for having paid less for compost", context="why somebody leads")]
    return [say("thanks to Garden Friends", context="why somebody leads")]
