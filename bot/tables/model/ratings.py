"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Iterator, Mapping, Sequence
from math import lcm
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from data.rows import Rating

_MODEL = PlackettLuce()
FIRST_RATING = 1000


class Rival(NamedTuple):
    user_id: int
    name: str
    place: int
    # False for somebody who left, or whose stand-in played too much of the game.
    may_gain: bool
    # Unless it is given, the best of the rivals has won.
    won: bool | None = None


def _orders(places: Sequence[int]) -> Iterator[list[float]]:
    """Ways of breaking the ties, in which those who are tied take each of their places in turn.

    The model's own handling of a tie can reward the next place more than the tied ones.
    """
    for turn in range(lcm(*map(places.count, places))):
        for way in (1, -1):
            yield [
                100 * place + (way * places[:index].count(place) + turn) % places.count(place)
                for index, place in enumerate(places)
            ]


def rated(
    guild_id: int, game: str, rivals: Sequence[Rival], before: Mapping[int, Rating]
) -> Iterator[Rating]:
    new = _MODEL.rating()
    olds = [
        before.get(each.user_id) or Rating(guild_id, game, 0, "", new.mu, new.sigma, 0, 0, 0)
        for each in rivals
    ]
    places = [each.place for each in rivals]
    outcomes = [
        _MODEL.rate([[_MODEL.rating(old.mu, old.sigma)] for old in olds], ranks=order)
        for order in _orders(places)
    ]
    for index, (rival, old) in enumerate(zip(rivals, olds, strict=True)):
        mu = fmean(teams[index][0].mu for teams in outcomes)
        sigma = fmean(teams[index][0].sigma for teams in outcomes)
        if not rival.may_gain:
            # A smaller sigma would raise the rating too.
            mu, sigma = min(mu, old.mu), old.sigma
        # What the skill is all but sure to exceed, on a scale that begins at 1000.
        rating = round(FIRST_RATING + 40 * (mu - 3 * sigma))
        won = rival.may_gain and rival.place == min(places) if rival.won is None else rival.won
        wins = old.wins + won
        yield Rating(
            guild_id, game, rival.user_id, rival.name, mu, sigma, rating, old.games + 1, wins
        )
