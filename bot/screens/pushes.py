"""The messages that make a phone buzz. It may show no more than the first sentence."""

from collections.abc import Sequence

from bot.runtime.times import DAY, HOUR, MINUTE
from bot.screens.game import game_of
from bot.screens.names import has_own_thread, named, table_name
from bot.screens.panel import panel
from bot.screens.parts import ROWS_IN_A_PUSH, Button, Control, Menu, Push, Row, Screen, rows, still
from bot.tables.mail import threads
from bot.tables.model.table import Table
from data.club import Rivalry
from render.language import say, say_plural


def _sentence(table: Table, news: str) -> str:
    """A phone's notification resolves no link, so the table is named in plain words."""
    row, game = table.row, game_of(table).title
    if row.guild_id is None or not table.kind.has_channel:
        return say("{game}: {news}.", game=named(row.name) or game, news=news)
    channel = f"#{named(row.channel_name.removeprefix('#'))}"
    where = f"{channel} ({named(row.server_name)})" if row.server_name else channel
    if (name := named(table_name(table))) and not has_own_thread(table):
        if row.line_id and row.server_name and not threads.awaited(table):
            # Its thread has the same name, in the server's language.
            where = named(row.server_name)
        return say(
            "{game} at {table} in {where}: {news}.", game=game, table=name, where=where, news=news
        )
    return say("{game} in {where}: {news}.", game=game, where=where, news=news)


def by_dm(
    table: Table,
    user_id: int,
    news: str,
    buttons: Sequence[Button] = (),
    rivals: Rivalry | None = None,
) -> Push:
    """The person's panel, with these buttons in plain sight."""
    screen = still(panel(table, user_id, rivals=rivals))
    offered = [each.control for part in screen if isinstance(part, Row) for each in part.buttons]
    whole: Screen = [*screen, *rows([each for each in buttons if each.control not in offered])]
    if sum(isinstance(part, Row | Menu) for part in whole) > ROWS_IN_A_PUSH:
        play = Button(say("Play"), Control("play", table.row.id), "success")
        whole = [part for part in screen if not isinstance(part, Row | Menu)]
        whole += [f"-# {say('**Play** brings up the buttons.')}", Row([play, *buttons])]
    return Push(_sentence(table, news), whole)


def by_mention(table: Table, user_id: int, news: str, buttons: Sequence[Button]) -> Push:
    return Push(f"<@{user_id}> {_sentence(table, news)}", [Row(buttons)] if buttons else [])


def time_left(seconds: int) -> str:
    """Rounded to the nearest, as Discord rounds the deadline that stands below it."""
    if seconds >= 2 * DAY:
        return say_plural("{count} day", "{count} days", (seconds + DAY // 2) // DAY)
    if seconds >= 3 * HOUR // 2:
        return say_plural("{count} hour", "{count} hours", (seconds + HOUR // 2) // HOUR)
    minutes = (seconds + MINUTE // 2) // MINUTE
    return say_plural("{count} minute", "{count} minutes", max(minutes, 1))
