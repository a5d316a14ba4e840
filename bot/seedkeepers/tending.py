"""The panel once a haul is chosen: landing, planting, watering, and what it came to."""

from collections.abc import Iterator

from bot.screens.footer import with_footer
from bot.screens.game import PanelState
from bot.screens.parts import Button, Option, Screen, lines
from bot.seedkeepers import news, plans, turns, watering
from bot.seedkeepers.drafts import seat_of
from bot.seedkeepers.keypad import keypad
from bot.seedkeepers.movers import tender
from bot.seedkeepers.offers import friend_options
from bot.seedkeepers.plan_words import what_changed
from bot.seedkeepers.steps import TURN_HAS_COME, WATERED
from bot.seedkeepers.tips import tip
from bot.seedkeepers.turns import Turn
from engine.seedkeepers.board import View
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.market import COMPOST, from_source
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import PLOTS
from engine.seedkeepers.tending import DISCARD_PENALTY, Tending
from render.language import listed, points, say, say_plural, translated
from render.picture import Picture
from render.seedkeepers.blooming import tending_chain_picture
from render.seedkeepers.garden import Scene
from render.seedkeepers.tending import tending_picture
from render.seedkeepers.words import plant_facts


def done_panel(seen: PanelState[View], tending: Tending) -> Screen:
    board, seat = seen.view.board, seat_of(seen.view)
    text = lines(
        seen.lead,
        say("### Your turn is done"),
        news.watered(tending, tender(seen.names, seat, board.round)),
        say("Nobody else sees this until the round ends."),
        tip(
            seen,
            stars=tending.stars,
            no_bloom=not tending.garden.blooms,
            rings=tending.garden.ringed,
        ),
        seen.foot,
    )
    return with_footer([_picture(seen, board.players[seat], tending), text], [], seen.extras)


def tending_panel(seen: PanelState[View], turn: Turn) -> Screen:
    turn = turn.as_laid() if seen.blind else turn
    tending = turn.tending
    picture = _picture(seen, turn.before, tending, planting=turn.planting, plan=not turn.due)
    if not (tending.next_to_land or turn.planting):
        text, controls, own = _result(seen, turn) if turn.whole else _watering(seen, turn)
        screen: Screen = [what_changed(seen) or "", picture, lines(seen.lead, text, seen.foot)]
        return with_footer([*screen, *controls], own, seen.extras, [*_options(seen, turn)])
    if friend := tending.next_to_land:
        text, keys = (
            _landing(friend),
            keypad(tending, seen.control, tending.garden.perches, PLOTS),
        )
    else:
        wet = {plot for line in tending.lines for plot in line.plots}
        text = _planting(seen, turn)
        keys = keypad(tending, seen.control, tending.garden.empty_plots, wet)
    fresh = seen.recaps and turn.picked and not tending.chains
    recap = news.own_since(turn.board, turn.seat, seen.names, seen.since) if fresh else None
    # Thirty plots and their rows leave room for one text, the picture and one menu.
    text = lines(recap, what_changed(seen), _has_come(seen), seen.lead, text, seen.foot)
    return with_footer([text, picture, *keys], [], seen.extras, [*_options(seen, turn)])


def _picture(
    seen: PanelState[View],
    before: Player,
    tending: Tending,
    *,
    planting: bool = False,
    plan: bool = False,
) -> Picture:
    scene = Scene(
        seen.names[seat_of(seen.view)],
        before.after(tending),
        seen.view.board.goals,
        tending,
        tending.next_to_land,
        discarding=not planting,
        plan=plan,
        blind=seen.blind,
    )
    if seen.page == WATERED and tending.watered:
        return tending_chain_picture(scene, before)
    return tending_picture(scene)


def _options(seen: PanelState[View], turn: Turn) -> Iterator[Option]:
    """What leads the More menu."""
    pick = turns.named(turn.key, turn.buy)
    if not turn.picked:
        later = say("Plant and water them later")
        if turn.due:
            yield Option(say("Take these seeds"), seen.control(f"take {pick}"), later)
        else:
            yield Option(say("Plan seeds only"), seen.control(f"save-seeds {pick}"), later)
        yield Option(say("Choose other seeds"), seen.control("fold"))
        yield from friend_options(seen, turn)
    if turn.steps:
        yield Option(say("Replant"), seen.control("replant"), say("Begin this tend again"))
    if turn.planting and not turn.tending.waiting:
        yield Option(
            say("Discard the rest · {points}", points=points(-turn.tending.penalty)),
            seen.control("discard"),
            say("Plant no more, and go on to watering"),
        )
    orders = plans.Orders.read(seen.queue)
    if (index := plans.replaced(orders, seen.draft)) is not None:
        number, named = index + 1, f"{index + 1} {plans.seal(orders.plans[index])}"
        if index:
            first = say("Put plan {number} first", number=number)
            yield Option(first, seen.control(f"prefer {named}"))
        yield Option(say("Drop plan {number}", number=number), seen.control(f"unplan {named}"))


def _has_come(seen: PanelState[View]) -> str | None:
    return say("**Your turn has come.**") if seen.page == TURN_HAS_COME else None


def _not_yours(turn: Turn) -> str | None:
    """Alone, there is nobody to take them or to wait."""
    if turn.picked or turn.board.solo:
        return None
    if turn.due:
        return say("-# The seeds are not yours until you water, or take them under **More**.")
    return say("-# This is a plan, so the seeds are not yours yet.")


def _costs(turn: Turn) -> str:
    board, haul, compost = turn.board, turn.tending.haul, None
    if haul.source == COMPOST and board.compost_cost:
        cost = points(board.compost_cost)
        compost = (
            say("Being first to the compost costs {points}.", points=cost)
            if board.solo
            else say(
                "Being first to the compost costs {points}, and you pick first next round.",
                points=cost,
            )
        )
    spare = len(haul.cards) - len(turn.tending.before.empty_plots)
    no_room = say_plural(
        "⚠️ No room for {count} seed: {points}.",
        "⚠️ No room for {count} seeds: {points}.",
        spare,
        points=points(-spare * DISCARD_PENALTY),
    )
    return lines(compost and f"-# {compost}", no_room if spare > 0 else None)


def _prize(seen: PanelState[View], turn: Turn) -> str | None:
    """A blind draft has no line's button to count it in."""
    open_goals = [goal for goal in turn.board.goals if goal not in turn.before.goals]
    if not (seen.blind and open_goals):
        return None
    return say("-# A goal pays {points} now.", points=points(turn.board.prize(open_goals[0])))


def _landing(friend: Friend) -> str:
    return lines(
        say("### Land {your_friend}", your_friend=friend.as_yours),
        f"-# {translated(friend.wording)}",
        f"-# {say('Press a plant in bloom. Your friend stays there for good.')}",
    )


def _planting(seen: PanelState[View], turn: Turn) -> str:
    tending, haul = turn.tending, turn.tending.haul
    plant, number, total = haul.plant.as_yours, len(tending.planted) + 1, len(haul.cards)
    heading = say("### Plant {your_plant}", your_plant=plant)
    if total > 1:
        heading = say(
            "### Plant {your_plant} {number} of {total}",
            your_plant=plant,
            number=number,
            total=total,
        )
    if tending.planted:
        detail = say("Press the last seed to take it back.")
    else:
        detail = f"{plant_facts(haul.plant)}. {translated(haul.plant.wording)}"
    friend = say("-# 🦋 Buy a friend under **More**.") if turn.for_sale and not turn.buy else None
    facts = "" if tending.planted else lines(_costs(turn), friend, _prize(seen, turn))
    # There is room to explain one thing, and none under news or a lesson.
    explained = facts or tip(seen, blue=True, keys=True) or ("" if seen.lead else f"-# {detail}")
    return lines(heading, explained, _not_yours(turn))


def _back_buttons(seen: PanelState[View], turn: Turn) -> list[Button]:
    undoable = turn.steps and not turn.steps.get("twice")
    return [Button(say("Undo"), seen.control("undo"))] if undoable else []


def _watering(seen: PanelState[View], turn: Turn) -> tuple[str, Screen, list[Button]]:
    tending = turn.tending
    starry = any(tending.water(line).stars for line in watering.open_lines(turn))
    so_far = say("So far: {outcome}.", outcome=news.outcome(tending))
    text = lines(
        _has_come(seen),
        watering.watering_words(turn, blind=seen.blind),
        f"-# {so_far}" if tending.blooms else None,
        _not_yours(turn),
        tip(seen, stars=starry, pips=True, undo=turn.steps),
    )
    own = [*watering.dragonfly_buttons(seen, turn), *_back_buttons(seen, turn)]
    return text, [*watering.line_buttons(seen, turn)], own


def _result(seen: PanelState[View], turn: Turn) -> tuple[str, Screen, list[Button]]:
    """Of a turn whose line was pressed on a panel drawn out of turn."""
    tending, haul = turn.tending, turn.tending.haul
    after = turn.before.after(tending)
    won = [goal.label for goal in turn.board.awarded(after).goals if goal not in after.goals]
    index = plans.replaced(plans.Orders.read(seen.queue), turn.draft | seen.draft)
    if turn.due:
        label, verb = say("Play this"), "play"
    elif index is None:
        label, verb = say("Play this for me"), "save"
    else:
        label, verb = say("Replace plan {number}", number=index + 1), "save"
    finish = Button(label, seen.control(f"{verb} {turn.key}"), "success")
    text = lines(
        say("### That would score {points}", points=points(turn.gain(tending))),
        say(
            "{seeds} {from_source}: {outcome}.",
            seeds=haul.seeds,
            from_source=from_source(haul.source),
            outcome=news.outcome(tending),
        ),
        say("🏅 That counts {goals}, paid as the round ends.", goals=listed(won)) if won else None,
        say("**It is your turn now.**") if turn.due else None,
    )
    return text, [], [finish, *_back_buttons(seen, turn)]
