"""Inviting people, keeping them out, and hearing of open tables."""

from bot.features.invitations import actions
from tests.bot.helpers import data_of, erase
from tests.bot.reading import says
from tests.bot.world import DAY, HOUR, MINUTE


async def invite(world, host, *people):
    await host.press("guests", world.table)
    return await host.choose("invite", *people)


async def test_an_invitation_is_a_mention_that_can_be_taken_or_declined(world):
    (wren,) = await world.lobby(1, invite_only=True)
    robin, hazel, stranger = (world.player() for _ in range(3))
    assert (await stranger.press("join", world.table)).refuses("by invitation only")
    assert (await stranger.press("guests", world.table)).refuses("Only the host")
    await invite(world, wren, robin, hazel)
    assert says(robin.buzzes[0], "invites you to play") and robin.dms == []
    await robin.press("join", robin.mentions[0])
    await hazel.press("decline", hazel.mentions[0])
    await world.wait(3 * MINUTE)
    assert robin.mentions == hazel.mentions == []
    assert f"Not this time: {hazel.name}" in world.table.text
    await hazel.press("set invitations off")
    assert (await invite(world, wren, hazel)).says("has declined")
    world.channel = world.guild.create_text_channel("allotment")
    await world.lobby([wren])
    assert (await invite(world, wren, hazel)).says("has turned invitations off")
    assert len(hazel.buzzes) == 1


async def test_whoever_cannot_be_invited_is_named_and_the_others_are_invited(world):
    wren, robin = await world.lobby(2, seats=3)
    blind, good = world.player(), world.player()
    bot = world.guild.add_member(world.env.create_user("Beep", bot=True))
    world.forbid(world.channel, blind, "view_channel")
    answer = await invite(world, wren, bot, wren, robin, blind, good)
    reasons = ("is a bot", "from yourself", "has a seat already", "cannot see", "I am inviting")
    assert all(map(says, answer.text.splitlines()[1:], reasons))
    assert world.sql("SELECT user_id FROM guests") == [(good.id,)]
    await world.player().press("join", world.table)
    assert (await wren.choose("invite", blind, on=answer)).refuses("is full")
    assert good.mentions == []


async def test_invitations_are_limited_for_the_host_and_for_the_guest(world, monkeypatch):
    for name, most in (("INVITATIONS_SENT", 2), ("INVITATIONS_RECEIVED", 1)):
        monkeypatch.setattr(actions, name, getattr(actions, name)._replace(most=most))
    wren, *guests = (world.player() for _ in range(4))
    await world.lobby([wren])
    assert (await invite(world, wren, *guests)).says("an hour is the most")
    await world.wait(HOUR)
    world.channel = world.guild.create_text_channel("allotment")
    await world.lobby([wren])
    assert (await invite(world, wren, *guests)).says("enough invitations for one day")
    assert [len(each.buzzes) for each in guests] == [1, 1, 1]


async def test_an_invitation_goes_when_its_lobby_closes_by_itself(world):
    (wren,), robin = await world.lobby(1), world.player()
    await invite(world, wren, robin)
    await world.wait(3 * DAY + MINUTE)
    assert world.statuses == ["ended"] and robin.buzzes and robin.mentions == []


async def test_the_host_can_remove_somebody_who_then_stays_out(world):
    wren, robin = await world.lobby(2)
    await wren.press("guests", world.table)
    await wren.press("remove")
    assert robin.name not in world.table.text and says(robin.buzzes[-1], "you were removed")
    assert (await robin.press("join", world.table)).refuses("You were removed")
    await invite(world, wren, robin)
    assert (await robin.press("join", world.table)).says("You are in")


async def test_whoever_asks_hears_of_open_tables_that_they_can_see_but_not_of_each(world):
    wren, robin, blind = (world.player() for _ in range(3))
    for each in (robin, blind):
        await each.command("garden open")
        await each.press("watch on")
    world.forbid(world.channel, blind, "view_channel")
    await wren.command("garden new", invite_only=True)
    await wren.press("start", await wren.command("garden new", invite_only=False))
    await world.wait(HOUR)
    assert robin.told == []
    for _ in range(2):
        await wren.command("garden new")
    await world.wait(HOUR)
    assert len(robin.buzzes) == 1 and blind.told == []
    stop = robin.dms[0].control("watch").id
    assert (await robin.press("join", robin.dms[0])).says("You are in")
    await robin.press_id(stop)
    await world.wait(DAY)
    await wren.command("garden new")
    await world.wait(HOUR)
    assert sum(says(each, "a table is open to join") for each in robin.buzzes) == 1


async def test_the_data_file_and_erasure_cover_names_invitations_and_watching(world):
    host, stays, guest = world.player("Quince"), world.player(), world.player("Medlar")
    await world.lobby([host, stays], name="Quince's party")
    await invite(world, host, guest)
    await guest.command("garden open")
    await guest.press("watch on")
    theirs, guests = await data_of(host), await data_of(guest)
    assert theirs["table_names"][0]["name"] == "Quince's party" and theirs["invitations_sent"]
    assert guests["guests"][0]["status"] == "invited" and guests["watchers"]
    for each in (host, guest):
        await erase(each)
    await world.stop()
    stored = b"".join(each.read_bytes() for each in world.path.parent.glob("hedgerow.db*"))
    for each in (host, guest):
        assert each.name.encode() not in stored and each.id.to_bytes(8) not in stored
        assert each.name not in world.table.text
