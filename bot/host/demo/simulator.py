"""All that the demo needs of SimCord's private parts. pyproject.toml pins its minor version."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import Context
from typing import Any

import simcord
from simcord.preview import Preview

Viewer = simcord.MemberActor | simcord.UserHandle

# Seconds. A shorter timer is a pause within some piece of work, which has to end by itself.
BRIEF = 0.5
# Seconds. While its clock is moved, SimCord would look at a nearly due timer again without a pause.
PAUSE = 0.01


class Env(simcord.Env):
    """A simulated Discord in which the bot's alarms ring only when its clock is moved.

    SimCord also sets each alarm on the real clock, and a press then waits for every alarm that
    is nearer than `settle_timeout`.
    """

    def _schedule_timer(
        self, record: Any, callback: Any, args: tuple[Any, ...], schedule_context: Context | None
    ) -> None:
        if record.when - self.backend.clock.elapsed >= BRIEF:
            return
        runtime: Any = self._runtime
        on_time = runtime.call_at

        def call_at(when: float, *rest: Any, **named: Any) -> Any:
            return on_time(when + PAUSE if self._advancing else when, *rest, **named)

        # SimCord keeps the function that it finds here for each later look at this timer.
        runtime.call_at = call_at
        try:
            super()._schedule_timer(record, callback, args, schedule_context)
        finally:
            runtime.call_at = on_time


class Pages:
    """The browser's pages. SimCord ties them to one channel, and redraws them only on a press."""

    def __init__(self, preview: Preview) -> None:
        self._preview = preview
        # Each page's messages, as it last drew them.
        self._drawn: dict[str, dict[str, str]] = {}
        # What a page's latest redrawings did: the revisions before and after, and what changed.
        self._redrawn: dict[str, deque[tuple[int, int, set[str]]]] = {}
        self._pressing = False

    def move(self, channel: simcord.ChannelHandle, viewer: Viewer) -> None:
        preview = self._preview
        preview.channel, preview.viewers = channel, (viewer,)
        self._drawn.clear()
        self._redrawn.clear()
        preview._advance_presentation_time()
        for page in list(preview._pages.values()):
            preview._redact_page_receipts(page)
            preview._clear_page_assets(page)
            page.channel_id, page.viewer = channel.id, viewer
            page.target_id = page.window_end_id = page.modal = page.modal_handle = None
            preview._publish(page, reason="navigation")

    def catch_up(self, page_id: str, now: dict[str, str]) -> int | None:
        """Redraw a page if its messages have changed, and return its revision."""
        page = self._preview._pages.get(page_id)
        on_its_way = self._pressing and self._preview._active_action is None
        if page is None or on_its_way:
            return None
        drawn = self._drawn.get(page_id, {})
        if now != drawn:
            self._drawn[page_id], before = now, page.revision
            self._preview._advance_presentation_time()
            self._preview._publish(page, reason="refresh")
            changed = {each for each in drawn | now if drawn.get(each) != now.get(each)}
            self._redrawn.setdefault(page_id, deque(maxlen=8)).append(
                (before, page.revision, changed)
            )
        return page.revision

    @contextmanager
    def pressing(self, page_id: str, action: dict[str, Any]) -> Iterator[None]:
        """SimCord drops a press that crosses a redrawing, even one of some other message."""
        for before, after, changed in self._redrawn.get(page_id, ()):
            untouched = str(action.get("target_id")) not in changed
            if untouched and action.get("published_revision") == before:
                action["published_revision"] = after
        self._pressing = True
        try:
            yield
        finally:
            self._pressing = False
