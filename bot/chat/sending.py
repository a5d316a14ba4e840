"""Views and files that are only sent, and whose memory is free as soon as they have been.

As discord.py leaves them, each refers to itself, and waits for the collector with all its pictures.
"""

import io

import discord
from discord.ui.view import BaseView


class _Contents(io.BytesIO):
    def close(self) -> None:
        """The request that reads it may be made again."""

    def __setattr__(self, name: str, value: object) -> None:
        """discord.py would store its `close` on it."""


def file(name: str, contents: bytes, description: str | None = None) -> discord.File:
    return discord.File(_Contents(contents), name, description=description)


def finish(view: BaseView) -> None:
    """Presses are routed by their custom_id alone, and a stopped view is never stored."""
    view.stop()
    for item in view.walk_children():
        item._view = item._parent = None
