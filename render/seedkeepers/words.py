"""Every fact of the pictures, in plain text: for alt text, screen readers and the terminal."""

from engine.seedkeepers import habitats
from engine.seedkeepers.board import ROUNDS, Board
from engine.seedkeepers.friends import Friend
from engine.seedkeepers.garden import Garden
from engine.seedkeepers.goals import Goal
from engine.seedkeepers.market import Haul, source_name
from engine.seedkeepers.plants import NUMBERS
from engine.seedkeepers.player import Player
from engine.seedkeepers.plots import LINES, Plot, row
from engine.words import counted, listed, points


def spoken(plot: Plot) -> str:
    return f"row {plot.row}, column {plot.column}"


def standing(player: Player) -> str:
    blooms = counted(len(player.garden.blooms), "bloom")
    return f"{points(player.score)}, {counted(player.stars, 'star')}, {blooms}"


def _planting(garden: Garden, plot: Plot) -> str:
    plant, growth, bloomed = garden.plantings[plot]
    friend = f" with {garden.friends[plot].with_article}" if plot in garden.friends else ""
    return (
        f"{plant.label} {'in bloom' if bloomed else f'at {growth} of {garden.pips(plot)}'}{friend}"
    )


def garden_words(garden: Garden) -> list[str]:
    """A line for each row. Each plant follows the number of its column."""
    lines = []
    for number in NUMBERS:
        plots = row(number).plots
        parts = [f"{p.column} {_planting(garden, p)}" for p in plots if p in garden.plantings]
        if empty := [plot.column for plot in plots if plot not in garden.plantings]:
            parts.append(f"{listed(empty) if parts else 'all'} empty")
        lines.append(f"Row {number}, by column: {'; '.join(parts)}.")
    lines.append("The pond fills rows and columns 3 and 4. The first and last corners are rocks.")
    if ringed := [f"{count} in {line}" for line in LINES if (count := garden.ringed_in(line))]:
        lines.append(f"One pip short: {', '.join(ringed)}.")
    return lines


def goal_progress(goal: Goal, player: Player) -> str:
    if goal in player.goals:
        return f"won {player.goals[goal]}"
    return f"{goal.progress(player.garden, player.stars)} of {goal.target}"


def friend_words(friend: Friend) -> str:
    return f"{friend.label}: {friend.cost} nectar, or free for {friend.habitat}."


def habitat_words(player: Player) -> list[str]:
    nearness = [
        f"{friend.label} "
        + (
            "yours"
            if friend in player.friends
            else f"{habitats.progress(friend, player)} of {friend.target}"
        )
        for friend in Friend
    ]
    return [f"Nectar: {player.nectar}. Habitats: {', '.join(nearness)}."]


def haul_words(haul: Haul) -> str:
    return f"{haul.seeds} ({', '.join(map(str, haul.numbers))})"


def market_words(board: Board) -> list[str]:
    lines = [f"Round {board.round} of {ROUNDS}. Seeds, with the numbers they water:"]
    for source in board.market.piles:
        hauls = [haul_words(haul) for haul in board.market.hauls if haul.source == source]
        lines.append(f"{source_name(source)}: {', '.join(hauls) or 'empty'}.")
    if board.compost_cost:
        lead = "" if board.solo else ", and picks first next round"
        lines.append(f"The first to the compost pays {points(board.compost_cost)}{lead}.")
    if board.friends:
        lines.append(
            f"Friends meadow, oldest first: {' '.join(map(friend_words, board.meadow)) or 'empty.'}"
        )
    lines += [
        f"Goal {goal.label}: {goal.wording}, for {points(board.prize(goal))}."
        for goal in board.goals
    ]
    return lines
