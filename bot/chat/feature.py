"""What a feature registers."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from discord.app_commands import Command, Group

from bot.chat.messenger import Messenger, Outgoing
from bot.screens.parts import Answer, Form
from bot.tables.mail.notices import Subject
from bot.tables.model.kinds import Kind
from bot.tables.service.services import Served
from bot.tables.service.timers import Outcome
from data.database import Statement

# After its services, it is given the visitor and the control. It answers, or raises Refusal.
Press = Served[Answer]
Sender = Callable[[Messenger, Outgoing[Any]], Awaitable[Outcome | None]]


@dataclass(slots=True)
class Host:
    """What players may be told of the host's settings. It is asked for like a service."""

    backups_kept: int = 0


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
    # The kinds of job that are put off while presses are waiting.
    can_wait: Sequence[str] = ()
    kinds: Sequence[Kind] = ()
    # By a control's verb, for a press that is answered with a form. It has to be quick.
    forms: Mapping[str, Served[Form]] = field(default_factory=dict)
    # The verbs whose press, if made in a DM, counts as made in its table's channel.
    in_the_channel: Sequence[str] = ()
    # `Listeners` says what each of these is given.
    on_finish: Sequence[Served[list[Statement]]] = ()
    on_listing: Sequence[Served[list[Statement]]] = ()
    on_server: Sequence[Served[None]] = ()
    on_member_lost: Sequence[Served[None]] = ()


def joined(features: Sequence[Feature]) -> Feature:
    def together(name: str) -> Any:
        parts = [getattr(feature, name) for feature in features]
        if isinstance(parts[0], Mapping):
            return {key: each for part in parts for key, each in part.items()}
        return [each for part in parts for each in part]

    return Feature(*(together(each.name) for each in fields(Feature)))
