"""A season as it stands. Every screen reads its places here."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.features.league import schedule
from bot.tables.tables import Tables
from data import leagues
from data.leagues import Earned, Entrant, Fixture, Season


class Line(NamedTuple):
    entrant: Entrant
    place: int
    sixths: int
    done: int
    games: int
    move: schedule.Move


@dataclass(frozen=True, slots=True)
class Standings:
    season: Season
    entrants: list[Entrant]
    fixtures: list[Fixture]
    running: set[int]
    earned: list[Earned]

    @classmethod
    async def of(cls, tables: Tables, season: Season) -> "Standings":
        return cls(
            season,
            await tables.read(leagues.entrants, season.id),
            await tables.read(leagues.fixtures, season.id),
            await tables.read(leagues.running_tables, season.id),
            await tables.read(leagues.earned, season.id),
        )

    @property
    def divisions(self) -> range:
        return range(1, max((each.division for each in self.entrants), default=0) + 1)

    @property
    def unopened(self) -> list[Fixture]:
        return [each for each in self.fixtures if each.table_id is None]

    def entrant(self, user_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.user_id == user_id), None)

    def games_of(self, entrant: Entrant) -> list[Fixture]:
        return [each for each in self.fixtures if entrant.seed in each.seeds]

    def unfinished(self, entrant: Entrant) -> list[int]:
        return [f.table_id for f in self.games_of(entrant) if f.table_id in self.running]

    def done(self, fixture: Fixture) -> bool:
        return fixture.table_id is not None and fixture.table_id not in self.running

    def earned_by(self, entrant: Entrant) -> list[Earned]:
        seats = {(f.table_id, f.seeds.index(entrant.seed)) for f in self.games_of(entrant)}
        return [each for each in self.earned if (each.table_id, each.seat) in seats]

    def lines(self, division: int) -> list[Line]:
        """Best first: by points, then wins, then the sum of their scores, and then their seed."""

        def merit(entrant: Entrant) -> tuple[int, int, int, int]:
            own = self.earned_by(entrant)
            sixths, wins = sum(each.sixths for each in own), sum(each.won for each in own)
            return sixths, wins, sum(each.score for each in own), -entrant.seed

        sizes = schedule.sizes(len(self.entrants))
        theirs = (each for each in self.entrants if each.division == division)
        return [
            Line(
                entrant,
                place,
                merit(entrant)[0],
                sum(map(self.done, self.games_of(entrant))),
                len(self.games_of(entrant)),
                schedule.move(place, division, sizes) if self.season.repeats else None,
            )
            for place, entrant in enumerate(sorted(theirs, key=merit, reverse=True), 1)
        ]

    @property
    def every_line(self) -> list[Line]:
        return [line for division in self.divisions for line in self.lines(division)]

    @property
    def champion(self) -> Line | None:
        """Nobody wins with no points."""
        return next((line for line in self.lines(1)[:1] if line.sixths), None)
