"""Lessons: a position, a task, and the real turn."""

import pytest

from bot.features.lessons import attempts
from bot.games import GAMES
from bot.screens.panel import panel
from tests.bot.helpers import data_of, erase, study
from tests.bot.lesson_ways import WAYS
from tests.bot.reading import numbers
from tests.bot.steps import choices, lesson_table, press_in_lesson
from tests.bot.world import DAY

SEEDS = "seedkeepers"


async def open_lesson(player, key, game=SEEDS):
    await player.command("garden tutorial", game=game)
    if not player.panel.says("Lessons in"):
        await player.press("lessons")
    return await player.press(f"study {game} {key}")


def ticked(listing):
    return [numbers(line)[0] for line in listing.text.splitlines() if line.startswith("✅")]


async def test_three_presses_from_the_home_set_off_a_chain_in_private(world):
    wren = world.player()
    await wren.command("hedgerow")
    assert not (await wren.press("tutorial")).says("That is a **chain**")
    done = await wren.press_each("do plant 5-4", "do water row 2")
    assert numbers(done.line("⭐")) == [2, 10, 8], "row 2, with 10 blooms and 8 stars"
    assert done.private and done.says("That is a **chain**")
    assert [name.rpartition(".")[2] for name in done.files] == ["gif"]
    await world.wait(7 * DAY)
    assert world.messages() == wren.dms == []


def test_every_plot_and_line_of_the_first_lesson_sets_off_five_blooms():
    def after(*actions):
        table = lesson_table(SEEDS, GAMES[SEEDS].lessons[0])
        for action in actions:
            press_in_lesson(table, action)
        return table

    def offered(table, verb):
        return [each for each in choices(panel(table, 1)) if each.startswith(verb)]

    goes = [(p, w) for p in offered(after(), "plant") for w in offered(after(p), "water")]
    assert len(goes) == 17 * 2
    for go in goes:
        table = after(*go)
        blooms = attempts.views(table)[1].board.last_reveal(0).tending.blooms
        assert len(blooms) >= 5 and attempts.passed(table) and not table.playing, go


async def test_blooms_that_a_clover_set_off_are_not_put_down_to_the_water(world):
    wren = world.player()
    await open_lesson(wren, "stars")
    done = await study(wren, SEEDS, "stars")
    assert done.says("Your turn came to") and not done.says("You watered")


@pytest.mark.parametrize("game", GAMES)
def test_lessons_are_few_and_their_tasks_short(game):
    lessons = GAMES[game].lessons
    assert len({each.key for each in lessons}) == len(lessons) <= 8
    assert [each.key for each in lessons if len(each.task.split()) > 25] == []


@pytest.mark.long
@pytest.mark.parametrize("text_mode", [False, True])
@pytest.mark.parametrize("game", GAMES)
async def test_each_can_be_missed_and_passed_and_the_last_leads_to_a_game(world, game, text_mode):
    wren = world.player()
    await wren.command("garden settings", text_mode=text_mode)
    await wren.command("garden tutorial", game=game)
    for lesson in GAMES[game].lessons:
        assert lesson.task in wren.panel.text and wren.panel.offers("home")
        if WAYS[game][lesson.key][1]:
            missed = await study(wren, game, lesson.key, passing=False)
            assert missed.says("Not quite") and missed.offers("home"), lesson.key
            assert lesson.clue in missed.text and lesson.moral not in missed.text
            await wren.press(f"study {game} {lesson.key}")
        done = await study(wren, game, lesson.key)
        assert done.says("Well done") and done.offers("home"), lesson.key
        assert lesson.moral in done.text and bool(done.files) != text_mode
        await wren.press("study" if done.offers("study") else "first-game")
    assert wren.panel.says("Your game has begun.") and world.table
    assert world.sql("SELECT level FROM seats WHERE table_id = (SELECT max(id) FROM tables)") in (
        [(None,), ("beginner",)],
        [("beginner",), (None,)],
    )
    listing = await wren.command("garden tutorial", game=game)
    assert len(ticked(listing)) == len(GAMES[game].lessons) and listing.offers("home")


async def test_a_pass_is_remembered_exported_and_erased_and_a_skip_or_a_miss_is_none(world):
    wren = world.player()
    await wren.command("garden tutorial")
    await wren.press(f"study {SEEDS} haul")
    await study(wren, SEEDS, "haul")
    await wren.press("study")
    await study(wren, SEEDS, "sunflower", passing=False)
    await world.restart()
    listing = await wren.command("garden tutorial")
    assert ticked(listing) == [2]
    assert listing.offers("study")[0].name == f"study {SEEDS} sunflower"
    assert "seedkeepers lesson haul" in str(await data_of(wren))
    await erase(wren)
    assert world.statuses == []
    assert (await wren.command("garden tutorial")).says("about to burst")


async def test_a_go_outlasts_a_restart_and_its_computer_waits_for_the_plan(world):
    wren = world.player()
    await open_lesson(wren, "plan")
    await world.restart(down=7 * DAY)
    await world.wait(DAY)
    assert (await study(wren, SEEDS, "plan")).says("Well done")
    assert world.messages() == wren.dms == []


async def test_only_the_latest_go_is_kept_and_an_older_panel_does_not_play_in_it(world):
    wren = world.player()
    older = await wren.command("garden tutorial")
    await wren.command("garden tutorial")
    before = world.stored
    answer = await wren.press("do plant", older)
    assert answer.refusal and answer.offers("home")
    assert world.stored == before and world.statuses == ["playing"]


async def test_a_tutorial_left_half_done_goes_on_as_a_private_game(world):
    wren = world.player()
    plot = (await wren.command("garden tutorial")).control("do plant")
    world.sql("UPDATE tables SET kind = 'tutorial', name = ''")
    await world.restart()
    answer = await wren.press_id(f"panel:lesson:{plot.table}::")
    assert answer.says("nothing was taken back") and "🎓" not in answer.text
    await wren.tend()
    await wren.take()
    assert (await wren.tend()).offers("do choose")
    await wren.command("garden tutorial")
    assert world.statuses == ["playing", "playing"] and world.messages() == []


async def test_they_are_offered_once_to_somebody_who_joins_a_first_lobby(world):
    await world.lobby(1, game="cottage")
    robin = world.player()
    joined = await robin.press("join", world.table)
    assert joined.private and not world.table.offers("tutorial")
    assert joined.offers("tutorial cottage")
    await robin.press("leave-lobby", world.table)
    assert not (await robin.press("join", world.table)).offers("tutorial")
    hazel = world.player()
    await hazel.press("join", world.table)
    assert (await hazel.press("tutorial")).says("Fill bed 1: cover")
