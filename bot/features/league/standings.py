"""A season as it stands. Every screen reads its places and dates here."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.features.league import schedule
from bot.tables.service.storage import Storage
from data import leagues
from data.leagues import Earned, Entrant, Fixture, Running, Season


class Line(NamedTuple):
    entrant: Entrant
    # None for somebody who is withdrawn.
    place: int | None
    sixths: int
    done: int
    games: int
    move: schedule.Move


def with_lost_time(storage: Storage, season: Season) -> Season:
    """Its date, moved on by the time for which the bot was down or out of its server."""
    if not season.going:
        return season
    now, downtime = storage.clock(), storage.downtime_of(season.guild_id)
    lost = max(now - season.lost_since if season.lost_since else downtime - season.downtime, 0)
    season = replace(season, downtime=downtime, lost_since=season.lost_since and now)
    if season.status == "sign-up":
        return replace(season, starts_at=season.starts_at + lost)
    return replace(season, ends_at=season.ends_at + lost)


@dataclass(frozen=True, slots=True)
class Standings:
    season: Season
    entrants: list[Entrant]
    fixtures: list[Fixture]
    running: dict[int, Running]
    earned: list[Earned]
    played_in_person: set[tuple[int, int]]
    now: int

    @classmethod
    async def of(cls, storage: Storage, season: Season) -> "Standings":
        return cls(
            with_lost_time(storage, season),
            await storage.read(leagues.entrants, season.id),
            await storage.read(leagues.fixtures, season.id),
            await storage.read(leagues.running_tables, season.id),
            await storage.read(leagues.earned, season.id),
            await storage.read(leagues.played_in_person, season.id),
            storage.clock(),
        )

    @property
    def divisions(self) -> range:
        return range(1, max((each.division for each in self.entrants), default=0) + 1)

    @property
    def unopened(self) -> list[Fixture]:
        return [each for each in self.fixtures if each.table_id is None]

    @property
    def called_off(self) -> bool:
        """Whether a season that is cancelled had too few players on the day it was to begin."""
        due = self.season.ends_at >= self.season.starts_at or not self.season.ends_at
        return due and not self.fixtures and len(self.entrants) < schedule.FEWEST

    def date_of(self, table_id: int) -> int | None:
        """When stand-ins finish a running game. It gets back the time for which it was paused."""
        game = self.running[table_id]
        return None if game.paused and not game.aside else self.season.ends_at + game.paused_for

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def games_of(self, entrant: Entrant) -> list[Fixture]:
        return [each for each in self.fixtures if entrant.seed in each.seeds]

    def unfinished(self, entrant: Entrant) -> list[int]:
        return [f.table_id for f in self.games_of(entrant) if f.table_id in self.running]

    def done(self, fixture: Fixture) -> bool:
        return fixture.table_id is not None and fixture.table_id not in self.running

    def _seats(self, entrant: Entrant) -> list[tuple[int, int]]:
        return [(f.table_id or 0, f.seeds.index(entrant.seed)) for f in self.games_of(entrant)]

    def earned_by(self, entrant: Entrant) -> list[Earned]:
        seats = self._seats(entrant)
        return [each for each in self.earned if (each.table_id, each.seat) in seats]

    def _merit(self, entrant: Entrant) -> tuple[int, int, int, int]:
        """Points, wins, the sum of scores, and the seed. Stand-ins alone earn nobody anything."""
        played = self.played_in_person.intersection(self._seats(entrant))
        own = self.earned_by(entrant) if played else []
        sixths, wins = sum(each.sixths for each in own), sum(each.won for each in own)
        return sixths, wins, sum(each.score for each in own), -entrant.seed

    def _placed(self, division: int) -> list[Entrant]:
        """With the places and points that a finished season has stored."""
        theirs = [each for each in self.entrants if each.division == division]
        if self.season.status == "finished":
            return sorted(theirs, key=lambda e: (e.place is None, e.place or 0, -e.sixths, e.seed))
        theirs.sort(key=lambda each: (not each.gone, self._merit(each)), reverse=True)
        return [
            replace(each, place=None if each.gone else n, sixths=self._merit(each)[0])
            for n, each in enumerate(theirs, 1)
        ]

    def _move(self, entrant: Entrant) -> schedule.Move:
        """Nobody goes up with no points."""
        if not (self.season.repeats and entrant.place):
            return None
        move = schedule.move(entrant.place, entrant.division, schedule.sizes(len(self.entrants)))
        return None if move == "up" and not entrant.sixths else move

    def lines(self, division: int) -> list[Line]:
        """Best first, and whoever is withdrawn below everybody."""
        return [
            Line(
                each,
                each.place,
                each.sixths,
                sum(self.season.status == "finished" or self.done(f) for f in self.games_of(each)),
                len(self.games_of(each)),
                self._move(each),
            )
            for each in self._placed(division)
        ]

    @property
    def every_line(self) -> list[Line]:
        return [line for division in self.divisions for line in self.lines(division)]

    def leaders(self, division: int) -> list[Line]:
        """Nobody leads with no points, or with no place."""
        return [line for line in self.lines(division) if line.place and line.sixths]

    @property
    def champion(self) -> Line | None:
        return next(iter(self.leaders(1)), None)
