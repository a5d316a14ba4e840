"""What a hosted bot does beside playing: its daily backup, and saying how it is."""

import asyncio
import logging
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from bot.app import Hedgerow
from bot.host import heartbeat, status, troubles, volumes
from bot.host.alerts import Alerts
from bot.host.settings import Settings
from data import backups, health, set_aside
from data.database import CannotSave, passes
from data.files import UnusableDatabase

log = logging.getLogger(__name__)

# Seconds between looks at whether today's backup is there, and old copies are gone.
BACKUP_LOOK = 3600
# Seconds between looks for trouble.
TROUBLE_LOOK = 5


class Upkeep:
    def __init__(self, settings: Settings, bot: Hedgerow) -> None:
        self._settings, self._bot, self._uptime = settings, bot, bot.services.uptime
        self._standing = bot.standing
        self._alerts = Alerts(bot, settings)
        self._off_a_volume = bool(volumes.discarding(settings.hedgerow_database))
        self._stopped = threading.Event()
        self._backup_trouble: str | None = None
        self._set_aside = False

    @contextmanager
    def going(self) -> Iterator[None]:
        # A daemon, so that a long backup does not hold up stopping.
        threading.Thread(target=self._back_up_daily, daemon=True).start()
        tasks = [asyncio.create_task(each) for each in (self._report(), self._watch())]
        if address := self._settings.heartbeat:
            tasks.append(asyncio.create_task(heartbeat.beat(address, self._is_well)))
        try:
            yield
        finally:
            self._stopped.set()
            for task in tasks:
                task.cancel()

    def _back_up_daily(self) -> None:
        # Checking a large copy takes a whole core. Elsewhere this would slow the whole process.
        if sys.platform == "linux":
            os.nice(10)
        settings = self._settings
        path, kept = settings.hedgerow_database, settings.hedgerow_backups_kept
        while not self._stopped.is_set():
            try:
                if made := backups.daily(path, settings.backup_folder, kept, datetime.now(UTC)):
                    log.info("Backed up to %s", made)
                self._backup_trouble = None
            except UnusableDatabase as fault:
                log.error("The daily backup failed: %s", fault)
                self._backup_trouble = str(fault)
            self._stopped.wait(BACKUP_LOOK)

    async def _report(self) -> None:
        """From the event loop, so that a bot which hangs falls silent."""
        path, uptime = self._settings.hedgerow_database, self._uptime
        last, written = None, 0.0
        while True:
            report = status.Report(
                uptime.connected,
                not uptime.cannot_save,
                self._backup_trouble,
                self._standing.commands_refused,
                self._standing.quarantined,
                self._alerts.undelivered,
            )
            if report != last or time.monotonic() - written >= status.REPORT_EVERY:
                await asyncio.to_thread(status.write_report, path, report)
                last, written = report, time.monotonic()
                if uptime.cannot_save:
                    await self._try_writing()
            await asyncio.sleep(0.5)

    def _is_well(self) -> bool:
        """A trouble that the owner has heard of may last for days, and must not hide a crash."""
        playing = self._uptime.connected and not self._uptime.cannot_save
        return playing and not self._alerts.undelivered

    async def _watch(self) -> None:
        while True:
            try:
                await self._alerts.note(await self._troubles())
            except Exception:
                log.exception("The look for trouble failed")
                await asyncio.sleep(status.SILENCE)
            await asyncio.sleep(TROUBLE_LOOK)

    async def _troubles(self) -> list[troubles.Trouble]:
        if self._uptime.cannot_save:
            # One write that met another program's lock is not worth a DM.
            await self._try_writing()
        room = await asyncio.to_thread(health.scarce_room, self._settings.hedgerow_database)
        present = {
            troubles.SET_ASIDE: await self._any_set_aside(),
            troubles.DATABASE: self._uptime.cannot_save,
            troubles.DISK: room is not None,
            troubles.BACKUPS: self._backup_trouble is not None,
            troubles.COMMANDS: self._standing.commands_refused is not None,
            troubles.QUARANTINE: self._standing.quarantined,
            troubles.NO_VOLUME: self._off_a_volume,
        }
        return [trouble for trouble, is_there in present.items() if is_there]

    async def _any_set_aside(self) -> bool:
        """As last read, if the disk fails now, so that the owner still hears of that."""
        try:
            self._set_aside = await self._bot.services.storage.read(set_aside.any_open)
        except Exception as fault:
            if not passes(fault):
                raise
        return self._set_aside

    async def _try_writing(self) -> None:
        """An idle bot would not otherwise find out that its disk has been mended."""
        try:
            await self._uptime.write()
        except CannotSave:
            return
        log.info("The database can be written again")
