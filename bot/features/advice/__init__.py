"""The expert's word: a hint, the review of a game, and a turn to retry."""

from bot.chat.feature import Feature
from bot.features.advice import actions, reviews
from bot.features.advice.retries import RetryTable

FEATURE = Feature(
    kinds=[RetryTable()],
    presses={
        "hint": actions.hint,
        "review": reviews.review,
        "better": reviews.better,
        "retry": reviews.retry,
    },
)
