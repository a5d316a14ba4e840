"""A table's own thread, and in the parent channel its line and its result card."""

from bot.chat.feature import Feature
from bot.features.threads import posts
from bot.tables.mail.notices import IntoThread, Line, NameRefused, NewThread, ResultCard, ThreadName

FEATURE = Feature(
    notices={
        NewThread: posts.make_thread,
        Line: posts.update_line,
        ResultCard: posts.post_result_card,
        ThreadName: posts.rename,
        IntoThread: posts.add_player,
        NameRefused: posts.name_refused,
    }
)
