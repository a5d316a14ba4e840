"""Inviting people to a table, removing them from its lobby, and telling of open tables."""

from bot.chat.feature import Feature
from bot.features.invitations import actions, news
from bot.tables.flow.guests import Invited, Removed, TableOpen

FEATURE = Feature(
    presses={
        "guests": actions.guests_pressed,
        "invite": actions.invite,
        "decline": actions.decline,
        "remove": actions.remove,
        "watch": actions.watch,
    },
    notices={Invited: news.invited, Removed: news.removed, TableOpen: news.table_open},
)
