"""A table's own thread, and the line in the parent channel from which it starts."""

from bot.chat.feature import Feature
from bot.features.threads import posts
from bot.tables.mail.notices import IntoThread, Line, NameRefused, NewThread, ThreadName

FEATURE = Feature(
    notices={
        NewThread: posts.make_thread,
        Line: posts.update_line,
        ThreadName: posts.rename,
        IntoThread: posts.add_player,
        NameRefused: posts.name_refused,
    }
)
