"""What is said of seats that change, and of results that a stand-in or a hint has helped."""

from dataclasses import replace

from tests.bot.helpers import manage
from tests.bot.reading import says
from tests.bot.world import DAY, HOUR, MINUTE, play_as_beginners


async def test_a_result_names_the_stand_in_and_says_why_a_rating_did_not_rise(world):
    players = await world.game(2)
    async with world.behind_its_back() as services:
        (table,) = await services.tables.of(players[0].id)
        async with services.tables.change(table.row.id) as table:
            play_as_beginners(table)
            table.moves[:] = [replace(move, made_by="stand-in") for move in table.moves]
    told = [each.buzzes[-1] for each in players]
    assert all("a stand-in played 12 of its 12 turns" in each for each in told)
    assert not any("you won" in each or "(+0)" in each for each in told)
    assert any(says(each, "so your rating cannot rise") for each in told)


async def test_a_leaver_is_told_that_their_rating_fell(world):
    leaver, stays = await world.game(2)
    await leaver.leave()
    await world.play_out([stays])
    assert says(leaver.buzzes[-1], "you did not finish this game") and "(−" in leaver.buzzes[-1]
    assert not leaver.dms[-1].offers("rematch")


async def test_a_substitutes_usual_turn_is_their_own(world):
    await world.game(2, pace="no clock")
    await world.wait(6 * DAY)
    admin, heir = world.admin(), world.player()
    await manage(admin, 0)
    await admin.choose("admin-replace", heir)
    await world.wait(HOUR)
    await heir.turn()
    assert world.sql("SELECT DISTINCT made_at - turn_began FROM moves") == [(HOUR,)]


async def test_nothing_in_the_channel_names_somebody_whose_seat_is_free_or_taken(world):
    await world.admin().command("garden-admin board")
    club, leaver, stays, heir = world.channel, world.player(), world.player(), world.player()
    await leaver.command("garden new", seats=2)
    world.channel = world.channel_of()
    await stays.press("join", world.table)
    await leaver.leave()
    for seated in ("Free seat", heir.name):
        await world.wait(3 * MINUTE)
        shown = [world.table, *world.messages(club)]
        assert len(shown) == 3 and not any(leaver.name in each.everything for each in shown)
        assert all(seated.lower() in each.text.lower() for each in shown)
        if world.table.offers("take"):
            await heir.press("take", world.table)


async def test_a_vote_to_go_on_is_told_in_the_channel(world):
    away, other = await world.game(2)
    await away.command("garden away", days=3)
    await other.press("go-on", world.table)
    (line,) = (each for each in world.messages() if each.says("have voted to go on"))
    assert away.name in line.text and line.silent


async def test_a_table_with_hints_is_unrated_and_its_lobby_says_so(world):
    players = await world.lobby(2)
    await world.host.press("hints")
    assert world.table.says("hints allowed, so not rated")
    await world.host.press("start", world.table)
    await world.wait(5 * MINUTE)
    await world.play_out(players)
    assert world.sql("SELECT * FROM ratings") == []
    assert all(says(each.buzzes[-1], "unrated as hints were allowed") for each in players)
