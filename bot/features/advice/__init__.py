"""The expert's word: a hint, and the review of a game."""

from bot.chat.feature import Feature
from bot.features.advice import actions

FEATURE = Feature(presses={"hint": actions.hint, "review": actions.review})
