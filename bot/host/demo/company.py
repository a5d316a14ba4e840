"""The games that one press sets up, in which every seat but the newcomer's plays by itself."""

from typing import NamedTuple

import simcord

from bot.host.demo import presses
from bot.host.demo.world import Person, World
from bot.runtime.times import MINUTE
from bot.tables.model.table import Table


class Plan(NamedTuple):
    thread: str
    game: str
    pace: str
    others: int


PLANS = (
    Plan("Sunflower duel", "seedkeepers", "3 days", 1),
    Plan("Cottage corner", "cottage", "1 day", 1),
    Plan("Slow allotment", "seedkeepers", "no clock", 2),
)


class Company:
    def __init__(self, world: World) -> None:
        self._world = world
        self._threads: dict[Plan, simcord.ChannelHandle] = {}
        # Who plays by themselves in each thread.
        self._others: dict[Plan, list[Person]] = {}
        # They ask once to join a later lobby there, such as a rematch, since it may be full.
        self._asked: set[tuple[int, Person]] = set()

    async def set_up(self, newcomer: Person) -> int:
        """Start a game in each thread that has none going, and return how many that was."""
        world = self._world
        plans = [plan for plan in PLANS if not await self._open_table(plan)]
        others = [each for each in world.people.values() if each is not newcomer]
        for plan in plans:
            first = PLANS.index(plan)
            self._others[plan] = (others[first:] + others[:first])[: plan.others]
            host, *guests = self._others[plan]
            async with world.lock:
                await self._open(plan, host)
            for guest in (newcomer, *guests):
                await self._press(plan, guest, "join")
        if plans:
            # The bot holds back the call to somebody who has pressed within a minute.
            await world.wait(MINUTE)
        for plan in plans:
            await self._press(plan, self._others[plan][0], "start")
        return len(plans)

    async def under_way(self) -> bool:
        return any([await self._open_table(plan) for plan in PLANS])

    async def press_once(self, but: Person) -> bool:
        """Make one press that a game waits for, and tell whether there was one."""
        world = self._world
        for plan, others in list(self._others.items()):
            async with world.lock:
                table = await self._open_table(plan)
                for person in others:
                    if table and person is not but and await self._act(table, person):
                        return True
        return False

    async def _act(self, table: Table, person: Person) -> bool:
        world, seat = self._world, table.seat_of(person.user.id)
        if seat is None and (table.row.id, person) not in self._asked:
            offer = presses.find(world, person, table, "join")
        elif seat is None:
            return False
        elif table.playing and not table.moving(seat):
            offer = presses.find(world, person, table, "back")
        elif seat in table.awaited:
            offer = presses.next_press(world, person, table, seat)
        else:
            presses.dismiss(world, person, table.row.channel_id or 0)
            return False
        if offer is None:
            return False
        await presses.press(world, person, offer)
        if seat is None:
            self._asked.add((table.row.id, person))
        return True

    async def _open_table(self, plan: Plan) -> Table | None:
        thread = self._threads.get(plan)
        table = await self._world.tables.in_channel(thread.id) if thread else None
        return table if table and table.open else None

    async def _open(self, plan: Plan, host: Person) -> None:
        """From the club's channel, where the bot makes its thread, or later in that thread."""
        club = self._world.club
        where = self._threads.get(plan, club)
        await host.member.slash(
            where, "garden new", game=plan.game, pace=plan.pace, name=plan.thread
        )
        self._threads.setdefault(plan, club.threads[-1])

    async def _press(self, plan: Plan, person: Person, verb: str) -> None:
        async with self._world.lock:
            table = await self._open_table(plan)
            if table and (offer := presses.find(self._world, person, table, verb)):
                await presses.press(self._world, person, offer)
