"""A push as a plain Discord message, since a phone shows nothing of one made of components."""

from typing import Any, NamedTuple

import discord
from discord import ui

from bot.chat import sending, views
from bot.screens import parts
from render.picture import Picture


class Message(NamedTuple):
    content: str
    embeds: list[discord.Embed]
    view: ui.View
    contents: dict[str, bytes]
    alts: dict[str, str]
    # With any pictures already in words, in text mode.
    screen: parts.Screen
    text_mode: bool

    async def simpler(self) -> "Message | None":
        screen = views.with_fewer_files(self.screen)
        if screen is None:
            return None
        return await message(parts.Push(self.content, screen), text_mode=self.text_mode)

    def fields(self) -> dict[str, Any]:
        return {"content": self.content, "embeds": self.embeds, "view": self.view}

    def files(self) -> list[discord.File]:
        return [
            sending.file(name, data, self.alts.get(name)) for name, data in self.contents.items()
        ]


async def message(push: parts.Push, *, text_mode: bool = False) -> Message:
    """Its texts and pictures are embeds, which keep their order and their full width."""
    screen = views.fitted(views.in_words(push.screen) if text_mode else push.screen)
    embeds: list[discord.Embed] = []
    pictures: dict[str, Picture] = {}
    contents: dict[str, bytes] = {}
    if sum(isinstance(part, Picture) for part in screen) == 1:
        # One embed is less tall than two.
        screen = sorted(screen, key=lambda part: not isinstance(part, str))
    for part in screen:
        if isinstance(part, str | Picture) and part != "":
            # An embed has its text above its picture.
            if not embeds or embeds[-1].image.url:
                embeds.append(discord.Embed())
            if isinstance(part, str):
                embeds[-1].description = parts.lines(embeds[-1].description, part)
            else:
                pictures[part.filename] = part
                embeds[-1].set_image(url=f"attachment://{part.filename}")
        elif isinstance(part, parts.Attachment):
            contents[part.filename] = part.content
    contents |= await views.draw(pictures) if pictures else {}
    alts = {name: picture.alt for name, picture in pictures.items()}
    return Message(
        push.sentence, embeds, _rows(screen, text_mode), contents, alts, screen, text_mode
    )


def _rows(screen: parts.Screen, text_mode: bool) -> ui.View:
    view = ui.View(timeout=None)
    for row, part in enumerate(p for p in screen if isinstance(p, parts.Row | parts.Menu)):
        items: list[ui.Item[ui.View]] = (
            [views.button(each, text_mode) for each in part.buttons]
            if isinstance(part, parts.Row)
            else [views.select(part, row, text_mode)]
        )
        for item in items:
            item.row = row
            view.add_item(item)
    sending.finish(view)
    return view
