"""The daily garden's result, its card, and its board."""

from collections.abc import Sequence

from bot.features.daily.comparing import Comparison
from bot.features.daily.days import closes, date
from bot.features.stats.screens import RANKS_SHOWN
from bot.screens.game import game_of
from bot.screens.names import bold, told_apart
from bot.screens.parts import Button, Control, Row, Screen, lines, rows, when
from bot.screens.table_parts import afterwards, shared_control
from bot.tables.model.table import Table
from data.dailies import Entry
from engine.phrases import phrase
from render.cards import Rank, ranking_card, result_card
from render.language import points, say, say_plural, translated

# Its key among the leaderboards.
BOARD = "daily"
WELCOME = phrase(
    "🌅 **The daily garden.** Everybody has this deal today, with one attempt and no hints."
)


def finished(table: Table, compared: Comparison, page: str, *, may_share: bool) -> Screen:
    seat, day, expert = table.seats[0], table.row.day or 0, compared.expert_score
    text = [f"### 🌅 {say('The daily garden, {date}', date=date(day))}"]
    if own := next((each for each in compared.board if each.user_id == seat.user_id), None):
        text.append(
            say(
                "You are number **{place} of {all}** in this server.",
                place=own.place,
                all=len(compared.board),
            )
        )
    elif table.sealed:
        text.append(say("Give `/garden daily` in a server today to join its board."))
    text += [
        say_plural(
            "🔥 Your streak is **{count} day**.",
            "🔥 Your streak is **{count} days**.",
            compared.streak,
        )
        if compared.ranked
        else say("You finished after its day was over, so it is unranked."),
        say("🤖 The expert is still playing this deal.")
        if expert is None
        else say("🤖 The expert scored **{score}** on this deal.", score=expert),
    ]
    if table.sealed:
        opens = when(closes(day))
        note = say("The record and the review open {when}, with the next garden.", when=opens)
        text.append(f"-# {note}")
    sharing = [
        Button(say("Share"), shared_control(table, "share"), "success"),
        Button(say("The day's board"), Control("board", value=f"{BOARD} {day}", shared=True)),
    ]
    return [
        *game_of(table).standings(table.view(seat), table.names, page),
        lines(*text),
        *rows([*(sharing if may_share else []), *afterwards(table, on_a_panel=True)]),
    ]


def _play() -> Row:
    return Row([Button(say("Play today's garden"), Control("daily", shared=True), "success")])


def card(table: Table, compared: Comparison) -> Screen:
    (result,), name = table.play.results(table.view()), table.names[0]
    day, streak = (
        date(table.row.day or 0),
        say_plural("{count} day", "{count} days", compared.streak),
    )
    facts = {
        say("Tier"): translated(result.tier) if result.tier else say("None", context="tier"),
        say("Streak"): streak if compared.ranked else say("Unranked"),
    }
    if compared.expert_score is not None:
        facts[say("The expert")] = str(compared.expert_score)
    scored = say(
        "{name} scored {points} in the daily garden of {date}.",
        name=bold(name),
        points=points(result.score),
        date=day,
    )
    return [result_card(day, name, result.score, facts), scored, _play()]


def board(day: int, entries: Sequence[Entry], viewer: int | None = None) -> Screen:
    shown = [each for i, each in enumerate(entries) if i < RANKS_SHOWN or each.user_id == viewer]
    names = zip(shown, told_apart([each.name for each in shown]), strict=True)
    ranks = [Rank(e.place, name, "", e.score, e.user_id == viewer) for e, name in names]
    empty = say("Nobody has finished it yet.")
    return [ranking_card(say("The daily garden"), date(day), ranks, empty)]


def podium(day: int, entries: Sequence[Entry]) -> Screen:
    played = say_plural(
        "🌅 Yesterday's daily garden had {count} gardener.",
        "🌅 Yesterday's daily garden had {count} gardeners.",
        len(entries),
    )
    return [*board(day, [each for each in entries if each.place <= 3]), played, _play()]
