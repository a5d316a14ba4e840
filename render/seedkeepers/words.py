"""Every fact of the pictures, in plain text: for alt text, screen readers and the terminal."""

from collections.abc import Sequence

from engine.seedkeepers import habitats
from engine.seedkeepers.board import ROUNDS, Board
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.garden import Garden, Planting
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.market import Haul, source_name
from engine.seedkeepers.plants import NUMBERS, Plant
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import LINES, Line, Plot, row
from render.language import listed, once_a_language, points, say, say_plural, translated


def bloom_count(count: int) -> str:
    return say_plural("{count} bloom", "{count} blooms", count)


def star_count(count: int) -> str:
    return say_plural("{count} star", "{count} stars", count)


def ready_words(points: int) -> str:
    """Empty, for a garden with nothing ready."""
    words = say_plural("{count} ready", "{count} ready", points, context="points in store")
    return words if points else ""


def nectar_count(count: int) -> str:
    return say_plural("{count} nectar", "{count} nectar", count)


def plant_facts(plant: Plant) -> str:
    return f"{say_plural('{count} pip', '{count} pips', plant.pips)}, {points(plant.points)}"


@once_a_language
def spoken(plot: Plot) -> str:
    return say("row {row}, column {column}", row=plot.row, column=plot.column)


def score_words(player: Player) -> str:
    blooms = bloom_count(len(player.garden.blooms))
    return f"{points(player.score)}, {star_count(player.stars)}, {blooms}"


def _planting(planting: Planting, pips: int, friend: Friend | None) -> str:
    plant, growth, bloomed = planting
    if not bloomed:
        return say_plural(
            "{plant} with {growth} of {count} pip",
            "{plant} with {growth} of {count} pips",
            pips,
            plant=plant.label,
            growth=growth,
        )
    if friend:
        return say(
            "{plant} in bloom with {a_friend}", plant=plant.label, a_friend=friend.with_article
        )
    return say("{plant} in bloom", plant=plant.label)


@once_a_language
def _plot_words(column: int, planting: Planting, pips: int, friend: Friend | None) -> str:
    words = _planting(planting, pips, friend)
    return say("column {column}, {planting}", column=column, planting=words)


@once_a_language
def _empty_columns(*columns: int) -> str:
    return say_plural(
        "column {columns} empty", "columns {columns} empty", len(columns), columns=listed(columns)
    )


@once_a_language
def _ringed_words(line: Line, count: int) -> str:
    return say_plural(
        "{count} in {line}", "{count} in {line}", count, context="plants", line=line.label
    )


def _row_words(garden: Garden, number: int) -> str:
    plots = row(number).plots
    parts = [
        _plot_words(
            plot.column, garden.plantings[plot], garden.pips(plot), garden.friends.get(plot)
        )
        for plot in plots
        if plot in garden.plantings
    ]
    if not parts:
        return say("Row {row}: all empty.", row=number)
    if empty := [plot.column for plot in plots if plot not in garden.plantings]:
        parts.append(_empty_columns(*empty))
    return say("Row {row}: {plots}.", row=number, plots="; ".join(parts))


def garden_words(garden: Garden) -> list[str]:
    """A line for each row."""
    lines = [_row_words(garden, number) for number in NUMBERS]
    lines.append(
        say("The four middle plots are the pond. The top left and bottom right ones are rocks.")
    )
    ringed = garden.ringed
    counts = tuple(
        _ringed_words(line, count)
        for line in LINES
        if (count := len(ringed.intersection(line.plots)))
    )
    if counts:
        lines.append(say("One pip short: {counts}.", counts=counts))
    return lines


def goal_progress(goal: Goal, player: Player) -> str:
    if goal in player.goals:
        return say("won {prize}", context="progress of a goal", prize=player.goals[goal])
    progress = goal.progress(player.garden, player.stars)
    return say("{progress} of {target}", progress=progress, target=goal.target)


@once_a_language
def friend_words(friend: Friend) -> str:
    return say(
        "{friend}: {nectar}, or free for {habitat}.",
        friend=friend.label,
        nectar=nectar_count(friend.cost),
        habitat=friend.habitat,
    )


def is_spent(friend: Friend, player: Player) -> bool:
    """Whether a player has friends of this kind, and has used them all up."""
    owned = player.friends.count(friend)
    return friend is Friend.DRAGONFLY and 0 < owned <= player.second_lines


def _habitat_progress(friend: Friend, player: Player) -> str:
    if is_spent(friend, player):
        return say("{friend} used", context="Dragonfly", friend=friend.label)
    if friend in player.friends:
        return say("{friend} yours", context="friend already owned", friend=friend.label)
    progress = habitats.progress(friend, player)
    return say(
        "{friend} {progress} of {target}",
        friend=friend.label,
        progress=progress,
        target=friend.target,
    )


def habitat_words(player: Player) -> list[str]:
    each = tuple(_habitat_progress(friend, player) for friend in Friend)
    return [say("Nectar: {nectar}. Habitats: {habitats}.", nectar=player.nectar, habitats=each)]


@once_a_language
def haul_words(haul: Haul) -> str:
    return f"{translated(haul.seeds)} ({', '.join(map(str, haul.numbers))})"


def market_words(board: Board) -> list[str]:
    lines = [
        say(
            "Round {round} of {rounds}. Seeds, with the numbers they water:",
            round=board.round,
            rounds=ROUNDS,
        )
    ]
    for source in board.market.piles:
        hauls = tuple(haul_words(haul) for haul in board.market.hauls if haul.source == source)
        lines.append(
            say("{source}: {hauls}.", source=source_name(source), hauls=hauls)
            if hauls
            else say("{source}: empty.", source=source_name(source))
        )
    if board.compost_cost:
        cost = points(board.compost_cost)
        lines.append(
            say("The first to the compost pays {points}.", points=cost)
            if board.solo
            else say(
                "The first to the compost pays {points}, and picks first next round.", points=cost
            )
        )
    if board.friends:
        meadow = " ".join(map(friend_words, board.meadow))
        lines.append(
            say("Friends meadow, oldest first: {friends}", friends=meadow)
            if meadow
            else say("Friends meadow, oldest first: empty.")
        )
    lines += [
        say(
            "Goal {goal}: {condition}, for {points}.",
            goal=goal.label,
            condition=goal.wording,
            points=points(board.prize(goal)),
        )
        if board.still_offered(goal)
        else say("Goal {goal}: won already.", goal=goal.label)
        for goal in board.goals
    ]
    return lines


def race_words(board: Board, names: Sequence[str], seat: int) -> list[str]:
    """A line for each rival."""
    return [
        say(
            "{name}: {points}, {goals}.",
            name=names[rival],
            points=points(player.score),
            goals=tuple(
                f"{translated(goal.label)} {goal_progress(goal, player)}" for goal in board.goals
            ),
        )
        for rival, player in enumerate(board.players)
        if rival != seat
    ]
