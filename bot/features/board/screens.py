"""The board, and the order in which tables are listed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY
from bot.screens import listing
from bot.screens.parts import Button, Control, Entry, Row, Screen, home_button, lines, room_in, when
from bot.tables.model.table import Table
from bot.tables.service.access import Tables
from bot.tables.service.storage import Storage
from data.listings import Listing
from render.language import say, say_plural

# Of each sort of table, so that the board fits a phone.
FIRST_FEW = 3


class Sorted(NamedTuple):
    open: list[Listing]
    by_invitation: list[Listing]
    short_of_a_player: list[Listing]
    running: list[Listing]

    @classmethod
    def of(cls, every: Sequence[Listing]) -> "Sorted":
        """Those that anybody can join come before those that take an invitation."""
        every = sorted((each for each in every if not each.aside), key=lambda e: e.invite_only)
        return cls(
            [each for each in every if each.lobby and not each.invite_only],
            [each for each in every if each.lobby and each.invite_only],
            [each for each in every if each.free_seats],
            [each for each in every if not (each.lobby or each.free_seats)],
        )

    @property
    def in_order(self) -> list[Listing]:
        return [*self.open, *self.by_invitation, *self.short_of_a_player, *self.running]

    def counts(self) -> str:
        if not self.in_order:
            return say("No table is open. Be the first!")
        short, running = len(self.short_of_a_player), len(self.running)
        counts = [
            say_plural("{count} open", "{count} open", len(self.open)),
            say_plural("{count} running", "{count} running", running + short),
        ]
        if invited := len(self.by_invitation):
            counts.insert(1, say_plural("{count} by invitation", "{count} by invitation", invited))
        needy = say_plural("{count} needs a substitute", "{count} need a substitute", short)
        return f"-# {' · '.join([*counts, needy] if short else counts)}"


async def loaded(tables: Tables, listings: Sequence[Listing]) -> list[Table]:
    found = []
    for each in listings:
        # One may have been erased meanwhile.
        with suppress(Refusal):
            found.append(await tables.look(each.id, even_aside=True))
    return found


def new_game_button() -> Button:
    return Button(say("New game"), Control("new", shared=True), "success")


async def board(
    tables: Tables, storage: Storage, every: Sequence[Listing], few: int = FIRST_FEW
) -> Screen:
    sorted_ = Sorted.of(every)
    screen: Screen = [lines(f"### 🌿 {say('Garden games')}", sorted_.counts())]
    titles = (say("Open to join"), say("By invitation"), say("Needs a substitute"), say("Running"))
    for title, listings in zip(titles, sorted_, strict=True):
        if shown := await loaded(tables, listings[:few]):
            screen += [f"**{title}**", *map(listing.entry, shown)]
    closes = when((storage.clock() // DAY + 1) * DAY)
    daily = say("Solo, and the same for everyone. The next opens {when}.", when=closes)
    play = Button(say("Play"), Control("daily", shared=True))
    more = [
        Button(say("Puzzles"), Control("puzzles", shared=True), emoji="🧩"),
        Button(say("All tables"), Control("tables", shared=True)),
        Button(say("Tell me of open tables"), Control("watch", shared=True)),
    ]
    screen += [
        Entry(lines(f"🌅 **{say('The daily garden')}**", f"-# {daily}"), play),
        Row([new_game_button(), home_button(shared=True), *more]),
    ]
    # The first few of every sort can be more than a message holds.
    return screen if room_in(screen) >= 0 else await board(tables, storage, every, few - 1)
