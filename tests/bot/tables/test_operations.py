"""What features build on: a game opened with no press, its finish, jobs, and rules' versions."""

import ast
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.app import DECLARED
from bot.games import GAMES
from bot.tables.flow import turns
from bot.tables.service.jobs import Jobs
from bot.tables.service.opening import Location
from bot.tables.service.services import Listeners, Services
from data import files, guilds
from data.database import Database
from data.jobs import Job
from data.rows import Seat
from tests.bot.world import DAY, MINUTE

BOT = Path(__file__).parents[3] / "bot"


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "games.db")
    yield database
    await database.close()


async def test_a_game_opens_with_given_seats_and_no_press(world):
    players = [world.player() for _ in range(3)]
    seats = [Seat(0, each.id, each.name) for each in reversed(players)]
    database = await Database.open(world.path)
    opener = Services(database, DECLARED, Listeners(), lambda: world.now, Random(1)).opener
    await opener.open_game("cottage", seats, Location(world.guild.id, world.channel.id), pace=DAY)
    await database.close()
    await world.restart()
    assert [world.seat(each, "number") for each in players] == [2, 1, 0]
    assert world.table.offers("play")
    assert [len(each.buzzes) for each in players] == [0, 0, 1]


async def test_a_finish_is_heard_once_and_saved_with_the_last_move(database):
    heard = []

    async def listener(table):
        heard.append(table.row.id)
        if len(heard) == 1:
            raise RuntimeError
        return [guilds.note(77)]

    async def play_out():
        async with tables.change(table_id) as table:
            while table.playing:
                seat = table.awaited[0]
                turns.make(table, seat, table.play.stand_in(table.view(seat), {}), "player")

    services = Services(database, DECLARED, Listeners(on_finish=[listener]), lambda: DAY, Random(1))
    tables, opener = services.tables, services.opener
    table_id = (await opener.open_game("seedkeepers", [Seat(0, 5, "Wren")], Location(6, 7))).row.id
    with pytest.raises(RuntimeError):
        await play_out()
    assert not (await tables.look(table_id)).moves
    await play_out()
    await play_out()
    assert heard == [table_id] * 2
    assert await guilds.load(database, 77)


async def test_jobs_run_at_their_time_and_one_that_fails_holds_up_no_other(database, caplog):
    ran, now = [], DAY
    services = Services(database, DECLARED, Listeners(), lambda: now, Random(1))

    async def work(key):
        ran.append(key)
        if key == 1:
            raise RuntimeError
        return 3 * DAY if ran.count(key) == 1 else None

    await services.agenda.schedule(Job("test", 1, DAY + 1))
    await services.agenda.schedule(Job("test", 2, DAY + 2))
    jobs = Jobs(services.storage, {"test": work})

    async def run_what_is_due():
        while isinstance(claimed := await jobs.claim(), Job):
            await jobs.run(claimed)
        return claimed

    assert (await run_what_is_due(), ran) == (DAY + 1, [])
    now = 2 * DAY
    assert (await run_what_is_due(), ran) == (2 * DAY + MINUTE, [1, 2])
    now = 3 * DAY
    await run_what_is_due()
    now = 4 * DAY
    await run_what_is_due()
    assert ran == [1, 2, 1, 2, 1]


def test_a_released_servers_podium_and_erasure_become_jobs(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(min(files.MIGRATIONS.glob("*.sql")).read_text("utf-8"))
        old.executescript(
            "INSERT INTO guilds VALUES (1, 9, NULL, 100), (2, NULL, 50, 200), (3, 9, NULL, NULL);"
            "PRAGMA user_version = 1;"
        )
        files.migrate(tmp_path / "old.db")
        jobs = old.execute("SELECT kind, key, due_at FROM jobs ORDER BY key").fetchall()
    assert jobs == [("podium", 1, 100), ("erase server", 2, 200)]


async def test_a_game_of_other_rules_is_left_as_it_is_and_spoils_no_other(world):
    (wren,) = await world.game(1)
    await wren.command("garden daily")
    await world.restart()
    await world.wait(3 * MINUTE)
    world.sql("UPDATE tables SET rules_version = 2 WHERE kind = 'table'")
    before = world.stored[1:3]
    assert (await wren.play()).refuses("of its rules, which I do not have")
    await world.restart(down=MINUTE)
    assert world.stored[1:3] == before
    assert len((await wren.command("garden games")).offers("play")) == 1


async def test_a_record_has_the_version_of_its_rules(world):
    await world.play_out(await world.game(1))
    assert world.record["rules_version"] == GAMES["seedkeepers"].rules.version


def uses(wanted):
    """The modules of `bot` with an attribute that is wanted."""
    return {
        path.relative_to(BOT).as_posix()
        for path in BOT.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and wanted(node)
    }


@pytest.mark.long
def test_stored_state_has_its_owners():
    def assigns(*owners):
        return lambda node: (
            isinstance(node.ctx, ast.Store) and ast.unparse(node.value).split(".")[-1] in owners
        )

    a_features_own = ("rematch_of", "day", "forced_after", "name")
    writers = uses(lambda n: assigns("row", "seat", "notice")(n) and n.attr not in a_features_own)
    assert all(each.startswith("tables/") for each in writers)
    assert uses(lambda node: node.attr == "told") == {"tables/model/flags.py"}
    assert uses(lambda node: ast.unparse(node) == "notice.about") == {"tables/mail/notices.py"}
    reading_the_kind = uses(lambda node: ast.unparse(node).endswith("row.kind"))
    assert reading_the_kind == {
        "features/history/actions.py",
        "tables/model/table.py",
        "tables/flow/aside.py",
        "tables/service/store.py",
    }
    clock = ("turn_began", "deadline", "remind_at", "time_left", "paused_until", "waited")
    assert not uses(lambda node: node.attr in clock and isinstance(node.ctx, ast.Store))
