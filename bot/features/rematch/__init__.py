"""A new lobby like an old game, to which its players are invited."""

from bot.chat.feature import Feature
from bot.features.rematch import actions, invitations

FEATURE = Feature(
    presses={"rematch": actions.rematch, "next-level": actions.next_level},
    notices={invitations.Invitation: invitations.send},
    in_the_channel=["rematch", "next-level"],
)
