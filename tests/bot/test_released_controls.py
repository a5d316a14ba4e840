"""Buttons stay in Discord for ever, so every one that was released is pressed here.

Each is spelled as it was posted, with only ids filled in. An option follows its menu's custom_id.
Never change a spelling: add to them after a release.
"""

import json
from pathlib import Path

import pytest

from tests.bot.helpers import attempt, owners
from tests.bot.reading import numbers
from tests.bot.world import DAY, HOUR

pytestmark = pytest.mark.usefixtures("quick_expert")

RELEASED_VERBS = {
    *("join", "leave-lobby", "add-computer", "remove-computer", "level", "hints", "start"),
    *("play", "do", "hint", "review", "nudge", "show", "help", "games", "tutorial"),
    *("leave", "take", "back", "go-on", "ask-end", "end", "cancel", "rematch"),
    *("daily", "share", "stats", "board", "history", "round", "timelapse"),
    *("ask-erase", "erase", "set"),
}
CLOVERS = {
    "deck": ["clover 2"] * 96,
    "friends": ["dragonfly"] * 2 + ["firefly"] * 15,
    "goals": ["bouquet", "sunny_row"],
}
COTTAGE = json.loads((Path(__file__).parents[1] / "released" / "cottage-deal.json").read_bytes())
# Each story, and the verbs that it presses.
STORIES = {}


def story(*verbs):
    def told(steps):
        STORIES[steps] = set(verbs)
        return steps

    return told


class Presses:
    def __init__(self, world, monkeypatch):
        self.world, self.monkeypatch = world, monkeypatch
        self.verbs = set()

    def deal(self, setup):
        self.world.deal(self.monkeypatch, **setup)

    async def __call__(self, player, spelled, on=None, **ids):
        """Press at the latest table, on its message or on the player's panel as the scope says."""
        ((table,),) = self.world.sql("SELECT max(id) FROM tables")
        text = spelled.format(**{"table": table, "user": player.id, **ids})
        menu, _, control = text.partition(" ") if text.startswith("menu:") else (None, "", text)
        scope, verb, *_ = control.split(":")
        self.verbs.add(verb)
        on = on or (self.world.table if scope == "table" else player.panel)
        answer = await player.press_id(menu or control, on, menu and [control])
        assert not answer.refusal, text
        return answer

    async def drafting(self, player, *steps):
        """Press each, and see the draft that it leaves. The last is pressed after a restart."""
        for spelled, draft in steps:
            if spelled is steps[-1][0]:
                await self.world.restart()
            await self(player, spelled)
            assert self.world.draft(player) == draft, spelled


@story("join", "leave-lobby", "add-computer", "remove-computer", "level", "hints", "start")
async def a_lobby(world, press):
    def seats():
        return world.sql("SELECT name, level FROM seats ORDER BY number")

    (wren,) = await world.lobby(1)
    robin = world.player()
    await press(robin, "table:join:{table}::")
    assert seats() == [("Wren", None), ("Robin", None)]
    await press(robin, "table:leave-lobby:{table}::")
    assert seats() == [("Wren", None)]
    for _ in range(2):
        await press(wren, "table:add-computer:{table}::")
    assert seats()[1:] == [("Computer 1", "regular"), ("Computer 2", "regular")]
    for spelled, level in (
        ("panel:level:{table}::expert Computer 2", "expert"),
        ("panel:level:{table}::regular Computer 2", "regular"),
        ("panel:level:{table}::beginner Computer 2", "beginner"),
    ):
        await press(wren, spelled)
        assert seats()[1:] == [("Computer 1", "regular"), ("Computer 2", level)]
    await press(wren, "table:remove-computer:{table}::")
    assert seats() == [("Wren", None), ("Computer 1", "regular")]
    for spelled, allowed in (("table:hints:{table}::on", 1), ("table:hints:{table}::off", 0)):
        await press(wren, spelled)
        assert world.sql("SELECT hints_allowed FROM tables") == [(allowed,)]
    await press(wren, "table:start:{table}::")
    assert world.statuses == ["playing"]


@story("play", "show", "nudge", "go-on", "back")
async def a_table(world, press):
    players = first, second = await world.game(2)
    assert (await press(first, "table:play:{table}::")).offers("do choose")
    assert owners(await press(first, "table:show:{table}::"), *players) == players
    assert owners(await press(first, "menu:2 panel:show:{table}::1"), *players) == [second]
    assert (await press(first, "panel:play:{table}::")).offers("do choose")
    await world.wait(HOUR)
    await press(second, "table:nudge:{table}::")
    assert first.dms[-1].says("nudge you")
    await first.command("garden away", days=5)
    await press(second, "table:go-on:{table}::0")
    assert world.makers == ["stand-in"] * 2
    await press(first, "table:back:{table}::")
    assert world.sql("SELECT max(away_until) FROM people") == [(world.now,)]
    assert not world.table.offers("back")


@story("cancel", "leave", "take", "ask-end", "end", "rematch")
async def leaving_and_ending(world, press):
    players = await world.game(2)
    host, heir = world.host, world.player()
    (other,) = set(players) - {host}
    await other.command("garden leave")
    before = world.stored
    assert (await press(other, "panel:cancel:{table}::")).controls == ["home"]
    assert world.stored == before
    await other.command("garden leave")
    await press(other, "panel:leave:{table}::")
    assert set(world.sql("SELECT user_id FROM seats")) == {(host.id,), (None,)}
    await press(heir, "table:take:{table}::{seat}", seat=players.index(other))
    assert world.seat(heir, "number") == players.index(other)
    await host.end()
    assert (await press(heir, "table:ask-end:{table}::")).controls == ["end", "cancel"]
    assert world.statuses == ["playing"]
    await press(heir, "panel:end:{table}::")
    assert world.statuses == ["ended"]
    await press(heir, "table:rematch:{table}::", world.messages()[-1])
    assert world.statuses == ["ended", "lobby"]
    assert host.dms[-1].offers("join")


@story("help", "tutorial", "hint")
async def learning(world, press):
    (wren,) = await world.game(1)
    assert (await press(wren, "table:help:{table}::")).says("Grow the best garden")
    for spelled, words in (
        ("panel:help:{table}::seedkeepers/Plants", "Each plant is shown as it grows"),
        ("panel:help:{table}::seedkeepers/Friends", "the friends hotel pays"),
        ("panel:help:{table}::seedkeepers/Goals", "A game has two."),
        ("panel:help:{table}::seedkeepers/Commands", "is the only one that you need"),
        ("panel:help:{table}::seedkeepers/How to play", "Grow the best garden"),
        ("panel:help:{table}::cottage/", "Fill your two beds"),
        ("panel:help:{table}::cottage/Scoring", "moves one orange cube"),
        ("panel:help:{table}::cottage/Last round", "A scored bed is not replaced."),
        ("panel:help:{table}::cottage/Commands", "is the only one that you need"),
        ("panel:help:{table}::cottage/How to play", "Fill your two beds"),
    ):
        assert (await press(wren, spelled)).says(words), spelled
    await wren.play()
    assert (await press(wren, "panel:hint:{table}::")).says("A hint")
    assert world.seat(wren, "hints") == 1
    await wren.command_in_dm("garden help")
    assert (await press(wren, "panel:help:0::cottage/")).offers("tutorial cottage")
    assert (await press(wren, "panel:tutorial:0::cottage")).says("Fill bed 1: cover")
    assert world.sql("SELECT kind, game FROM tables ORDER BY id")[1:] == [("lesson", "cottage")]


@story("games")
async def a_list_of_games(world, press):
    wren = world.player()
    for number in range(11):
        await world.wait(600)
        await wren.command("garden new", where=world.guild.create_text_channel(f"bed-{number}"))
    first_page = (await wren.command("garden games")).offers("play")
    (last,) = (await press(wren, "panel:games:0::1")).offers("play")
    assert last not in first_page


@story("daily", "share", "board")
async def the_daily_garden(world, press):
    wren, robin = world.player(), world.player()
    done = await attempt(wren)
    await press(wren, "table:share:{table}::", done)
    (card,) = world.messages()
    assert wren.name in card.alt
    await press(robin, "table:daily:0::", card)
    assert robin.panel.offers("do choose")
    assert set(world.sql("SELECT user_id FROM attempts")) == {(wren.id,), (robin.id,)}
    await wren.command("garden leaderboard")
    assert wren.name in (await press(wren, "panel:board:0::daily")).alt
    await world.wait(DAY)
    await wren.command("garden leaderboard")
    assert wren.name not in (await press(wren, "panel:board:0::daily")).alt
    # 1 January 2026, on which SimCord's clock starts.
    assert wren.name in (await press(wren, "table:board:0::daily 20454", done)).alt


@story("round", "timelapse", "review", "stats", "board", "history")
async def a_finished_game(world, press):

    players = first, second = await world.game(2)
    await world.play_out(players)
    final, last = world.messages()[-1], world.sql("SELECT max(round) FROM moves")[0][0]
    assert (await press(first, "table:round:{table}::", final)).round == last
    for spelled, round_, owner in (
        ("panel:round:{table}:0:1 0", 1, first),
        ("panel:round:{table}:2:2 0", 2, first),
        ("menu:3 panel:round:{table}::2 1", 2, second),
        ("panel:round:{table}:1:1 1", 1, second),
        ("panel:round:{table}:3:{last} 1", last, second),
    ):
        shown = await press(first, spelled, last=last)
        assert (shown.round, owners(shown, *players)) == (round_, [owner])
    grown = await press(first, "panel:timelapse:{table}::{last} 1", last=last)
    assert ([*grown.files], owners(grown, *players)) == (["timelapse.gif"], [second])
    assert "forecast.png" in (await press(world.player(), "table:review:{table}::", final)).files

    await second.command("garden stats", player=first.member)
    ids = {"user": first.id, "name": first.name}
    assert not (await press(second, "panel:stats:0::cottage {user} {name}", **ids)).alt
    card = await press(second, "panel:stats:0::seedkeepers {user} {name}", **ids)
    assert (owners(card, *players), numbers(card.alt)[0]) == ([first], 1)
    assert world.sql("SELECT score FROM results WHERE user_id = ?", first.id) == [
        (numbers(card.alt)[-1],)
    ]
    await second.command("garden leaderboard")
    assert owners(await press(second, "panel:board:0::cottage"), *players) == []
    assert owners(await press(second, "panel:board:0::seedkeepers"), *players) == players
    assert not (await press(second, "panel:history:0::{user} 1", **ids)).offers("round")
    assert len((await press(second, "panel:history:0::{user} 0", **ids)).offers("round")) == 1


@story("set", "ask-erase", "erase")
async def settings_and_privacy(world, press):
    wren = world.player()
    await wren.command("garden settings", quiet_from=1, quiet_until=5)
    for spelled, column, value in (
        ("menu:1 panel:set:0::notify mention", "notify", "mention"),
        ("menu:1 panel:set:0::notify neither", "notify", "neither"),
        ("menu:1 panel:set:0::notify dm", "notify", "dm"),
        ("panel:set:0::quiet off", "quiet_until - quiet_from", 0),
        ("panel:set:0::text mode on", "text_mode", 1),
        ("panel:set:0::text mode off", "text_mode", 0),
        ("panel:set:0::motion off", "motion", 0),
        ("panel:set:0::motion on", "motion", 1),
    ):
        await press(wren, spelled)
        assert world.sql(f"SELECT {column} FROM people") == [(value,)]
    await wren.command("garden privacy")
    assert (await press(wren, "panel:ask-erase:0::")).controls == ["erase", "cancel"]
    assert world.sql("SELECT user_id FROM people") == [(wren.id,)]
    await press(wren, "panel:erase:0::")
    assert world.sql("SELECT user_id FROM people") == []


@story("do")
async def turns_of_seedkeepers(world, press):
    press.deal(CLOVERS)
    (wren,) = await world.game(1, friends=True)
    row = [[2, 1], [2, 2], [2, 3], [2, 4]]
    landed = {"land": [["dragonfly", [2, 1]]]}
    planted = landed | {"plant": [[2, 6], [5, 2]]}
    ready = planted | {"discard": True}
    assert (await press(wren, "menu:4 panel:do:{table}:0.0.a3a6bf43:choose 1-clover-2222")).offers(
        "do take 1-"
    )
    await wren.press("do fold")
    await press.drafting(
        wren,
        ("panel:do:{table}:0.0.a3a6bf43:take 1-clover-2222", {}),
        ("panel:do:{table}:0.1.a3a6bf43:plant 5-5", {"plant": [[5, 5]]}),
        ("menu:8 panel:do:{table}:0.1.50fe6afd:replant", {}),
        ("panel:do:{table}:0.1.a3a6bf43:plant 2-1", {"plant": row[:1]}),
        ("panel:do:{table}:0.1.1a3bc324:plant 2-2", {"plant": row[:2]}),
        ("panel:do:{table}:0.1.a26814ea:plant 2-3", {"plant": row[:3]}),
        ("panel:do:{table}:0.1.b13122cd:plant 2-4", {"plant": row}),
        ("panel:do:{table}:0.1.1827553e:water row 2", {}),
        ("panel:do:{table}:0.2.a3a6bf43:take 1-clover-2222 dragonfly", {}),
        ("panel:do:{table}:0.3.a3a6bf43:land 2-1", landed),
        ("panel:do:{table}:0.3.f5bc9fda:plant 2-6", landed | {"plant": [[2, 6]]}),
        ("panel:do:{table}:0.3.e35506d4:plant 5-2", planted),
        ("menu:8 panel:do:{table}:0.3.715bd204:discard", ready),
        ("panel:do:{table}:0.3.7108721a:twice", ready | {"twice": True}),
        ("panel:do:{table}:0.3.e1813d3e:first row 2", ready | {"twice": True, "water": ["row 2"]}),
        ("panel:do:{table}:0.3.9788909:once", ready),
        ("panel:do:{table}:0.3.7108721a:twice", ready | {"twice": True}),
        ("panel:do:{table}:0.3.e1813d3e:first row 2", ready | {"twice": True, "water": ["row 2"]}),
        ("panel:do:{table}:0.3.9788909:water column 2", {}),
    )
    pick = {"seat": 0, "do": "pick", "source": 1, "plant": "clover"}
    assert world.moves == [
        pick,
        {"seat": 0, "do": "tend", "plant": row, "water": ["row 2"]},
        pick | {"buy": "dragonfly"},
        {"seat": 0, "do": "tend", **planted, "water": ["row 2", "column 2"]},
    ]


@story("do")
async def a_queue_in_seedkeepers(world, press):
    press.deal(CLOVERS)
    players = first, _ = await world.game(2, friends=True)
    for player in players:
        await player.pick()
        await player.press_each(*(f"do plant 2-{n}" for n in (1, 2, 3, 4)), "do water row 2")
    await first.play()
    haul = {"haul": "2-clover-2222", "queued": True}
    for spelled, queue in (
        ("menu:4 panel:do:{table}:0.2.a3a6bf43:queue 2-clover-2222", [haul]),
        (
            "menu:5 panel:do:{table}:0.2.a3a6bf43:queue-friend dragonfly",
            [haul | {"buy": "dragonfly"}],
        ),
        ("menu:5 panel:do:{table}:0.2.a3a6bf43:queue-friend", [haul]),
        ("panel:do:{table}:0.2.a3a6bf43:unqueue", []),
    ):
        await press(first, spelled)
        assert [*map(json.loads, json.loads(world.seat(first, "queue")))] == queue


def turn(*answers):
    return {"turn": [*answers]}


async def stored_in_cottage_garden(world, player, draft):
    """As the release that posted the next button left it."""
    world.sql("UPDATE seats SET draft = ? WHERE user_id = ?", json.dumps(draft), player.id)
    await world.restart()


@story("do")
async def turns_of_cottage_garden(world, press):
    press.deal(COTTAGE)
    (wren,) = await world.game(1, game="cottage")
    asters, bells = ("tile 4", "way 1 .XX./XXXX"), ("tile 3", "way 1 X.X/XXX/..X")
    await press.drafting(
        wren,
        ("panel:do:{table}:0.0.a3a6bf43:pot", turn("pot")),
        ("panel:do:{table}:0.0.b35ffa0d:bed 2", turn("pot", "bed 2")),
        ("panel:do:{table}:0.0.fa9d8444:on 3-2", turn("pot", "bed 2", "on 3-2")),
        ("panel:do:{table}:0.0.ee950a48:cat", turn("pot", "bed 2", "on 3-2", "cat")),
        ("panel:do:{table}:0.0.957805c1:undo", turn("pot", "bed 2", "on 3-2")),
        ("panel:do:{table}:0.0.ee950a48:undo", turn("pot", "bed 2")),
        ("panel:do:{table}:0.0.fa9d8444:undo", turn("pot")),
        ("panel:do:{table}:0.0.b35ffa0d:undo", {}),
        ("panel:do:{table}:0.0.a3a6bf43:tile 4", turn("tile 4")),
        ("panel:do:{table}:0.0.94c163d1:way 1 .XX./XXXX", turn(*asters)),
        ("panel:do:{table}:0.0.b886e450:lay 1 .XX./XXXX 1-1", turn(*asters, "lay 1 .XX./XXXX 1-1")),
        ("panel:do:{table}:0.0.fda4b39f:end", {}),
        ("panel:do:{table}:0.2.a3a6bf43:tile 6", turn("tile 6")),
        ("panel:do:{table}:0.2.3ec8ab5a:way 1 .X/XX/.X/XX", turn("tile 6", "way 1 .X/XX/.X/XX")),
        ("panel:do:{table}:0.2.7abf909b:end", {}),
        ("panel:do:{table}:0.4.a3a6bf43:tile 3", turn("tile 3")),
        ("panel:do:{table}:0.4.9165b68:way 1 X.X/XXX/..X", turn(*bells)),
        ("panel:do:{table}:0.4.c10220ab:fill 1", turn(*bells, "fill 1")),
        ("menu:3 panel:do:{table}:0.4.ffc0a993:first 2 2", turn(*bells, "fill 1", "first 2 2")),
        ("panel:do:{table}:0.4.1c088120:end", {}),
        ("panel:do:{table}:0.8.a3a6bf43:pot", turn("pot")),
        ("panel:do:{table}:0.8.b35ffa0d:bed 1", turn("pot", "bed 1")),
        ("panel:do:{table}:0.8.e8282baa:on 1-2", turn("pot", "bed 1", "on 1-2")),
        ("panel:do:{table}:0.8.df3c8e98:end", {}),
        ("panel:do:{table}:0.10.a3a6bf43:refill", turn("refill")),
        ("menu:6 panel:do:{table}:0.10.f07c0224:try tile 1", turn("refill", "tile 1")),
    )
    await stored_in_cottage_garden(world, wren, turn("refill") | {"trial": ["tile 1"]})
    await press.drafting(wren, ("panel:do:{table}:0.10.ae24600b:fold", turn("refill")))
    made = " ".join(move["do"] for move in world.moves)
    assert made == "tile end tile end tile cat score end pot end"
    assert world.moves[6]["order"] == [2, 1, 3]


@story("do")
async def a_trial_in_cottage_garden(world, press):
    press.deal(COTTAGE)
    _, second = await world.game(2, game="cottage")
    await second.play()
    trial = ["tile 1", "way 1 XX/X.", "lay 1 XX/X. 1-1"]
    for before, spelled, after in (
        (0, "menu:4 panel:do:{table}:1.0.a3a6bf43:try tile 1", 1),
        (1, "panel:do:{table}:1.0.8ba72db2:try way 1 XX/X.", 2),
        (2, "panel:do:{table}:1.0.9b4a69b1:untry", 1),
        (2, "panel:do:{table}:1.0.9b4a69b1:try lay 1 XX/X. 1-1", 3),
        (3, "panel:do:{table}:1.0.84863b81:queue", 0),
    ):
        await stored_in_cottage_garden(world, second, {"trial": trial[:before]} if before else {})
        await press(second, spelled)
        assert world.draft(second) == (turn(*trial[:after]) if after else {})
    assert json.loads(world.seat(second, "queue")) == ["tile 1", "lay 1 XX/X. 1-1"]
    await press(second, "panel:do:{table}:1.0.a3a6bf43:unqueue")
    assert json.loads(world.seat(second, "queue")) == []


@pytest.mark.long
@pytest.mark.parametrize("steps", STORIES, ids=lambda steps: steps.__name__)
async def test_released_controls_do_what_they_did(world, monkeypatch, steps):
    press = Presses(world, monkeypatch)
    await steps(world, press)
    assert press.verbs == STORIES[steps]


def test_every_released_verb_is_pressed():
    assert set().union(*STORIES.values()) == RELEASED_VERBS
