"""`hedgerow demo` as a process of its own, and its page in Chromium."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from playwright.sync_api import Page, TimeoutError, ViewportSize, sync_playwright

BROWSER = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
PHONE: ViewportSize = {"width": 400, "height": 900}
_OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class DemoPage:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.timeline = page.locator("#channel-timeline")

    def settled(self) -> None:
        self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )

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
        option = self.page.get_by_role("option", name=label).first
        # The page closes an open menu when a late picture makes it draw the message again.
        for _ in range(8):
            with suppress(TimeoutError):
                if not option.is_visible():
                    self.timeline.get_by_role("combobox").last.click()
                option.click(timeout=2000)
                break
        else:
            raise LookupError(f"No menu offers {label!r}")
        self.settled()

    def shows(self, text: str) -> bool:
        return self.timeline.get_by_text(text).count() > 0


@contextmanager
def demo_page(size: ViewportSize = PHONE, scale: int = 1) -> Iterator[DemoPage]:
    command = [sys.executable, "-c", "from bot.cli import app; app()", "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            assert demo.stdout is not None
            address = demo.stdout.readline().split()[-1]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=BROWSER, args=_OFFLINE)
                page = browser.new_page(viewport=size, device_scale_factor=scale)
                page.goto(address)
                opened = DemoPage(page)
                opened.settled()
                yield opened
        finally:
            demo.terminate()
