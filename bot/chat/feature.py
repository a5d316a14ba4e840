"""What a feature registers."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from discord.app_commands import Command, Group

from bot.chat.messenger import Messenger, Outgoing
from bot.screens.parts import Answer, Control, Form
from bot.tables.notices import Subject
from bot.tables.table import Refusal, Table, Visitor
from bot.tables.tables import Tables
from bot.tables.timers import Outcome
from data.database import Statement
from render.language import say

# It returns its private answer, or raises Refusal.
Press = Callable[[Tables, Visitor, Control], Awaitable[Answer]]
Sender = Callable[[Messenger, Outgoing[Any]], Awaitable[Outcome | None]]


@dataclass(frozen=True, slots=True)
class Feature:
    # The subcommands of `/garden`, and those that stand by themselves.
    garden: Sequence[Command[Any, ..., None]] = ()
    commands: Sequence[Command[Any, ..., None] | Group] = ()
    # By a control's verb. Old buttons stay in Discord, so no verb is ever removed.
    presses: Mapping[str, Press] = field(default_factory=dict)
    notices: Mapping[type[Subject], Sender] = field(default_factory=dict)
    # By a job's kind. Each is given the job's key, and tells when to run again, if ever.
    jobs: Mapping[str, Callable[[Messenger, int], Awaitable[int | None]]] = field(
        default_factory=dict
    )
    on_finish: Sequence[Callable[[Table], Awaitable[list[Statement]]]] = ()
    # By a control's verb, for a press that is answered with a form. It has to be quick.
    forms: Mapping[str, Callable[[Tables, Visitor, Control], Awaitable[Form]]] = field(
        default_factory=dict
    )
    # The verbs whose press, if made in a DM, counts as made in its table's channel.
    in_the_channel: Sequence[str] = ()
    # Like `on_finish`, for whenever a list of a server's tables would show one differently.
    on_listing: Sequence[Callable[[Tables, Table], Awaitable[list[Statement]]]] = ()

    # They are given a server in which the bot may now do more, or less: its permissions or
    # channels have changed, or the bot has left it, joined it or started.
    on_server: Sequence[Callable[[Tables, int], Awaitable[None]]] = ()
    # They are given a server, and somebody who has turned out to have left it.
    on_member_lost: Sequence[Callable[[Tables, int, int], Awaitable[None]]] = ()

    async def press(self, tables: Tables, visitor: Visitor, control: Control | None) -> Answer:
        if control is None or control.verb not in self.presses:
            raise Refusal(say("I do not know that button. `/garden games` lists your games."))
        return await self.presses[control.verb](tables, visitor, control)


def joined(features: Sequence[Feature]) -> Feature:
    return Feature(
        [each for feature in features for each in feature.garden],
        [each for feature in features for each in feature.commands],
        {key: each for feature in features for key, each in feature.presses.items()},
        {key: each for feature in features for key, each in feature.notices.items()},
        {key: each for feature in features for key, each in feature.jobs.items()},
        [each for feature in features for each in feature.on_finish],
        {key: each for feature in features for key, each in feature.forms.items()},
        [each for feature in features for each in feature.in_the_channel],
        [each for feature in features for each in feature.on_listing],
        [each for feature in features for each in feature.on_server],
        [each for feature in features for each in feature.on_member_lost],
    )
