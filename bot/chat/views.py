"""A screen as a Discord message."""

import asyncio
import logging
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.chat import sending
from bot.runtime import workers
from bot.runtime.refusal import Refusal
from bot.screens import parts
from bot.screens.names import escaped
from render.picture import Picture, drawn

log = logging.getLogger(__name__)

MENU = "menu:"
PICKERS = (discord.ComponentType.user_select.value, discord.ComponentType.channel_select.value)
# Seconds. A channel's later messages wait for a summary's animation.
ANIMATION_PATIENCE = 15
_Item = ui.Item[ui.LayoutView]


class Message(NamedTuple):
    view: ui.LayoutView
    contents: dict[str, bytes]
    screen: parts.Screen | None = None
    text_mode: bool = False

    async def simpler(self) -> "Message | None":
        screen = with_fewer_files(self.screen or [])
        return await _message(screen, self.text_mode) if screen else None

    def fields(self) -> dict[str, Any]:
        return {"view": self.view}

    def files(self) -> list[discord.File]:
        """New ones for each attempt, since sending uses them up."""
        return [sending.file(name, data) for name, data in self.contents.items()]


async def message(screen: parts.Screen, *, text_mode: bool = False) -> Message:
    still = parts.still(screen)
    if still != screen and not text_mode and (moving := await in_motion(screen)):
        return moving
    return await _message(in_words(still) if text_mode else still, text_mode)


async def in_motion(screen: parts.Screen) -> Message | None:
    """An animation can be done without, and is when the workers cannot draw it soon."""
    if workers.swamped():
        return None
    try:
        async with asyncio.timeout(ANIMATION_PATIENCE):
            return await _message(screen, text_mode=False)
    except (TimeoutError, Refusal):
        log.info("The workers are busy, so an animation's still is shown")
    except Exception:
        log.exception("An animation failed, so its still is shown")
    return None


async def _message(screen: parts.Screen, text_mode: bool) -> Message:
    view = ui.LayoutView(timeout=None)
    pictures: dict[str, Picture] = {}
    contents: dict[str, bytes] = {}
    for index, part in enumerate(fitted(screen)):
        match part:
            case "" | parts.Shown():
                pass
            case Picture():
                pictures[part.filename] = part
                item = discord.MediaGalleryItem(
                    f"attachment://{part.filename}", description=part.alt
                )
                view.add_item(ui.MediaGallery(item))
            case parts.Attachment():
                contents[part.filename] = part.content
                view.add_item(ui.File(f"attachment://{part.filename}"))
            case _:
                view.add_item(_item(part, index, text_mode))
    sending.finish(view)
    if pictures:
        contents |= await draw(pictures)
    return Message(view, contents, screen, text_mode)


async def draw(pictures: dict[str, Picture]) -> dict[str, bytes]:
    if any(picture.frames for picture in pictures.values()):
        return await workers.run(drawn, pictures)
    # A still takes a few milliseconds, and in a thread it would lose more to taking turns.
    return drawn(pictures)


def in_words(screen: parts.Screen) -> parts.Screen:
    """For listening to: what to do, then each picture under a heading, then the controls."""
    return [
        *(part for part in screen if isinstance(part, str)),
        *(f"### {escaped(part.words)}" for part in screen if isinstance(part, Picture)),
        *(part for part in screen if not isinstance(part, str | Picture)),
    ]


def with_fewer_files(screen: parts.Screen) -> parts.Screen | None:
    """Its pictures in words, or if it has none, without its other files."""
    if any(isinstance(part, Picture) for part in screen):
        return in_words(screen)
    if any(isinstance(part, parts.Attachment) for part in screen):
        return [part.if_refused if isinstance(part, parts.Attachment) else part for part in screen]
    return None


def fitted(screen: parts.Screen) -> parts.Screen:
    """Ten long names and pictures in words can cost the small print, and then the last lines."""
    texts = {index: part.split("\n") for index, part in enumerate(screen) if isinstance(part, str)}

    def too_long() -> bool:
        length = sum(len(line) + 1 for lines in texts.values() for line in lines)
        return length > parts.TEXT_IN_A_MESSAGE

    small = [(lines, line) for lines in texts.values() for line in lines if line.startswith("-# ")]
    for lines, line in sorted(small, key=lambda each: -len(each[1])):
        if too_long():
            lines.remove(line)
    while too_long() and len(longest := max(texts.values(), key=len)) > 1:
        longest[-2:] = ["…"]
    return ["\n".join(texts[i]) if i in texts else part for i, part in enumerate(screen)]


def _picker(part: parts.Picker) -> ui.UserSelect[Any] | ui.ChannelSelect[Any]:
    common: dict[str, Any] = {
        "custom_id": str(part.control),
        "placeholder": _cut(part.placeholder, parts.LONGEST_PLACEHOLDER),
        "max_values": part.most,
    }
    if part.of == "people":
        return ui.UserSelect(**common)
    kinds = [discord.ChannelType.text, discord.ChannelType.news]
    if part.of == "any channels":
        kinds += [discord.ChannelType.forum, discord.ChannelType.voice]
    chosen = [discord.Object(each) for each in part.chosen]
    return ui.ChannelSelect(**common, min_values=0, channel_types=kinds, default_values=chosen)


def _item(
    part: str | parts.Row | parts.Menu | parts.Entry | parts.Picker, index: int, text_mode: bool
) -> _Item:
    match part:
        case parts.Picker():
            return ui.ActionRow(_picker(part))
        case str():
            return ui.TextDisplay(part)
        case parts.Row():
            return ui.ActionRow(*(button(each, text_mode) for each in part.buttons))
        case parts.Entry():
            return ui.Section(part.text, accessory=button(part.button, text_mode))
        case parts.Menu():
            return ui.ActionRow(select(part, index, text_mode))


def select(menu: parts.Menu, index: int, text_mode: bool) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=_cut(_label(option, text_mode), parts.LONGEST_OPTION),
            value=str(option.control),
            description=option.description and _cut(option.description, parts.LONGEST_OPTION),
            default=option.chosen,
            emoji=None if text_mode else option.emoji,
        )
        for option in menu.options
    ]
    placeholder = _cut(menu.placeholder, parts.LONGEST_PLACEHOLDER)
    return ui.Select(custom_id=f"{MENU}{index}", placeholder=placeholder, options=options)


def button(part: parts.Button, text_mode: bool) -> ui.Button[Any]:
    return ui.Button(
        label=_cut(_label(part, text_mode), parts.LONGEST_BUTTON),
        custom_id=str(part.control),
        style=discord.ButtonStyle[part.style],
        disabled=part.disabled,
        emoji=None if text_mode else part.emoji,
    )


def modal(form: parts.Form) -> ui.Modal:
    text: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.paragraph,
        default=form.text or None,
        max_length=form.longest,
        required=False,
    )
    made = ui.Modal(title=_cut(form.title, parts.LONGEST_IN_A_FORM), custom_id=str(form.control))
    made.add_item(ui.Label(text=_cut(form.label, parts.LONGEST_IN_A_FORM), component=text))
    made.stop()
    return made


def _label(part: parts.Button | parts.Option, text_mode: bool) -> str:
    return (part.spoken or part.label).replace(" · ", ", ") if text_mode else part.label


def _cut(text: str, longest: int) -> str:
    """Discord refuses a whole message for one long label, which a translation may bring."""
    return text if len(text) <= longest else f"{text[: longest - 1]}…"
