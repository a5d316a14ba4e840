"""A private note on a game."""

import json

from tests.bot.world import HOUR, Seen

NOTE = "Hold the **Roses** <@1> for row 2"
SHOWN = "Hold the \\*\\*Roses\\*\\* \\<@\u200b1\\> for row 2"


async def test_a_note_is_shown_to_its_writer_alone_each_time_they_return(world):
    first, second = await world.game(2)
    await second.play()
    assert SHOWN in (await second.write_note(NOTE)).text
    await world.restart()
    await world.wait(HOUR)
    await first.turn()
    (dm,) = second.dms
    assert SHOWN in dm.text and "Roses**" not in dm.sentence
    assert SHOWN in (await second.play()).text
    assert "📝" not in (await second.press("do choose")).text
    others = [
        first.panel.text,
        (await first.press("log")).text,
        *(m.text for m in world.messages()),
    ]
    assert not any("row 2" in each and "Hold" in each for each in others)
    assert NOTE in json.dumps((await second.touch("note", dm)).modal)
    assert "📝" not in (await second.write_note(" ", dm)).text
    assert [each.id for each in second.dms] == [dm.id]


async def test_a_note_is_in_its_writers_file_only_and_is_erased_with_it(world):
    first, second = await world.game(2)
    await first.play()
    await first.write_note(NOTE)
    await world.play_out([first])
    files = [(await each.command("garden privacy")).files for each in (first, second)]
    assert [NOTE.encode() in each["hedgerow-data.json"] for each in files] == [True, False]
    await first.press_each("ask-erase", "erase")
    assert not any(b"Hold the" in each.read_bytes() for each in world.path.parent.glob("*.db*"))
    assert world.sql("SELECT * FROM posts WHERE user_id = ?", first.id) == []


async def test_whoever_takes_a_seat_does_not_get_its_note(world):
    first, _ = await world.game(2)
    panel = await first.play()
    await first.write_note(NOTE)
    await first.leave()
    assert "📝" not in (await world.player().press("take", world.table)).text
    assert (await first.press("note", panel)).refuses("no seat")


async def test_a_note_that_cannot_be_kept_is_shown_back(world):
    first, _ = await world.game(2)
    table = (await first.play()).control("note").table
    refused = await first.press_id(f"panel:write-note:{table}::{'x' * 301}")
    assert refused.refuses("A note holds") and "x" * 301 in refused.text
    form = await first.touch("note", await first.play())
    await world.moderator().end()
    late = await first.member.submit_modal(form, {"text": "Too late"})
    assert "Too late" in Seen(world.env, late.response._message).refusal
    assert world.seat(first, "note") == ""
