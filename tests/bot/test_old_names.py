"""What was written against release 0.1.0 keeps working."""

from pathlib import Path
from pkgutil import resolve_name
from random import Random

import pytest

from bot.games import GAMES
from data.database import Database
from tests.bot.world import DAY

NAMES = (Path(__file__).parents[1] / "released" / "names-0.1.0.txt").read_text("utf-8")


def test_every_released_name_can_be_imported():
    lines = [line.split() for line in NAMES.splitlines()]
    assert (
        len([resolve_name(f"{module}:{name}") for module, *names in lines for name in names]) > 900
    )


async def test_a_program_that_uses_the_tables_as_released_runs(tmp_path):
    from bot.actions import opening, playing, presses

    from bot.screens import channel, panel
    from bot.screens.parts import Control
    from bot.tables import outbox
    from bot.tables.table import Visitor
    from bot.tables.tables import Tables

    tables = Tables(await Database.open(tmp_path / "old.db"), GAMES, lambda: DAY, Random(1))
    wren = Visitor(5, "Wren", 6, 7, place="#garden")
    try:
        await opening.new(tables, wren, "cottage", {}, DAY)
        (table,) = await tables.of(wren.id)
        assert (table.row.place, wren.place) == ("#garden", "#garden")
        await presses.VERBS["start"](tables, wren, Control("start", table.row.id))
        async with tables.lock("mine"), tables.visit(table.row.id, wren) as table:
            outbox.drop(table, *outbox.CALLS, user_id=wren.id)
            outbox.owe(table, "remove", about=99)
        screen = await playing.play(tables, wren, Control("play", table.row.id))
        assert isinstance(screen, list) and len(screen) == len(panel.panel(table, wren.id))
        assert channel.table_message(table) and panel.call_by_dm(table, wren.id, "turn")
        owed = await tables.database.read("SELECT kind, about FROM outbox WHERE kind != 'table'")
        assert [tuple(each) for each in owed] == [("remove", 99)]
    finally:
        await tables.database.close()


def released_game():
    """Cottage Garden under another name, with just what the released protocol had."""
    from bot.tables.play import Feat

    model = GAMES["cottage"]
    released = """title blurb best options tutorial step from_queue stand_in computer second_opinion
        expected banner help_pages stage table_picture roll offers panel garden growth turn_words
        turn_picture turns_picture summary standings report"""
    parts = {name: getattr(model, name) for name in released.split()}
    parts = {name: staticmethod(part) if callable(part) else part for name, part in parts.items()}

    class Rules(type(model.rules)):
        name = "allotment"

    def feats(self, view):
        return [Feat(*each) for each in model.results(view)]

    return type("Allotment", (), {**parts, "rules": Rules(), "feats": feats})()


def smallest_game():
    """The same, with nothing that is optional."""
    game = released_game()
    optional = """options from_queue second_opinion expected help_pages offers growth turn_words
        turn_picture turns_picture report"""
    for name in optional.split():
        delattr(type(game), name)
    return game


@pytest.mark.parametrize(("make", "advises"), [(released_game, True), (smallest_game, False)])
async def test_a_game_that_inherits_nothing_plugs_in(world, monkeypatch, make, advises):
    monkeypatch.setitem(GAMES, "allotment", make())
    (wren,) = await world.lobby(1, game="cottage")
    # The commands' choices were fixed before this game was added.
    world.sql("UPDATE tables SET game = 'allotment'")
    assert bool((await wren.press("start", world.table)).offers("hint")) == advises
    await wren.cottage_turn()
    assert not (await wren.press("help")).refusal
    await world.play_out([wren])
    assert world.sql("SELECT game, score > 0 FROM results") == [("allotment", 1)]
    assert bool(world.messages()[-1].offers("review")) == advises
    await wren.press("round", world.messages()[-1])
    assert (await wren.press("timelapse")).alt
    assert (await wren.command("garden stats")).alt
