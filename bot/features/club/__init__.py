"""What a club remembers: records, rivalries and rosettes. Other features show them."""

from bot.chat.feature import Feature
from bot.features.club import judging

FEATURE = Feature(
    on_finish=[judging.finished], jobs={judging.JUDGE: judging.catch_up}, can_wait=[judging.JUDGE]
)
