"""The newcomer's visit: whose seat they are in, where they look, and the passing of time."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from simcord.preview import Preview

from bot.host.demo.company import Company
from bot.host.demo.simulator import Pages
from bot.host.demo.unread import Unread
from bot.host.demo.world import SEATS, Person, World, open_world
from bot.runtime.times import HOUR, MINUTE
from bot.tables.mail import outbox
from bot.tables.mail.notices import News, subject

# A notice that is due sooner than this is being held, and not waiting for the morning.
HELD = 5 * MINUTE
# More than any round of turns takes, so that a seat which cannot get on stops no clock.
MOST_PRESSES = 200


class Visit:
    def __init__(self, world: World, preview: Preview) -> None:
        self.world, self.preview, self.pages = world, preview, Pages(preview)
        self.person = world.people[SEATS[0]]
        self.place = world.channel
        self._company, self._unread = Company(world), Unread(world)
        # Held for what takes many presses: setting up, passing time and the others' turns.
        self._directing = asyncio.Lock()
        self._stirred = asyncio.Event()
        self._others_playing = False

    async def go(self, place_id: int) -> None:
        """Raises KeyError for a place that this seat cannot see."""
        async with self.world.lock:
            self._show(self.person, place_id)

    async def view_as(self, name: str) -> None:
        """Raises KeyError."""
        person = self.world.people[name]
        async with self.world.lock:
            shared = self.place.id in [each.id for each in self.world.places(person)]
            self._show(person, self.place.id if shared else person.user.dm_channel.id)
        self.stir()

    def _show(self, person: Person, place_id: int) -> None:
        self.place = {each.id: each for each in self.world.places(person)}[place_id]
        self.person = person
        self.pages.move(self.place, person.viewer_in(self.place))

    async def set_up(self) -> int:
        """Return how many games were started."""
        async with self._directing:
            started = await self._company.set_up(self.person)
        await self.go(self.person.user.dm_channel.id)
        self.stir()
        return started

    async def pass_time(self, seconds: int) -> None:
        """An hour at a time, so that the other seats miss no turn."""
        async with self._directing:
            for passed in range(0, seconds, HOUR):
                await self._play_others()
                await self.world.wait(min(HOUR, seconds - passed))
        self.stir()

    async def skip_hold(self) -> None:
        await self.pass_time(await self.held())

    async def held(self) -> int:
        """Seconds until the notices that the bot is holding back for this seat have all gone."""
        user_id = self.person.user.id
        waits = [
            due - table.now
            for table in await self.world.tables.of(user_id)
            for due, notice in outbox.schedule(table)
            if notice.user_id == user_id and isinstance(subject(table, notice), News)
        ]
        return max((wait for wait in waits if 0 < wait <= HELD), default=0)

    def stir(self) -> None:
        """Something has happened that may have given another seat its turn."""
        self._stirred.set()

    async def let_others_play(self) -> None:
        async with self._directing:
            await self._play_others()

    async def _play_others(self) -> None:
        self._stirred.clear()
        try:
            for _ in range(MOST_PRESSES):
                if not await self._company.press_once(but=self.person):
                    break
                self._others_playing = True
        finally:
            self._others_playing = False

    async def keep_going(self) -> None:
        """Run the simulated clock at the real one's speed, and have the other seats play."""
        before = time.monotonic()
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(1):
                    await self._stirred.wait()
            now = time.monotonic()
            await self.world.wait(now - before)
            before = now
            await self.let_others_play()

    def catch_up(self, page_id: str) -> int | None:
        """Bring a page up to date, and return its revision."""
        messages = self.world.messages(self.place.id, self.person)
        return self.pages.catch_up(page_id, {str(each.id): repr(each) for each in messages})

    async def state(self) -> dict[str, Any]:
        """What the bar shows. Asking for it counts as reading the place that is open."""
        held, playing = await self.held(), await self._company.under_way()
        self._unread.mark_read(self.person, self.place.id)
        return {
            "now": self.world.now,
            "held": held,
            "playing": playing,
            "othersPlaying": self._others_playing,
            "busy": self._directing.locked() or self._stirred.is_set(),
            "seat": self.person.user.name,
            "seats": {
                name: sum(place["buzzes"] for place in self._places(person))
                for name, person in self.world.people.items()
            },
            "place": str(self.place.id),
            "places": self._places(self.person),
        }

    def _places(self, person: Person) -> list[dict[str, Any]]:
        return [
            {
                "id": str(place.id),
                "name": place.name if place.guild else "DMs",
                "kind": "thread" if place.is_thread else "channel" if place.guild else "dm",
                **self._unread.in_place(person, place.id),
            }
            for place in self.world.places(person)
        ]


@asynccontextmanager
async def open_visit(database: Path) -> AsyncIterator[Visit]:
    async with open_world(database) as world:
        viewers = [world.people[SEATS[0]].member]
        async with world.env.preview(world.channel, viewers=viewers, layout="channel") as preview:
            yield Visit(world, preview)
