"""The daily puzzles: three blind tries, the answer, a streak, a card and spares."""

import re
from dataclasses import replace

import pytest

from bot.cottage.scenes import step_picture
from bot.cottage.steps import draft_of
from bot.features.puzzles import shipped, tries
from bot.features.puzzles.order import PUZZLERS
from bot.screens.panel import panel
from bot.screens.parts import Row
from engine.seedkeepers.plants import Plant
from render.picture import Picture
from tests.bot import steps
from tests.bot.helpers import data_of, erase
from tests.bot.puzzle_ways import have_a_try, in_hand
from tests.bot.reading import numbers
from tests.bot.world import DAY

SEEDS = "seedkeepers"
each_game = pytest.mark.parametrize("game", PUZZLERS)


async def attempt(player, game=SEEDS, *, solving):
    await player.command("garden puzzle", game=game)
    return await have_a_try(player, solving=solving)


def goal_and_try(seen):
    return numbers(seen.line("🧩"))[:2]


def streak(seen):
    return numbers(seen.line("🔥"))[0] if "🔥" in seen.text else 0


async def until_midnight(world):
    await world.wait(DAY - world.now % DAY)


@pytest.mark.long
@pytest.mark.parametrize("text_mode", [False, True])
@each_game
async def test_after_three_misses_the_answer_plays_out(world, game, text_mode):
    wren = world.player()
    await wren.command("garden settings", text_mode=text_mode)
    await wren.command("garden puzzle", game=game)
    best = in_hand(wren)[1].best
    for number in (1, 2, 3):
        assert goal_and_try(wren.panel) == [best, number] and not wren.panel.offers("hint")
        missed = await have_a_try(wren, solving=False)
        scored, wanted, *_ = numbers(missed.line("That scored"))
        assert scored < wanted == best and not missed.says("The obvious move:")
        await wren.press("puzzle")
    answer = wren.panel
    assert answer.says("The answer") and not answer.offers("do") and answer.private
    assert numbers(answer.line("That scores")) == [best, scored]
    assert answer.text.count("\nIt ") == 1, "its reason"
    assert [name.rpartition(".")[2] for name in answer.files] == ([] if text_mode else ["gif"])
    assert (await wren.press("puzzles")).says("No tries are left.")
    await world.wait(7 * DAY)
    assert world.messages() == wren.dms == []


def test_any_move_that_reaches_the_best_passes():
    """Two seeds that are not Clovers can be planted in either order."""
    number = next(
        n for n in range(50) if tries.numbered(SEEDS, n).moves[-1]["plant"] != Plant.CLOVER
    )
    table, (tend,) = next(steps.puzzle(SEEDS, number)), tries.numbered(SEEDS, number).answer
    steps.turns.make(table, table.seats[0], [tend | {"plant": tend["plant"][::-1]}], "player")
    assert tries.tally_after(table).solved


def drafts(game, numbers):
    for number in numbers:
        for table in steps.puzzle(game, number):
            if table.playing:
                screen = panel(table, 1)
                (picture,) = (part for part in screen if isinstance(part, Picture))
                buttons = [b for part in screen if isinstance(part, Row) for b in part.buttons]
                text = "\n".join(part for part in screen if isinstance(part, str))
                yield table, picture.words, buttons, text.partition("###")[2]


def test_a_draft_of_seedkeepers_shows_no_growth_and_its_lines_look_alike():
    clovers = [n for n in range(40) if tries.numbered(SEEDS, n).moves[-1]["plant"] == Plant.CLOVER]
    for number in clovers[:4]:
        (_, first, _, _), *_, (_, last, lines, text) = drafts(SEEDS, [number])
        assert first.splitlines()[0] == last.splitlines()[0], "the score"
        assert "Just bloomed" not in last and "bloom" not in text
        watering = [each for each in lines if each.control.value.startswith("water")]
        assert {each.style for each in watering} == {"secondary"}
        assert all(len(numbers(f"{each.label} {each.spoken}")) == 2 for each in watering)


def test_a_draft_of_cottage_garden_shows_no_points_and_no_best_fits():
    asked = set()
    for _, words, buttons, text in drafts("cottage", (0, 300, 700)):
        asked |= {each.control.value.split()[0] for each in buttons}
        labels = " ".join(f"{each.label} {each.spoken}" for each in buttons)
        assert not re.search("point|→|earns", f"{words} {text} {labels}")
    assert {"orange", "on", "end"} <= asked and "else" not in asked


@pytest.mark.drawn
@pytest.mark.parametrize("number", [0, 300, 700])
def test_a_draft_of_cottage_garden_has_no_cubes_or_beehives_to_add_up(number):
    """Both are points."""
    *_, whole = (
        draft_of(table.view(table.seats[0]), table.seats[0].draft).turn
        for table in steps.puzzle("cottage", number)
        if table.playing
    )
    other = replace(whole.state.player, orange=(1, 2, 3), blue=(2, 4, 6), beehives=3)
    otherwise = replace(whole, state=whole.state.with_player(other))

    def shown(turn, blind):
        picture = step_picture(turn, "Wren", real=True, parasol=False, blind=blind)
        return picture.words, picture.compose().tobytes()

    assert shown(whole, blind=True) == shown(otherwise, blind=True)
    assert shown(whole, blind=False) != shown(otherwise, blind=False)


@each_game
async def test_all_players_of_a_bot_have_the_same_even_after_a_restart(world, game):
    wren, robin = world.player(), world.player()
    await wren.command("garden puzzle", game=game)
    await world.restart()
    world.elsewhere(robin)
    await robin.command("hedgerow")
    await robin.command("garden puzzle")
    await robin.press(f"puzzle {game}")
    assert in_hand(wren) == in_hand(robin)
    await until_midnight(world)
    await robin.command("garden puzzle", game=game)
    assert in_hand(wren) != in_hand(robin)


async def test_the_home_and_the_board_lead_to_them(world):
    admin = world.admin()
    await admin.command("garden-admin board")
    listing = await admin.press("puzzles", world.board)
    assert listing.private and len(listing.offers("puzzle")) == 2 and world.board
    await admin.press(f"puzzle {SEEDS}")
    assert (await admin.command("hedgerow")).offers("puzzles")


async def test_somebody_who_has_only_tried_a_puzzle_is_still_offered_the_lessons(world):
    wren = world.player()
    await wren.command("garden puzzle", game=SEEDS)
    await world.lobby([world.player()])
    assert (await wren.press("join", world.table)).says("New to this game?")


@pytest.mark.long
async def test_a_restart_a_second_server_an_erasure_and_old_buttons_give_no_more_tries(world):
    wren = world.player()
    missed = await attempt(wren, solving=False)
    again = missed.control("puzzle").id
    await world.restart()
    world.elsewhere(wren)
    second = await wren.command("garden puzzle", game=SEEDS)
    assert goal_and_try(second)[1] == goal_and_try(await wren.press_id(again))[1] == 2
    await have_a_try(wren, solving=False)
    await erase(wren)
    assert goal_and_try(await wren.command_in_dm("garden puzzle", game=SEEDS))[1] == 3
    await erase(wren)
    assert (await attempt(wren, solving=False)).says("No tries are left.")
    await erase(wren)
    answer = await wren.press_id(again)
    assert answer.says("The answer") and not answer.offers("share-puzzle") and not world.statuses


async def test_a_draft_spends_nothing_and_is_there_after_a_restart_and_during_a_break(world):
    wren = world.player()
    await wren.command("garden puzzle", game=SEEDS)
    await wren.press("do plant")
    await wren.command("garden away", days=3, games="stand-in")
    await world.restart(down=60)
    back = await wren.command("garden puzzle", game=SEEDS)
    assert goal_and_try(back)[1] == 1 and world.draft(wren)["plant"]
    await wren.press("do undo")
    assert (await have_a_try(wren, solving=True)).says("Solved in")


@pytest.mark.long
async def test_one_begun_before_midnight_can_be_finished_and_joins_the_streak(world):
    wren, robin = world.player(), world.player()
    assert streak(await attempt(wren, solving=True)) == 1
    await until_midnight(world)
    assert streak(await wren.command("garden puzzle")) == 1
    yesterday = (await attempt(wren, solving=False)).control("puzzle")
    await until_midnight(world)
    assert (await robin.press_id(yesterday.id, await robin.command("hedgerow"))).says("is over")
    assert streak(await attempt(wren, solving=True)) == 1
    await wren.press("puzzles")
    assert goal_and_try(await wren.press(yesterday.name))[1] == 2
    assert streak(await have_a_try(wren, solving=True)) == 2
    assert streak(await wren.command("garden puzzle", game=SEEDS)) == 3
    assert not (await wren.press("puzzles")).offers(yesterday.name)
    await world.wait(2 * DAY)
    assert streak(await wren.command("garden puzzle")) == 0 and world.statuses == []


async def test_one_left_open_for_days_can_mend_no_streak(world):
    wren = world.player()
    await wren.command("garden puzzle", game=SEEDS)
    await world.restart(down=7 * DAY)
    late = await have_a_try(wren, solving=True)
    assert late.says("Solved in") and streak(late) == 0 and not late.offers("share-puzzle")
    assert world.sql("SELECT * FROM solved_puzzles") == world.sql("SELECT * FROM marks") == []


async def test_once_it_is_over_it_promises_no_tries_and_posts_no_lapsed_streak(world):
    wren, robin = world.player(), world.player()
    solved = await attempt(wren, solving=True)
    await robin.command("garden puzzle", game=SEEDS)
    await world.wait(2 * DAY)
    assert (await wren.press("share-puzzle", solved)).refuses("is over") and not world.messages()
    missed = await have_a_try(robin, solving=False)
    assert missed.says("is over") and "tries left" not in missed.text
    assert not missed.offers("puzzle")


async def test_the_card_is_posted_once_and_has_nothing_of_the_position(world):
    wren, robin = world.player(), world.player()
    missed = await attempt(wren, solving=False)
    ((table,),) = world.sql("SELECT id FROM tables")
    assert not missed.offers("share-puzzle")
    assert (await wren.press_id(f"table:share-puzzle:{table}::")).refusal
    solved = await attempt(wren, solving=True)
    await wren.press("share-puzzle", solved)
    assert (await wren.press("share-puzzle", solved)).refuses("already")
    (card,) = world.messages()
    assert card.silent and card.says("solved the") and "Solved at try 2 of 3" in card.alt
    assert not re.search(r"\d·\d|row|column|points", card.everything)
    assert (await robin.press_id(solved.control("share-puzzle").id, card)).refusal
    assert (await robin.press("puzzles", card)).private


@pytest.mark.parametrize("lacking", ["send_messages", "attach_files"])
async def test_no_card_is_posted_where_its_player_could_not_post(world, lacking):
    wren = world.player()
    solved = await attempt(wren, solving=True)
    world.forbid(world.channel, wren, lacking)
    await world.env.settle()
    assert (await wren.press("share-puzzle", solved)).refuses("only where you may post")
    assert world.messages() == []


@pytest.mark.long
async def test_a_spare_is_as_hard_has_three_tries_and_counts_for_nothing(world):
    wren = world.player()
    solved = await attempt(wren, solving=True)
    seen, hard = [in_hand(wren)], numbers(solved.line("difficulty"))[-2]
    counted = [world.sql(f"SELECT * FROM {name}") for name in ("marks", "solved_puzzles")]
    assert numbers((await wren.press("spare")).line("difficulty"))[0] == hard
    seen.append(in_hand(wren))
    for number in (1, 2, 3):
        assert goal_and_try(wren.panel)[1] == number
        await have_a_try(wren, solving=False)
        await wren.press("spare-again")
    assert wren.panel.says("The answer") and not wren.panel.offers("share-puzzle")
    await wren.press("spare")
    assert in_hand(wren) not in seen and seen[0] != seen[1]
    done = await have_a_try(wren, solving=True)
    assert done.says("Solved in") and not streak(done) and not done.offers("share-puzzle")
    assert [world.sql(f"SELECT * FROM {name}") for name in ("marks", "solved_puzzles")] == counted
    assert len(world.statuses) == 2


@pytest.mark.long
async def test_they_stay_out_of_stats_ratings_and_next_game_and_go_with_an_erasure(world):
    first, _ = await world.game(2)
    stats = (await first.command("garden stats")).everything
    await attempt(first, solving=True)
    await first.command("garden puzzle", game="cottage")
    assert not (await first.turn()).offers("next")
    assert (await first.command("garden stats")).everything == stats
    assert world.sql("SELECT * FROM results") == world.sql("SELECT * FROM ratings") == []
    theirs = await data_of(first)
    assert [each["kind"] for each in theirs["games"]] == ["table", "puzzle", "puzzle"]
    assert [each["game"] for each in theirs["solved_puzzles"]] == [SEEDS]
    await erase(first)
    assert world.sql("SELECT kind FROM tables") == [("table",)]
    assert world.sql("SELECT * FROM solved_puzzles") == []
    listing = await first.command("garden puzzle")
    assert listing.says("Solved in") and not streak(listing)
    await world.wait(2 * DAY)
    assert world.sql("SELECT * FROM marks WHERE kind LIKE '% puzzle'") == []


async def test_a_try_at_a_puzzle_that_a_release_has_replaced_is_not_spent(world, monkeypatch):
    wren = world.player()
    await wren.command("garden puzzle", game=SEEDS)
    numbered = shipped.numbered
    monkeypatch.setattr(shipped, "numbered", lambda file, number: numbered(file, number ^ 1))
    assert (await wren.press("do plant")).refuses("has been replaced")
    assert goal_and_try(await wren.command("garden puzzle", game=SEEDS))[1] == 1
    assert (await have_a_try(wren, solving=True)).says("Solved in")


@pytest.mark.parametrize(
    "pressed", ["puzzle:0::chess 1", "puzzle:0::cottage x", "spare:0::cottage 8", "spare:0::"]
)
async def test_a_button_that_makes_no_sense_is_refused(world, pressed):
    wren = world.player()
    await wren.command("garden puzzle")
    assert (await wren.press_id(f"panel:{pressed}")).refusal and not world.statuses
