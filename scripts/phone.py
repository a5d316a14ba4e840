"""Screens as a phone shows them: in SimCord's page, 400 px wide, in Chromium."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import discord
import simcord
from playwright.async_api import async_playwright

from bot.chat import views
from bot.screens.parts import Screen
from render.picture import Picture
from scripts.demo_page import BROWSER, OFFLINE

# The page draws its messages again and again, and shows a picture's words until it has loaded.
_HEIGHTS = """([id, pictures]) => {
    const message = document.querySelector(`.channel-message[data-message-id="${id}"]`);
    const body = message?.querySelector(".message-components");
    body?.scrollIntoView();
    const images = [...body?.querySelectorAll("img") ?? []];
    if (images.filter(image => image.complete && image.naturalWidth).length < pictures) return null;
    const whole = body.getBoundingClientRect();
    const first = body.querySelector("img, h1, h2, h3, blockquote").getBoundingClientRect();
    return [Math.round(whole.bottom - first.top), Math.round(whole.height)];
}"""
# The page shows only so many of a channel's messages.
_AT_ONCE = 25


class Height(NamedTuple):
    # In pixels, from the picture, instruction or lesson, whichever is first, to the last control.
    step: int
    # With the table's name and any news, which stand above those.
    whole: int


async def heights(screens: Mapping[str, Screen], pictures: Path | None = None) -> dict[str, Height]:
    """`pictures` gets a PNG of each screen."""
    client = discord.Client(intents=discord.Intents(guilds=True))
    found: dict[str, Height] = {}
    async with simcord.run(client) as env, async_playwright() as playwright:
        guild = env.create_guild()
        viewer = guild.add_member(env.create_user("Wren"))
        browser = await playwright.chromium.launch(executable_path=BROWSER, args=OFFLINE)
        for start in range(0, len(screens), _AT_ONCE):
            channel, sent = guild.create_text_channel("garden"), {}
            for name in list(screens)[start : start + _AT_ONCE]:
                message = await views.message(screens[name])
                there = client.get_partial_messageable(channel.id)
                sent[name] = (await there.send(view=message.view, files=message.files())).id
            await env.settle()
            async with env.preview(channel, viewers=[viewer], layout="channel") as preview:
                page = await browser.new_page(viewport={"width": 400, "height": 1400})
                await page.goto(preview.url)
                await page.wait_for_function("() => window.simcordPreview?.ready")
                for name, message_id in sent.items():
                    count = sum(isinstance(part, Picture) for part in screens[name])
                    measured = await page.wait_for_function(_HEIGHTS, arg=[str(message_id), count])
                    found[name] = Height(*await measured.json_value())
                    if pictures:
                        message_ = page.locator(f'.channel-message[data-message-id="{message_id}"]')
                        body = message_.locator(".message-components")
                        await body.screenshot(path=pictures / f"{name}.png")
                await page.close()
    return found
