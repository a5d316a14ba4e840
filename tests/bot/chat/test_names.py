"""Names that stay text."""

import re

import pytest
from PIL import Image, ImageDraw

from bot.screens.names import told_apart
from render.lettering import _font, drawable, fitted_name, has_glyph, lettering, width

AWKWARD = [
    "**__~~||`Wren`||~~__**",
    "@everyone <@1> <@&2> <#3> @here",
    "[tap](https://a.example) :rose:",
    "# -# > 1. Wren",
    "🌻🐝👩‍🌾",
    "𝓦𝓻𝓮𝓷 Ⓦ Z̶̧̛̟͔̲̖a̸̢͇̅l̴g̷o",  # noqa: RUF001
    "\u202eورد שושנה",
    "庭の鳥 정원사",
    "Ｗ" * 32,  # noqa: RUF001
    "\u3164",
]


@pytest.mark.drawn
@pytest.mark.long
async def test_awkward_names_ping_nobody_and_format_nothing(world):
    players = await world.game([world.player(name) for name in AWKWARD])
    await players[0].turn()
    for message in (world.table, await players[1].press("show", world.table), players[0].panel):
        live = re.sub(rf"\\.|<t:\d+:R>|<#{world.channel.id}>", "", message.text)
        assert not re.search(r"@[a-z]|[<>\[\]`|~_\u202e]|://|:rose:", live)
    assert len(world.table.text.splitlines()) == 2 + len(players)
    sent = [r.json for r in world.env.http_requests if "nonce" in (r.json or {})]
    assert sent
    assert all(each["allowed_mentions"] == {"parse": []} for each in sent)


@pytest.mark.parametrize("name", AWKWARD)
def test_a_name_is_drawn_within_its_room_and_with_no_empty_box(name):
    text, face = fitted_name(name, 28, 190)
    assert text.strip("… ")
    assert width(text, face, 28) <= 190
    assert all(has_glyph(face, letter) for letter in text)


@pytest.mark.parametrize(
    ("name", "drawn"),
    [("प्रिया", "प्रिया"), ("🅦🅡🅔🅝", "WREN"), ("🌻🐝", "sunflower bee"), ("ਪ੍ਰਿਆ", "pria")],
)
def test_a_name_is_drawn_in_its_script_or_spelled_whole(name, drawn):
    assert drawable(name) == drawn


@pytest.mark.parametrize(("name", "face"), [("Kráľ", "title"), ("Ǻke", "title"), ("Jiří", "world")])
def test_what_hangs_over_the_box_of_a_name_is_whole(name, face):
    ink = lettering(name, face, 56).mask.getbbox()
    whole = Image.new("L", (400, 200))
    ImageDraw.Draw(whole).text((50, 50), name, 255, _font(face, 56))
    box = whole.getbbox()
    assert (ink[2] - ink[0], ink[3] - ink[1]) == (box[2] - box[0], box[3] - box[1])


def test_the_letters_of_a_shaped_script_join():
    apart = sum(lettering(each, "shaped", 40).mask.width for each in ("क्", "ष"))
    assert 0 < width("क्ष", "shaped", 40) < apart * 0.8


@pytest.mark.parametrize("room", [70, 120, 300])
@pytest.mark.parametrize(
    "names",
    [
        ["Wren", "Wren", "Wren (1)", "wren 🌻", "Wrеn"],  # noqa: RUF001
        ["Marguerite of the Long Garden A1", "Marguerite of the Long Garden A2", "Marguerite"],
        [f"Gardening club {letter} player {n}" for letter in "AB" for n in (1, 2)],
        ["\u3164", "\u1160", "Gardener"],
    ],
)
def test_no_two_players_look_alike_in_a_picture(names, room):
    apart = told_apart(names)
    drawn = [fitted_name(name, 25, room, apart) for name in apart]
    assert len({text.casefold() for text, _ in drawn}) == len(names)
    assert all(width(text, face, 25) <= room for text, face in drawn)


async def test_two_of_one_name_are_told_apart_and_the_latest_name_is_shown(world):
    first, second = players = await world.game([world.player("Wren"), world.player("Wren")])
    assert all(f"**Wren ({number})**" in world.table.text for number in (1, 2))
    assert "Wren (1)" in (await second.play()).line("Waiting for")
    await world.play_out(players)
    board = (await first.command("garden leaderboard")).alt
    assert "Wren (1)" in board and "Wren (2)" in board
    await world.game(players)
    world.env.backend.get_member(world.guild.id, second.id).nick = "Dunnock"
    assert "Dunnock" in (await second.command("garden leaderboard")).alt
    assert "**Dunnock**" in world.table.text and "**Wren**" in world.table.text
    await first.command("garden history")
    assert "Dunnock" in [each.label for each in (await first.press("round")).offers("round")]
