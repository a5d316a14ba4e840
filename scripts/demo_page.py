"""`hedgerow demo` as a process of its own, and its page in Chromium."""

import json
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Locator, Page, TimeoutError, ViewportSize, sync_playwright
from simcord.components import walk_components

from bot.host.demo.presses import ONWARD
from bot.screens.parts import Control

BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
PHONE: ViewportSize = {"width": 400, "height": 900}
# Seconds.
PATIENCE = 120
# What a panel offers while the turn is somebody else's.
_ASIDE = ("do queue", "do unqueue", "do try", "do untry", "do fold")
_PLANNING = ("do seeds-only", "do save-seeds")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_ASK = """path => fetch(path, {headers: {
    "X-Simcord-Capability": location.hash.slice(1),
    "X-Simcord-Context": window.simcordPreview.contextId,
}}).then(response => response.json())"""
_IDLE = """() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction
    && document.getElementById("demo-bar").ariaBusy === "false\""""


class Offer(NamedTuple):
    """A button that can be pressed, or an option of a menu."""

    control: Control
    # SimCord's name for the button or menu.
    key: str
    in_menu: bool

    @property
    def message(self) -> int:
        return int(self.key.split(":")[1])

    @property
    def name(self) -> str:
        """The verb and the value, such as "join" or "do plant 2-3"."""
        return f"{self.control.verb} {self.control.value}".strip()


class DemoPage:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.timeline = page.locator("#channel-timeline")

    def state(self) -> Any:
        """What the bar shows: `now`, `held`, `seat`, `place`, and `places` with their marks."""
        return self.page.evaluate(_ASK, "/api/demo")

    def settled(self) -> None:
        """Wait until the other seats have played, and the page shows all that came of it."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            self.page.wait_for_function(_IDLE, timeout=PATIENCE * 1000, polling=50)
            state = self.state()
            shown = self.page.evaluate("window.simcordPreview.publishedRevision")
            if not state["busy"] and shown == state["revision"] and self.page.evaluate(_IDLE):
                return
            self.page.wait_for_timeout(50)
        raise TimeoutError("The demo did not come to rest")

    def go(self, place: str) -> None:
        """Open "DMs", or a channel or thread by its name."""
        self._in_places(self.page.locator(f"#demo-list [data-name={json.dumps(place)}]"))

    def set_up_games(self) -> None:
        self._in_places(self.page.locator("#demo-set-up"))

    def _in_places(self, button: Locator) -> None:
        if not self.page.locator("#demo-places").is_visible():
            self.page.locator("#demo-menu").click()
        button.click()
        self.settled()

    def view_as(self, seat: str) -> None:
        self.page.locator("#demo-seat").select_option(seat)
        self.settled()

    def pass_time(self, *, days: int = 0, hours: int = 0) -> None:
        for button in ["#demo-day"] * days + ["#demo-hour"] * hours:
            self.page.locator(button).click()
            self.settled()

    def offers(self, name: str = "", table: int | None = None) -> list[Offer]:
        """The controls whose names begin so, from the newest message back."""
        snapshot = self.page.evaluate(_ASK, "/api/state")
        return [
            offer
            for message in reversed(snapshot["timeline"])
            for offer in _offers(snapshot["messages"][message]["components"])
            if offer.name.startswith(name) and table in (None, offer.control.table)
        ]

    def use(self, control: str | Offer, table: int | None = None) -> None:
        """Press or choose a control, or the first that `offers` finds by that name."""
        found = [control] if isinstance(control, Offer) else self.offers(control, table)
        if not found:
            raise LookupError(f"Nothing offers {control!r}")
        button = self.timeline.locator(f"button[data-control-key={json.dumps(found[0].key)}]").last
        if found[0].in_menu:
            value = json.dumps(str(found[0].control))
            self._choose(button, self.page.locator(f"[data-value={value}]:visible"))
        else:
            button.click()
        self.settled()

    def take_turn(self, table: int) -> None:
        """Play a turn of either game on the table's newest panel, with its first choices."""
        while offered := self.offers("do ", table):
            newest = [each for each in offered if each.message == offered[0].message]
            newest = [each for each in newest if not each.name.startswith(_ASIDE)]
            if not newest or any(each.name.startswith(_PLANNING) for each in newest):
                break
            names = (f"do {start}" for start in (*ONWARD, ""))
            offer = next(each for name in names for each in newest if each.name.startswith(name))
            self.use(offer)
            if offer.name.startswith(("do water", "do end")):
                return
        raise LookupError(f"No panel here has a turn at table {table}")

    def screenshot(self, path: str | Path) -> None:
        self.page.mouse.move(0, 0)
        # The bar is drawn twice a second.
        self.page.wait_for_timeout(600)
        self.page.screenshot(path=path)

    def command(self, name: str) -> None:
        composer = self.page.locator("#channel-composer-input")
        composer.fill(f"/{name}")
        composer.press("Enter")
        self.page.get_by_role("button", name=re.compile("^(Run|Send)")).last.click()
        self.settled()

    def press(self, label: str | re.Pattern[str]) -> None:
        name = label if isinstance(label, re.Pattern) else re.compile(f"^\\W*{re.escape(label)}")
        self.timeline.get_by_role("button", name=name, disabled=False).last.click()
        self.settled()

    def choose(self, label: str) -> None:
        menu = self.timeline.get_by_role("combobox").last
        self._choose(menu, self.page.get_by_role("option", name=label).first)
        self.settled()

    def _choose(self, menu: Locator, option: Locator) -> None:
        # The page closes an open menu when a late picture makes it draw the message again.
        for _ in range(8):
            with suppress(TimeoutError):
                if not option.is_visible():
                    menu.click()
                option.click(timeout=2000)
                return
        raise LookupError(f"No menu offers {option}")

    def shows(self, text: str) -> bool:
        return self.timeline.get_by_text(text).count() > 0


def _offers(components: Any) -> Iterator[Offer]:
    for part in walk_components(components):
        if "custom_id" in part and not part.get("disabled"):
            options = [each["value"] for each in part.get("options", ())]
            for control in filter(None, map(Control.read, options or [part["custom_id"]])):
                yield Offer(control, part["control_key"], bool(options))


@contextmanager
def demo_page(size: ViewportSize = PHONE, scale: int = 1) -> Iterator[DemoPage]:
    command = [sys.executable, "-c", "from bot.host.cli import app; app()", "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            assert demo.stdout is not None
            address = demo.stdout.readline().split()[-1]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)
                page = browser.new_page(viewport=size, device_scale_factor=scale)
                page.goto(address)
                opened = DemoPage(page)
                opened.settled()
                yield opened
        finally:
            demo.terminate()
