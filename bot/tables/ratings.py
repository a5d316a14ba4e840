"""Ratings, by openskill's Plackett-Luce model."""

from collections.abc import Iterator, Mapping, Sequence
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


def rated(
    guild_id: int, game: str, rivals: Sequence[Rival], before: Mapping[int, Rating]
) -> Iterator[Rating]:
    new = _MODEL.rating()
    olds = [
        before.get(each.user_id) or Rating(guild_id, game, 0, "", new.mu, new.sigma, 0, 0, 0)
        for each in rivals
    ]
    places = [float(each.place) for each in rivals]
    teams = _MODEL.rate([[_MODEL.rating(old.mu, old.sigma)] for old in olds], ranks=places)
    for rival, old, (skill,) in zip(rivals, olds, teams, strict=True):
        # A smaller sigma would raise the rating too.
        mu, sigma = (
            (skill.mu, skill.sigma) if rival.may_gain else (min(skill.mu, old.mu), old.sigma)
        )
        # What the skill is all but sure to exceed, on a scale that begins at 1000.
        rating = round(FIRST_RATING + 40 * (mu - 3 * sigma))
        wins = old.wins + (rival.may_gain and rival.place == min(places))
        yield Rating(
            guild_id, game, rival.user_id, rival.name, mu, sigma, rating, old.games + 1, wins
        )
