import os
import re

import pytest

from scripts.demo_page import BROWSER, demo_page


@pytest.mark.skipif(not BROWSER and not os.environ.get("CI"), reason="Chromium is not installed")
def test_a_round_of_the_demo_in_a_browser():
    with demo_page() as demo:
        demo.command("garden new")
        demo.press("Start")
        demo.choose("Nursery")
        demo.press("Confirm")
        while demo.shows("Plant your"):
            demo.press(re.compile(r"^\d·\d"))
        demo.press("Row")
        assert demo.shows("Your pick · round 2 of 12")
        garden = demo.timeline.get_by_role("img", name="Garden of Wren").last
        assert garden.evaluate("image => image.decode().then(() => image.naturalWidth)") == 840
