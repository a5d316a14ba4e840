"""Words get through where Discord refuses a picture or a file."""

from collections.abc import Awaitable, Callable
from typing import Protocol, Self, TypeVar

import discord

from bot.chat import faults, reasons

WITH_FILES = "A message with a picture or file was refused, and is tried without"


class Simplified(Protocol):
    async def simpler(self) -> Self | None: ...


Message = TypeVar("Message", bound=Simplified)
Result = TypeVar("Result")


async def or_in_words(send: Callable[[Message], Awaitable[Result]], message: Message) -> Result:
    while True:
        try:
            return await send(message)
        except discord.HTTPException as fault:
            simpler = await message.simpler() if faults.may_be_for_a_file(fault) else None
            if simpler is None:
                raise
            reasons.note(WITH_FILES, fault)
            message = simpler
