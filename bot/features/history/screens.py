"""The history's screens."""

from collections.abc import Sequence

from bot.features.stats.screens import tier_name
from bot.games import GAMES
from bot.screens.game import advisor_of, game_of
from bot.screens.kinds import ShownKind
from bot.screens.movers import holder, mover_of
from bot.screens.names import isolated, name_in, named, names_of
from bot.screens.parts import Button, Control, Entry, Menu, Option, Row, Screen, rows
from bot.screens.posting import GARDEN, TIMELAPSE, post_buttons
from bot.screens.table_parts import back_to_game, record_file, shared_control, titled
from bot.screens.timelapse import timelapse_of
from bot.tables.model import verdict
from bot.tables.model.table import Table
from data.rows import Result, TableRow
from render.language import listed, points, say, say_plural, translated
from render.podium import Names

GAMES_ON_A_PAGE = 8


def games(entries: Sequence[Entry], user_id: int, page: int, *, more: bool) -> Screen:
    if not entries:
        return [say("There is no finished game here yet. `/hedgerow` begins one.")]
    turning = [
        Button(label, Control("history", value=f"{user_id} {to}"))
        for label, to, there in ((say("Newer"), page - 1, page > 0), (say("Older"), page + 1, more))
        if there
    ]
    return [f"### {say('Finished games')}", *entries, *rows(turning)]


def entry(result: Result, row: TableRow, kind: ShownKind, now: int, *, own: bool = False) -> Entry:
    game = GAMES[result.game]
    if result.score is None:
        facts = [say("left the game")]
    elif result.took_over:
        facts = [points(result.score), say("substitute")]
    elif result.seats == 1:
        facts = [points(result.score), tier_name(game, result.tier) if result.tier else say("solo")]
    elif result.won:
        facts = [points(result.score), say("🏆 first of {all}", all=result.seats)]
    else:
        place = say("number {place} of {all}", place=result.place, all=result.seats)
        facts = [points(result.score), place]
    facts += ["💡"] if result.hinted else []
    title = kind.title() or translated(game.title)
    heading = (f"**{title}**", named(name_in(row, kind)), f"<t:{result.finished_at}:D>")
    text = f"{' · '.join(filter(None, heading))}\n{' · '.join(facts)}"
    if now < kind.secret_until(row) and not own:
        return Entry(text, Button(say("Opens tomorrow"), Control("round", row.id), disabled=True))
    return Entry(text, Button(say("Open"), Control("round", row.id, shared=True)))


def _control(table: Table, verb: str, round_: int, seat: int) -> Control:
    return Control(verb, table.row.id, value=f"{round_} {seat}")


def _names_in(table: Table, round_: int) -> Names:
    """Each seat's holder as it made its last move of that round."""
    names, moves = names_of(table), [move for move in table.moves if move.round == round_]
    last = {move.seat: move.number for move in moves}
    then = (holder(names, seat, last.get(seat, moves[-1].number)) for seat in range(len(names)))
    return Names((each.name for each in then), verdict.unplaced(table))


def _played_by(table: Table, round_: int, seat: int) -> str:
    """Empty, if the garden's name says it all."""
    names = names_of(table)
    moves = [move for move in table.moves if (move.round, move.seat) == (round_, seat)]
    movers = dict.fromkeys(mover_of(names, move) for move in moves)
    if len(movers) < 2 and not any(each.stand_in for each in movers):
        return ""
    who = listed(each.midway(named) for each in movers)
    return "-# " + say_plural(
        "In this round, {names} played this garden.",
        "In this round, {names} played this garden.",
        len(movers),
        names=who,
    )


def round_(table: Table, number: int, seat: int, viewer: int | None = None) -> Screen:
    game, rounds, names = game_of(table), table.rounds(), _names_in(table, number)
    view, first, last = (
        table.rules.view(rounds[number], None),
        min(rounds),
        table.last_finished_round,
    )
    assert last is not None
    # No two controls of a message may be alike, so each has a number of its own.
    steps = [
        Button(label, Control("round", table.row.id, decision, f"{to} {seat}"), disabled=off)
        for label, decision, to, off in (
            (say("First"), "0", first, number == first),
            (say("Earlier"), "1", number - 1, number == first),
            (say("Later"), "2", number + 1, number == last),
            (say("Last"), "3", last, number == last),
        )
    ]
    gardens = [
        Option(isolated(name), _control(table, "round", number, n), points(result.score), n == seat)
        for n, (name, result) in enumerate(zip(names, game.results(view), strict=True))
    ]
    more = [back_to_game(table.row.id)] if table.playing and table.seat_of(viewer) else []
    more.append(Button(say("Log"), Control("log", table.row.id)))
    # The record and the review would give the deal away.
    if table.finished and not table.sealed:
        more.append(
            Button(say("Time-lapse"), _control(table, "timelapse", number, seat), "primary")
        )
        more += (
            [Button(say("Review"), shared_control(table, "review"))] if advisor_of(table) else []
        )
    if own := table.seat_of(viewer):
        moves = sum(move.round <= number for move in table.moves)
        more += post_buttons(table, own, GARDEN, moves) if own.number == seat else []
    title = say("{game} · after round {number} of {all}", game=game.title, number=number, all=last)
    if not table.finished:
        title = say("{game} · after round {number}", game=game.title, number=number)
    screen: Screen = [
        f"### {title}",
        game.garden(view, names, seat),
        _played_by(table, number, seat),
        Row(steps),
        Menu(say("Whose garden?"), gardens) if len(gardens) > 1 else "",
        Row(more),
        "" if table.sealed else record_file(table),
    ]
    return titled(table, screen)


def growing(table: Table, seat: int, viewer: int) -> Screen:
    last = table.moves[-1].round
    own = table.seat_of(viewer)
    return [
        timelapse_of(table, seat),
        Row(
            [
                Button(say("Again"), _control(table, "timelapse", last, seat), "primary"),
                Button(say("Round by round"), _control(table, "round", last, seat)),
                *post_buttons(table, own if own is table.seats[seat] else None, TIMELAPSE),
            ]
        ),
    ]
