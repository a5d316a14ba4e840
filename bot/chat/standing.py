"""What Discord refuses the bot as a whole, for its host to hear of."""

from dataclasses import dataclass

QUARANTINED = (
    "Discord has taken the bot for a spammer (20026), and refused its last DM to somebody new. "
    "Until one gets through, they are mentioned instead. Appeal at https://dis.gd/report."
)


@dataclass(slots=True)
class Standing:
    # Why the slash commands could not be registered, until they have been.
    commands_refused: str | None = None
    # Whether Discord has taken the bot for a spammer, until a first DM gets through again.
    quarantined: bool = False
