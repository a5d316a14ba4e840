"""The daily garden's result, its card, and its board."""

from collections.abc import Sequence

from bot.games import game_of
from bot.screens import channel
from bot.screens.names import bold
from bot.screens.parts import Button, Control, Row, Screen, lines, rows, when
from bot.tables.daily import Standing, closes, date
from bot.tables.table import Table
from data.dailies import Entry
from engine.words import counted, points
from render.cards import Rank, ranking_card, result_card

WELCOME = "🌅 **The daily garden.** Everybody has this deal today, with one attempt and no hints."
SHOWN = 10


def finished(table: Table, standing: Standing, page: str, *, may_share: bool) -> Screen:
    seat, day = table.seats[0], table.row.day or 0
    own = next((each for each in standing.board if each.user_id == seat.user_id), None)
    expert = standing.expert_score
    opens = f"-# The record and the review open {when(closes(day))}, with the next garden."
    buttons = [Button("Share", Control("share", table.row.id, shared=True), "success")] * may_share
    buttons += [
        Button("The day's board", Control("board", value=f"daily {day}", shared=True))
    ] * may_share
    return [
        *game_of(table).standings(table.view(seat), table.names, page),
        lines(
            f"### 🌅 The daily garden, {date(day)}",
            own and f"You are number **{own.place} of {len(standing.board)}** in this server.",
            "Give `/garden daily` in a server today to join its board."
            if table.sealed and not own
            else None,
            f"🔥 Your streak is **{counted(standing.streak, 'day')}**."
            if standing.ranked
            else "You finished after its day was over, so it is unranked.",
            "🤖 The expert is still playing this deal."
            if expert is None
            else f"🤖 The expert scored **{expert}** on this deal.",
            opens if table.sealed else None,
        ),
        *rows([*buttons, *channel.afterwards(table)]),
    ]


def _play() -> Row:
    return Row([Button("Play today's garden", Control("daily", shared=True), "success")])


def card(table: Table, standing: Standing) -> Screen:
    (feat,), name, day = table.play.feats(table.view()), table.names[0], date(table.row.day or 0)
    facts = {
        "Tier": feat.tier or "None",
        "Streak": counted(standing.streak, "day") if standing.ranked else "Unranked",
        **({} if standing.expert_score is None else {"The expert": str(standing.expert_score)}),
    }
    return [
        result_card(day, name, feat.score, facts),
        f"{bold(name)} scored {points(feat.score)} in the daily garden of {day}.",
        _play(),
    ]


def board(day: int, entries: Sequence[Entry], viewer: int | None = None) -> Screen:
    shown = [each for i, each in enumerate(entries) if i < SHOWN or each.user_id == viewer]
    ranks = [Rank(e.place, e.name, "", e.score, e.user_id == viewer) for e in shown]
    return [ranking_card("The daily garden", date(day), ranks, "Nobody has finished it yet.")]


def podium(day: int, entries: Sequence[Entry]) -> Screen:
    played = f"🌅 Yesterday's daily garden had {counted(len(entries), 'gardener')}."
    return [*board(day, [each for each in entries if each.place <= 3]), played, _play()]
