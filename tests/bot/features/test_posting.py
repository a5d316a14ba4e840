"""**Post this**, and the result card in a thread's parent channel."""

import pytest

from bot.games import GAMES
from tests.bot.helpers import attempt, erase
from tests.bot.world import DAY, HOUR


def posted(world):
    return [each for each in world.messages() if each.text.startswith("📸")]


async def own_garden(world, player):
    table, seat = world.seat(player, "table_id"), world.seat(player, "number")
    return await player.press_id(f"table:show:{table}::{seat}")


async def under_way(world, players=2, **options):
    players = await world.game(players, **options)
    await world.play_out(players, until=lambda table: table.progress.round == 4)
    return players


@pytest.mark.parametrize("game", GAMES)
async def test_your_garden_is_posted_once_silently_and_with_your_name(world, game):
    wren, robin = await under_way(world, game=game)
    shown, buzzes = await own_garden(world, wren), robin.buzzes
    assert (await wren.press("post")).says("I have posted it in")
    (post,) = posted(world)
    assert post.silent and f"**{wren.name}**" in post.text and post.alt == shown.alt
    assert robin.buzzes == buzzes
    await world.restart()
    assert (await wren.press("post", shown)).refuses("posted already")
    await wren.press("round", shown)
    assert (await wren.press("post")).refuses("posted already")
    others = await robin.press_id(f"table:show:{shown.control('post').table}::0")
    assert not others.offers("post") and len(posted(world)) == 1


@pytest.mark.parametrize("game", GAMES)
async def test_the_result_is_posted_once_for_the_table_even_from_a_dm(world, game):
    wren, robin = await world.game(2, game=game)
    await world.wait(HOUR)
    await world.play_out([wren])
    result = wren.dms[-1]
    await wren.press("post", result)
    assert (await robin.press("post", robin.dms[-1])).refuses("posted already")
    (post,) = posted(world)
    assert post.says("posted the result") and post.alt == result.alt
    assert post.shows("The scores after each round.")


async def test_a_time_lapse_and_a_chain_are_posted_moving(world):
    wren, _ = await world.game(2)

    def has_bloomed(table):
        tending = table.view().board.last_tend(0)
        return bool(tending and tending.blooms)

    await world.play_out([wren], until=has_bloomed)
    await own_garden(world, wren)
    await wren.press("post")
    await world.play_out([wren])
    await own_garden(world, wren)
    await wren.press_each("round", "timelapse", "post")
    assert [name[-4:] for each in posted(world) for name in each.files] == [".gif"] * 2


async def test_a_tend_that_is_not_revealed_is_neither_offered_nor_posted(world):
    players = await under_way(world)
    wren = world.picker(players)
    assert (await wren.play()).offers("post")
    before = (await own_garden(world, wren)).alt.partition("Row")[2]
    assert before and not (await wren.turn()).offers("post")
    await own_garden(world, wren)
    await wren.press("post")
    assert posted(world)[0].alt.endswith(before)


async def test_three_an_hour_over_all_tables_which_an_erasure_does_not_undo(world):
    wren, _ = await under_way(world)
    await own_garden(world, wren)
    page = await wren.press("round")
    for round_ in (1, 2, 3):
        await wren.press_id(f"panel:round:{page.control('post').table}::{round_} 0", page)
        await wren.press("post", page)
    assert len(posted(world)) == 3
    await erase(wren)
    world.elsewhere(wren)
    await under_way(world, [wren], pace="no clock")
    garden = await own_garden(world, wren)
    assert (await wren.press("post")).refuses("posted enough pictures") and not posted(world)
    await world.wait(HOUR)
    await wren.press("post", garden)
    assert len(posted(world)) == 1


@pytest.mark.parametrize("lacking", ["attach_files", "send_messages", "view_channel", "time out"])
@pytest.mark.long
async def test_you_must_be_allowed_to_post_files_there_wherever_you_press(world, lacking):
    wren, _ = await under_way(world)
    control = (await own_garden(world, wren)).control("post").id
    await wren.command("garden games", where=world.guild.create_text_channel("other"))
    if lacking == "time out":
        world.time_out(wren)
    else:
        world.forbid(world.channel, wren, lacking)
    await world.env.settle()
    assert (await wren.press_id(control)).refuses("may post files")
    await wren.command_in_dm("garden games")
    assert (await wren.press_id(control)).refuses("may post files")
    assert not posted(world) and not world.sql("SELECT * FROM posted_pictures")


async def test_a_post_that_discord_forbids_is_not_claimed_and_can_be_made_later(world):
    wren, _ = await under_way(world)
    garden, path = await own_garden(world, wren), f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50013, times=None)
    assert (await wren.press("post")).refuses("would not let me post")
    world.mend()
    await wren.press("post", garden)
    assert len(posted(world)) == 1


@pytest.mark.parametrize("erased", [False, True])
async def test_a_result_on_its_way_is_posted_once_and_not_for_somebody_erased(world, erased):
    wren, robin = players = await world.game(2)
    await world.wait(HOUR)
    await world.play_out(players)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=500, times=None)
    for each in players:
        assert (await each.press("post", each.dms[-1])).says("Discord is slow")
    if erased:
        await erase(wren)
    world.mend()
    await world.wait(HOUR)
    await robin.press("post", robin.dms[-1])
    (post,) = posted(world)
    assert (robin if erased else wren).name in post.text
    assert (wren.name in post.everything) != erased


async def test_nobody_posts_what_is_not_theirs(world):
    wren, _ = await under_way(world)
    control, heir = (await own_garden(world, wren)).control("post").id, world.player()
    await heir.command("garden games")
    assert (await heir.press_id(control)).refuses("no seat")
    assert (await wren.press_id(control.replace("garden", "result"))).refuses("only your own")
    await wren.leave()
    await heir.press("take", world.table)
    assert (await heir.press_id(control)).refuses("only your own") and not posted(world)


@pytest.mark.usefixtures("quick_expert")
async def test_todays_garden_cannot_be_posted(world):
    wren = world.player()
    result = await attempt(wren)
    table, moves = result.control("share").table, len(world.moves)
    assert not result.offers("post") and not (await own_garden(world, wren)).offers("post")
    for what in ("garden", "result", "timelapse"):
        assert (await wren.press_id(f"table:post:{table}::{what} {moves}")).refuses("only your own")
    assert not world.messages()


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_in_a_public_thread_posts_one_card_with_the_winners_garden(world, game):
    club, world.channel = world.channel, world.thread("Ours")
    players = await world.game(2, game=game)
    await world.play_out(players)
    await world.restart(down=DAY)
    (card,) = world.messages(club)
    assert card.silent and world.channel.mention in card.text
    assert card.line("### ") == world.last.line("### ")
    ((winner,),) = world.sql("SELECT user_id FROM results WHERE won")
    assert [each.id for each in players if each.name in card.alt] == [winner]


@pytest.mark.parametrize("case", ["alone", "computers", "private", "forum", "ended"])
@pytest.mark.long
async def test_other_games_post_no_card(world, case):
    parent = world.guild.create_forum_channel("games") if case == "forum" else world.channel
    world.channel = world.thread("Ours", parent, **({"type": 12} if case == "private" else {}))
    players = [world.player() for _ in range(1 if case in ("alone", "computers") else 2)]
    for each in players:
        world.env.backend.add_thread_member(world.channel.id, each.id)
    await world.lobby(players)
    if case == "computers":
        await world.host.press("add-computer", world.table)
        await world.host.press("level beginner")
    await world.host.press("start", world.table)
    await (world.moderator().end() if case == "ended" else world.play_out(players))
    assert world.over and not world.messages(parent)
    assert not world.sql("SELECT * FROM outbox WHERE user_id IS NULL")


async def test_a_card_that_is_forbidden_holds_nothing_up(world):
    club, world.channel = world.channel, world.thread("Ours")
    players = await world.game(2)
    path = f"/channels/{club.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50013, times=None)
    await world.play_out(players)
    assert world.over and not world.sql("SELECT * FROM outbox WHERE user_id IS NULL")


async def test_a_late_card_does_not_name_somebody_who_has_erased_their_data(world):
    club, world.channel = world.channel, world.thread("Ours")
    players = await world.game(2)
    world.env.inject_error("POST", f"/channels/{club.id}/messages", status=500, times=None)
    await world.play_out(players)
    await erase(players[0])
    world.mend()
    await world.wait(HOUR)
    (card,) = world.messages(club)
    assert card.says("Anonymous") and players[0].name not in card.everything
