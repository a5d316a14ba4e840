"""What a hosted bot does beside playing: its daily backup, and its report for `hedgerow status`."""

import asyncio
import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from bot.chat.standing import Standing
from bot.host import status
from bot.host.settings import Settings
from bot.tables.service.uptime import Uptime
from data import backups
from data.database import CannotSave
from data.files import UnusableDatabase

log = logging.getLogger(__name__)

# Seconds between looks at whether today's backup is there, and old copies are gone.
BACKUP_LOOK = 3600


class Upkeep:
    def __init__(self, settings: Settings, uptime: Uptime, standing: Standing) -> None:
        self._settings, self._uptime, self._standing = settings, uptime, standing
        self._stopped = threading.Event()
        self._backup_trouble: str | None = None

    @contextmanager
    def going(self) -> Iterator[None]:
        # A daemon, so that a long backup does not hold up stopping.
        threading.Thread(target=self._back_up_daily, daemon=True).start()
        reporting = asyncio.create_task(self._report())
        try:
            yield
        finally:
            self._stopped.set()
            reporting.cancel()

    def _back_up_daily(self) -> None:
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
            )
            if report != last or time.monotonic() - written >= status.REPORT_EVERY:
                await asyncio.to_thread(status.write_report, path, report)
                last, written = report, time.monotonic()
                if uptime.cannot_save:
                    await self._try_writing()
            await asyncio.sleep(0.5)

    async def _try_writing(self) -> None:
        """An idle bot would not otherwise find out that its disk has been mended."""
        try:
            await self._uptime.write()
        except CannotSave:
            return
        log.info("The database can be written again")
