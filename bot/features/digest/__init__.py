"""The weekly digest, which is posted where the board is."""

from bot.chat.feature import Feature
from bot.features.digest import posts

FEATURE = Feature(
    presses={"digest": posts.switch},
    jobs={posts.DIGEST: posts.post},
    can_wait=[posts.DIGEST],
    on_server=[posts.server_changed],
)
