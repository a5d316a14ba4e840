"""Names that stay text."""

import re

import pytest

from render.lettering import fitted_name, has_glyph, width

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
async def test_awkward_names_ping_nobody_and_format_nothing(world):
    players = await world.game([world.player(name) for name in AWKWARD])
    await players[0].turn()
    for message in (world.table, await players[1].press("show", world.table), players[0].panel):
        live = re.sub(rf"\\.|<t:\d+:R>|<#{world.channel.id}>", "", message.text)
        assert not re.search(r"@[a-z]|[<>\[\]`|~_\u202e]|://|:rose:", live)
    assert len(world.table.text.splitlines()) == 1 + len(players)
    sent = [r.json for r in world.env.http_requests if "nonce" in (r.json or {})]
    assert sent
    assert all(each["allowed_mentions"] == {"parse": []} for each in sent)


@pytest.mark.parametrize("name", AWKWARD)
def test_a_name_is_drawn_within_its_room_and_with_no_empty_box(name):
    text, face = fitted_name(name, 28, 190)
    assert text.strip("… ")
    assert width(text, face, 28) <= 190
    assert all(has_glyph(face, letter) for letter in text)
