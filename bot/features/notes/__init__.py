"""A player's private note on a game."""

from bot.chat.feature import Feature
from bot.features.notes import actions

FEATURE = Feature(
    forms={"note": actions.ask}, presses={"note": actions.not_asked, "write-note": actions.write}
)
