"""A push as a plain Discord message, since a phone shows nothing of one made of components."""

from typing import Any, NamedTuple

import discord
from discord import ui

from bot.chat import sending, views
from bot.screens import parts
from render.language import say
from render.picture import Picture

LONGEST_CONTENT = 2000


class Message(NamedTuple):
    content: str
    embeds: list[discord.Embed]
    view: ui.View
    contents: dict[str, bytes]
    alts: dict[str, str]
    # With any pictures already in words, in text mode.
    push: parts.Push
    text_mode: bool

    async def simpler(self) -> "Message | None":
        screen = views.with_fewer_files(self.push.screen)
        if screen is None:
            return None
        return await message(parts.Push(self.push.sentence, screen), text_mode=self.text_mode)

    def fields(self) -> dict[str, Any]:
        return {"content": self.content, "embeds": self.embeds, "view": self.view}

    def files(self) -> list[discord.File]:
        return [
            sending.file(name, data, self.alts.get(name)) for name, data in self.contents.items()
        ]


async def message(push: parts.Push, *, text_mode: bool = False) -> Message:
    """Its words follow the sentence, and its picture is a file, since some people see no embeds."""
    screen = views.fitted(views.in_words(push.screen) if text_mode else push.screen)
    pictures = {part.filename: part for part in screen if isinstance(part, Picture)}
    contents = {p.filename: p.content for p in screen if isinstance(p, parts.Attachment)}
    contents |= await views.draw(pictures) if pictures else {}
    alts = {name: picture.alt for name, picture in pictures.items()}
    words = parts.lines(push.sentence, *(part for part in screen if isinstance(part, str)))
    content, rest = _divided(words)
    embeds = [discord.Embed(description=rest)] if rest else []
    view = _rows(screen, text_mode)
    return Message(
        content, embeds, view, contents, alts, parts.Push(push.sentence, screen), text_mode
    )


def _divided(words: str) -> tuple[str, str]:
    """What a plain message has room for, and the rest. Pictures in words can be that long."""
    if len(words) <= LONGEST_CONTENT:
        return words, ""
    note = f"-# {say('If no more shows below, open the game from `/hedgerow`.')}"
    first = words[: LONGEST_CONTENT - len(note)].rpartition("\n")[0]
    return parts.lines(first, note), words[len(first) :].strip()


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
