"""Buttons stay in Discord for ever, so every one that was released is pressed here.

Each is spelled as it was posted, with only ids filled in. An option follows its menu's custom_id.
Never change a spelling: add to them after a release.
"""

import json
from pathlib import Path

import pytest
from discord import Permissions

from tests.bot.features.test_fair_league import delete_its_channel
from tests.bot.features.test_next_level import levels_now, played
from tests.bot.helpers import attempt, league_message, league_of, owners
from tests.bot.puzzle_ways import have_a_try
from tests.bot.reading import numbers
from tests.bot.world import DAY, HOUR, MINUTE

pytestmark = pytest.mark.usefixtures("quick_expert")

RELEASED_VERBS = {
    *("join", "leave-lobby", "add-computer", "remove-computer", "level", "hints", "start"),
    *("play", "do", "hint", "review", "nudge", "show", "help", "games", "tutorial"),
    *("leave", "take", "back", "go-on", "ask-end", "end", "cancel", "rematch"),
    *("daily", "share", "stats", "board", "history", "round", "timelapse"),
    *("ask-erase", "erase", "set"),
    *("home", "tools", "new", "stay", "lobby-settings", "lobby-set", "lobby-name", "lobby-rename"),
    *("tables", "guests", "invite", "decline", "remove", "watch", "podium", "digest"),
    *("admin-tables", "admin-table", "admin-seat", "admin-free", "admin-replace", "admin-pause"),
    *("admin-resume", "admin-ask-end", "admin-end", "admin-board", "admin-default"),
    *("admin-channels", "admin-podium", "league", "league-join", "league-leave", "league-rules"),
    *("league-start", "league-cancel", "league-let-back", "league-move", "league-wish"),
    *("league-open", "league-manage", "league-replace", "division", "seasons", "standings"),
    *("lessons", "study", "first-game", "lesson", "next-level", "better", "retry", "breakdown"),
    *("puzzles", "puzzle", "spare", "spare-again", "share-puzzle", "stats-of", "history-of"),
    *("log", "bring", "next", "note", "write-note", "post", "ask-leave", "offer", "withdraw"),
    *("data", "privacy", "zone", "ask-zone", "clock", "break"),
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

    def filled(self, spelled, **ids):
        ((table,),) = self.world.sql("SELECT max(id) FROM tables")
        return spelled.format(**{"table": table, **ids})

    async def __call__(self, player, spelled, on=None, **ids):
        """Press at the latest table, on its message or on the player's panel as the scope says."""
        text = self.filled(spelled, **{"user": player.id, **ids})
        menu, _, control = text.partition(" ") if text.startswith("menu:") else (None, "", text)
        scope, verb, *_ = control.split(":")
        self.verbs.add(verb)
        on = on or (self.world.table if scope == "table" else player.panel)
        answer = await player.press_id(menu or control, on, menu and [control])
        assert not answer.refusal, text
        return answer

    async def choosing(self, player, spelled, chosen, **ids):
        """From the panel's menu of people or of channels."""
        text = self.filled(spelled, **ids)
        self.verbs.add(text.split(":")[1])
        answer = await player.member.select(player.panel.handle, [chosen], custom_id=text)
        assert not player.answered(answer).refusal, text
        return player.panel

    async def typing(self, player, button, form, text):
        """Press the button that opens a form, and send that."""
        asked = player.send_press(self.filled(button), player.panel)
        await self.world.env.settle()
        assert asked.modal["custom_id"] == self.filled(form)
        self.verbs |= {button.split(":")[1], form.split(":")[1]}
        return player.answered(await player.member.submit_modal(asked, {"text": text}))

    async def storing(self, player, query, *steps):
        """Press each, and see the one row that it leaves."""
        for spelled, *row in steps:
            await self(player, spelled, player.panel)
            assert self.world.sql(query) == [(*row,)], spelled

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


@story("do")
async def plans_in_seedkeepers(world, press):
    def hauls():
        queue = json.loads(world.seat(second, "queue"))
        return [json.loads(each)["haul"] if each[0] == "{" else each for each in queue]

    press.deal(CLOVERS)
    players = first, second = await world.game(2, friends=True)
    await first.play()
    await second.play()
    one, two = "1-clover-2222", "2-clover-2222"
    chosen, row = {"haul": two}, [[2, 1], [2, 2], [2, 3], [2, 4]]
    await press.drafting(
        second,
        ("panel:do:{table}:1.0.a3a6bf43:choose 2-clover-2222", chosen),
        ("panel:do:{table}:1.0.5b5e2faa:plant 2-1", chosen | {"plant": row[:1]}),
        ("panel:do:{table}:1.0.add7f1f1:plant 2-2", chosen | {"plant": row[:2]}),
        ("panel:do:{table}:1.0.1008d714:undo", chosen | {"plant": row[:1]}),
        ("panel:do:{table}:1.0.add7f1f1:plant 2-2", chosen | {"plant": row[:2]}),
        ("panel:do:{table}:1.0.1008d714:plant 2-3", chosen | {"plant": row[:3]}),
        ("panel:do:{table}:1.0.c4d6f58d:plant 2-4", chosen | {"plant": row}),
        (
            "panel:do:{table}:1.0.65adee9d:try water row 2",
            chosen | {"plant": row, "water": ["row 2"]},
        ),
    )
    for spelled, left in (
        ("panel:do:{table}:1.0.38ea7022:save 2-clover-2222", [two]),
        ("panel:do:{table}:1.0.a3a6bf43:seeds-only", [two]),
        ("panel:do:{table}:1.0.a3a6bf43:save-seeds 1-clover-2222", [two, one]),
        ("menu:5 panel:do:{table}:1.0.a3a6bf43:allow", [two, one, "allow"]),
        ("menu:5 panel:do:{table}:1.0.a3a6bf43:allow no", [two, one]),
        ("menu:5 panel:do:{table}:1.0.a3a6bf43:open 2 9ba41a42", [two, one]),
        ("menu:8 panel:do:{table}:1.0.b757ea65:prefer 2 9ba41a42", [one, two]),
        ("menu:5 panel:do:{table}:1.0.a3a6bf43:open 1 9ba41a42", [one, two]),
        ("menu:8 panel:do:{table}:1.0.b757ea65:unplan 1 9ba41a42", [two]),
        ("panel:do:{table}:1.0.a3a6bf43:seeds-only", [two]),
        ("panel:do:{table}:1.0.a3a6bf43:save-seeds 1-clover-2222", [two, one]),
        ("menu:5 panel:do:{table}:1.0.a3a6bf43:unplan-all", []),
    ):
        await press(second, spelled)
        assert hauls() == left, spelled
    await second.press_each("do choose 2-", *(f"do plant 2-{n}" for n in (1, 2, 3, 4)))
    await second.press("do try water row 2")
    await first.take("do choose 1-")
    await first.press_each(*(f"do plant 2-{n}" for n in (1, 2, 3, 4)), "do water row 2")
    await second.play()
    await press(second, "panel:do:{table}:1.0.38ea7022:play 2-clover-2222")
    assert world.moves[-1] == {"seat": 1, "do": "tend", "plant": row, "water": ["row 2"]}
    picker = world.picker(players)
    await picker.play()
    await picker.press("do choose 1-")
    await press.drafting(
        picker,
        ("menu:8 panel:do:{table}:1.2.4a2345d3:buy dragonfly", {"haul": one, "buy": "dragonfly"}),
        ("menu:8 panel:do:{table}:1.2.22bc4031:fold", {}),
    )


@story("do")
async def plans_in_cottage_garden(world, press):
    def planned():
        queue = json.loads(world.seat(second, "queue"))
        return [json.loads(each.removeprefix("plan "))[0] for each in queue]

    press.deal(COTTAGE)
    first, second = await world.game(2, game="cottage")
    await first.play()
    await second.play()
    tulips, pot = ["tile 1", "lay 1 XX/X. 1-4"], ["pot", "else", "bed 2", "on 3-3"]
    await press.drafting(
        second,
        ("menu:4 panel:do:{table}:1.0.a3a6bf43:try tile 3", turn("tile 3")),
        ("panel:do:{table}:1.0.9165b68:try fold", {}),
        ("panel:do:{table}:1.0.a3a6bf43:try tile 1", turn("tile 1")),
        ("panel:do:{table}:1.0.a31f93e3:try else", turn("tile 1", "else")),
        ("panel:do:{table}:1.0.12eea83a:try undo", turn("tile 1")),
        ("panel:do:{table}:1.0.a31f93e3:try lay 1 XX/X. 1-4", turn(*tulips)),
        ("panel:do:{table}:1.0.d092678f:plan 2571fcd3 1", {}),
        ("panel:do:{table}:1.0.a3a6bf43:try pot", turn("pot")),
        ("panel:do:{table}:1.0.b35ffa0d:try else", turn(*pot[:2])),
        ("panel:do:{table}:1.0.f5220bb1:try bed 2", turn(*pot[:3])),
        ("panel:do:{table}:1.0.33b2fb83:try on 3-3", turn(*pot)),
        ("panel:do:{table}:1.0.9a83de53:plan f221267d 2", {}),
    )
    assert planned() == [tulips, pot]
    for spelled, left in (
        ("menu:6 panel:do:{table}:1.0.a3a6bf43:prefer 2 f221267d", [pot, tulips]),
        ("menu:6 panel:do:{table}:1.0.a3a6bf43:unplan 1 f221267d", [tulips]),
    ):
        await press(second, spelled)
        assert planned() == left, spelled
    await press.drafting(
        second, ("menu:6 panel:do:{table}:1.0.a3a6bf43:try plan 1 2571fcd3", turn(*tulips))
    )
    await press.drafting(
        first,
        ("panel:do:{table}:0.0.a3a6bf43:look", {}),
        ("panel:do:{table}:0.0.a3a6bf43:fold", {}),
        ("panel:do:{table}:0.0.a3a6bf43:tile 4", turn("tile 4")),
        ("panel:do:{table}:0.0.94c163d1:else", turn("tile 4", "else")),
        ("panel:do:{table}:0.0.8a4ddf2a:undo", turn("tile 4")),
        (
            "panel:do:{table}:0.0.94c163d1:lay 1 .XX./XXXX 1-1",
            turn("tile 4", "lay 1 .XX./XXXX 1-1"),
        ),
        ("panel:do:{table}:0.0.13bbb2ed:end", {}),
    )
    assert world.makers == ["player"] * 2 + ["queue"] * 2
    await second.play()
    await second.press_each(*(f"do try {answer}" for answer in pot))
    await first.turn()
    await second.press("do plan")
    await press(second, "panel:do:{table}:1.2.9a83de53:play")
    assert [move["do"] for move in world.moves[-2:]] == ["pot", "end"]


@story("home", "new", "lobby-settings", "lobby-set", "lobby-name", "lobby-rename", "stay", "start")
async def the_settings_of_a_lobby(world, press):
    wren, robin = world.player(), world.player()
    await wren.command("garden help")
    await press(wren, "panel:home:0::")
    await press(wren, "table:new:0::", wren.panel)
    await robin.press("join", world.table)
    await press(wren, "table:lobby-settings:{table}::", world.table)
    await press.storing(
        wren,
        "SELECT game, json_extract(options, '$.friends'), pace, wanted_seats, invite_only "
        "FROM tables",
        ("menu:2 panel:lobby-set:{table}::option friends", "seedkeepers", 1, DAY, None, 0),
        ("menu:3 panel:lobby-set:{table}::pace 8 hours", "seedkeepers", 1, 8 * HOUR, None, 0),
        ("menu:4 panel:lobby-set:{table}::seats 3", "seedkeepers", 1, 8 * HOUR, 3, 0),
        ("panel:lobby-set:{table}::invite-only on", "seedkeepers", 1, 8 * HOUR, 3, 1),
        ("menu:1 panel:lobby-set:{table}::game cottage", "cottage", None, 8 * HOUR, 3, 1),
    )
    await press.typing(wren, "panel:lobby-name:{table}::", "panel:lobby-rename:{table}::", "Tea")
    assert world.sql("SELECT name FROM tables") == [("Tea",)]
    assert world.table.offers("stay")
    await press(robin, "table:stay:{table}:b842d0ce:", world.table)
    assert not world.table.offers("stay")
    await press(wren, "table:start:{table}:b842d0ce:", world.table)
    assert world.statuses == ["playing"]


@story("guests", "invite", "decline", "join", "remove", "tables", "watch")
async def invitations(world, press):
    def status_of(player):
        return world.sql("SELECT status FROM guests WHERE user_id = ?", player.id)[0][0]

    (wren,) = await world.lobby(1)
    robin, hazel = world.player(), world.player()
    await press(wren, "table:guests:{table}::", world.table)
    await press.choosing(wren, "panel:invite:{table}::", robin.member)
    await press(robin, "table:decline:{table}::", robin.mentions[0])
    assert status_of(robin) == "declined"
    await hazel.command("hedgerow")
    assert (await press(hazel, "menu:3 panel:tables:0::", hazel.panel)).offers("join")
    await press(hazel, "table:join:{table}:e7a12a29:", hazel.panel)
    await wren.press("guests", world.table)
    await press(wren, "menu:2 panel:remove:{table}::{guest}", guest=hazel.id)
    assert status_of(hazel) == "removed"
    await robin.command("garden open")
    await press.storing(
        robin, "SELECT count(*) FROM watchers", ("table:watch:0::on", 1), ("panel:watch:0::off", 0)
    )


@story(
    "tools", "admin-board", "digest", "podium", "admin-default", "admin-channels", "admin-podium"
)
async def a_servers_settings(world, press):
    admin, here = world.admin(), world.channel
    keepers = world.guild.create_role("keepers", permissions=Permissions(manage_channels=True))
    world.env.backend.add_member_role(world.guild.id, admin.id, keepers.id)
    await admin.command("hedgerow")
    for spelled, column, value in (
        ("panel:admin-board:0::here", "board_channel_id", here.id),
        ("panel:digest:0::off", "digest", 0),
        ("panel:digest:0::on", "digest", 1),
        ("panel:admin-board:0::", "board_channel_id", None),
        ("panel:podium:0::here", "podium_channel_id", here.id),
        ("panel:podium:0::", "podium_channel_id", None),
    ):
        await press(admin, "panel:tools:0::")
        await press(admin, spelled)
        assert world.sql(f"SELECT {column} FROM guilds") == [(value,)], spelled
    await admin.command("garden-admin defaults")
    await press.storing(
        admin,
        "SELECT game, pace, threads, language FROM guilds",
        ("menu:1 panel:admin-default:0::game cottage", "cottage", None, 0, None),
        ("menu:2 panel:admin-default:0::pace 3 days", "cottage", "3 days", 0, None),
        ("panel:admin-default:0::threads on", "cottage", "3 days", 1, None),
        ("menu:4 panel:admin-default:0::language fr", "cottage", "3 days", 1, "fr"),
    )
    await press.choosing(admin, "panel:admin-channels:0::", here)
    await press.choosing(admin, "panel:admin-podium:0::", here)
    assert world.sql("SELECT channels, podium_channel_id FROM guilds") == [
        (f"[{here.id}]", here.id)
    ]


@story(
    *("admin-tables", "admin-table", "admin-seat", "admin-free", "admin-replace"),
    *("admin-pause", "admin-resume", "admin-ask-end", "admin-end"),
)
async def moderating_a_table(world, press):
    first, second, third = await world.game(3)
    admin, heir = world.admin(), world.player()
    await admin.command("hedgerow")
    await admin.press("tools")
    await press(admin, "panel:admin-tables:0::")
    await press.storing(
        admin,
        "SELECT paused FROM tables",
        ("panel:admin-table:{table}::", 0),
        ("panel:admin-pause:{table}::", 1),
        ("panel:admin-resume:{table}::", 0),
    )
    await press(admin, "menu:1 panel:admin-seat:{table}::0 {who}", who=first.id)
    await press(admin, "panel:admin-free:{table}::0 {who}", who=first.id)
    await press(admin, "menu:1 panel:admin-seat:{table}::1 {who}", who=second.id)
    await press.choosing(admin, "panel:admin-replace:{table}::1 {who}", heir.member, who=second.id)
    seated = world.sql("SELECT user_id FROM seats ORDER BY number")
    assert seated == [(None,), (heir.id,), (third.id,)]
    await press.storing(
        admin,
        "SELECT status FROM tables",
        ("panel:admin-ask-end:{table}::", "playing"),
        ("panel:admin-end:{table}::", "ended"),
    )


@story(
    *("league-wish", "league-open", "league-rules", "league-join", "league-leave"),
    *("league-replace", "league-let-back", "league-start"),
)
async def a_leagues_sign_up(world, press):
    admin, players = world.admin(), [world.player() for _ in range(3)]
    wren = players[0]
    await admin.command("hedgerow")
    await admin.press("tools")
    await press(admin, "panel:league-wish:0::")
    await press(admin, "menu:3 panel:league-wish:0::seedkeepers,28800,0,0,0")
    await admin.press_each(
        "league-wish seedkeepers,28800,12,0,0", "league-wish seedkeepers,28800,12,1,0"
    )
    await admin.press("league-wish seedkeepers,28800,12,1,1")
    await press(admin, "panel:league-open:0::seedkeepers,28800,12,1,1")
    ((season, *terms),) = world.sql("SELECT id, options, pace, weeks, repeats FROM seasons")
    assert terms == ['{"friends":true}', 8 * HOUR, 12, 1]
    sign_up = league_message(world)
    assert (await press(wren, "table:league-rules:0::{season}", sign_up, season=season)).says(
        "How the league works"
    )
    await press(wren, "table:league-join:0::{season}", sign_up, season=season)
    assert world.sql("SELECT user_id FROM entrants") == [(wren.id,)]
    await press(wren, "table:league-leave:0::{season}", sign_up, season=season)
    assert world.sql("SELECT user_id FROM entrants") == []
    await wren.press("league-join", sign_up)
    await admin.command("hedgerow")
    await admin.press_each("tools", "league-manage")
    await press.choosing(admin, "panel:league-replace:0::seedkeepers", wren.member)
    await press(admin, "panel:league-replace:0::seedkeepers {who} 0", who=wren.id)
    assert world.sql("SELECT user_id FROM entrants") == []
    await press(admin, "panel:league-let-back:0::{season} {who}", season=season, who=wren.id)
    for player in players:
        await player.press("league-join", sign_up)
    await press(admin, "table:league-start:0::{season}", sign_up, season=season)
    await world.wait(5 * MINUTE)
    assert world.statuses == ["playing"] * 3


@story(
    *("league", "standings", "division", "seasons", "league-leave"),
    *("league-manage", "league-move", "league-cancel"),
)
async def a_leagues_season(world, press):
    admin, players = await league_of(world, 3, game="cottage")
    wren = players[0]
    ((season, ends_at),) = world.sql("SELECT id, ends_at FROM seasons")
    await world.play_out(players)
    final = next(each for each in world.messages(world.channel_of()) if each.offers("league"))
    assert owners(await press(wren, "table:league:{table}::", final), *players) == players
    await wren.command("hedgerow")
    assert owners(await press(wren, "menu:5 panel:standings:0::"), *players) == players
    shown = await press(
        wren, "menu:1 table:division:0::{season} 1", league_message(world), season=season
    )
    assert owners(shown, *players) == players
    await wren.press("league-leave")
    await press(wren, "panel:league-leave:0::{season} yes", season=season)
    assert world.sql("SELECT user_id FROM entrants WHERE gone") == [(wren.id,)]
    await wren.command("hedgerow")
    assert (await press(wren, "menu:5 panel:seasons:0::0")).says("No season has been finished")
    await delete_its_channel(world)
    await admin.command("league new")
    await press(admin, "panel:league-move:0::{season}", season=season)
    assert world.sql("SELECT channel_id FROM seasons") == [(world.channel.id,)]
    await admin.command("hedgerow")
    await admin.press("tools")
    await press.storing(
        admin,
        "SELECT ends_at FROM seasons",
        ("panel:league-manage:0::cottage", ends_at),
        ("panel:league-manage:0::cottage 7", ends_at + 7 * DAY),
        ("panel:league-manage:0::cottage cancel", ends_at + 7 * DAY),
    )
    await press(admin, "panel:league-cancel:0::{season}", season=season)
    assert world.sql("SELECT status FROM seasons") == [("cancelled",)]


@story("lessons", "study", "first-game", "lesson")
async def lessons(world, press):
    wren = world.player()
    await wren.command("garden tutorial")
    assert (await press(wren, "menu:8 panel:lessons:0::seedkeepers")).offers("study seedkeepers")
    assert (await press(wren, "panel:lessons:0::cottage")).offers("study cottage")
    assert (await press(wren, "panel:study:0::cottage fill")).says("Fill bed 1: cover")
    assert (await press(wren, "panel:first-game:0::cottage")).says("Your game has begun.")
    assert world.sql("SELECT kind, game FROM tables ORDER BY id")[-1] == ("table", "cottage")
    assert (await press(wren, "panel:lesson:{table}::")).says("nothing was taken back")


@story("puzzles", "puzzle", "share-puzzle", "spare", "spare-again")
async def puzzles(world, press):
    wren = world.player()
    await wren.command("hedgerow")
    await press(wren, "menu:3 panel:puzzles:0::")
    await press(wren, "panel:puzzle:0::cottage 20454")
    solved = await have_a_try(wren, solving=True)
    assert world.sql("SELECT game, day FROM solved_puzzles") == [("cottage", 20454)]
    await press(wren, "table:share-puzzle:{table}::", solved)
    assert wren.name in world.last.everything
    await press(wren, "panel:spare:0::cottage 4", solved)
    spare = wren.panel.alt
    await have_a_try(wren, solving=False)
    assert (await press(wren, "panel:spare-again:{table}::")).alt == spare


@story("log", "bring", "note", "write-note", "next", "post", "ask-leave", "withdraw")
async def around_a_turn(world, press):
    first, second = await world.game(2)
    await first.turn()
    assert first.name in (await press(first, "table:log:{table}::", world.table)).text
    await world.wait(HOUR)
    old = world.table.id
    await first.command("hedgerow")
    await press(first, "menu:4 panel:bring:0::")
    assert world.table.id != old
    await first.play()
    await press.typing(first, "panel:note:{table}::", "panel:write-note:{table}::", "Roses next")
    assert world.seat(first, "note") == "Roses next"
    assert (await press(first, "panel:next:{table}::")).says("No other game is waiting")
    await second.turn()
    await first.command("garden show", player=first.member)
    await press(first, "table:post:{table}::garden 4", first.panel)
    assert world.last.text.startswith("📸")
    await first.play()
    assert (await press(first, "panel:ask-leave:{table}::")).offers("leave")
    await world.host.end()
    assert world.seat(world.host, "votes") == '["end"]'
    await press(world.host, "panel:withdraw:{table}::end")
    assert world.seat(world.host, "votes") == "[]"


@story("offer")
async def a_seat_is_offered(world, press):
    absent, present = await world.game(2, pace="3 days")
    while not world.seat(absent, "offer_from"):
        await (present.turn() if world.seat(present, "turn") else world.wait(3 * DAY))
    await world.wait(DAY)
    await press(present, "table:offer:{table}::0", world.table)
    assert world.table.offers("take 0")


@story("breakdown", "better", "retry", "post", "stats-of", "history-of")
async def after_a_game(world, press):
    players = first, second = await world.game(2)
    await world.wait(HOUR)
    await world.play_out(players)
    final, result = world.last, first.dms[-1]
    assert (await press(first, "table:breakdown:{table}::", final)).says("**The final round**")
    await press(first, "table:post:{table}::result 48", result)
    assert world.last.says("posted the result")
    await first.command("hedgerow")
    await press(first, "menu:3 panel:stats-of:0::")
    card = await press.choosing(first, "panel:stats-of:0::", second.member)
    assert owners(card, *players) == [second]
    await first.command("hedgerow")
    await press(first, "menu:3 panel:history-of:0::")
    assert (await press.choosing(first, "panel:history-of:0::", second.member)).offers("round")
    review = await first.press("review", final)
    assert (await press(first, "panel:better:{table}::33")).says("The expert")
    await press(first, "panel:retry:{table}::33", review)
    assert world.sql("SELECT kind FROM tables ORDER BY id")[-1] == ("retry",)


@story("next-level")
async def the_next_level(world, press):
    wren, result = await played(world, "regular", wins=False)
    await press(wren, "table:next-level:{table}::", result)
    assert levels_now(world) == ["casual"]


@story("set", "clock", "zone", "ask-zone", "break", "data", "privacy")
async def more_settings(world, press):
    wren = world.player()
    await wren.command("garden settings", motion=False)
    await press.storing(
        wren,
        "SELECT round_notice, invitations, quiet_from, quiet_until FROM people",
        ("panel:set:0::round notice on", 1, 1, 0, 0),
        ("panel:set:0::invitations off", 1, 0, 0, 0),
        ("panel:set:0::quiet", 1, 0, 0, 0),
        ("menu:1 panel:set:0::quiet 23 7", 1, 0, 23, 7),
        ("menu:3 panel:set:0::quiet 23 6", 1, 0, 23, 6),
    )
    await wren.command("garden settings")
    await press(wren, "panel:set:0::zone")
    assert (await press(wren, "panel:clock:0::540")).offers("zone Asia/Tokyo")
    await press.storing(
        wren, "SELECT time_zone FROM people", ("menu:1 panel:zone:0::Asia/Tokyo", "Asia/Tokyo")
    )
    await wren.press("set zone")
    await press.typing(wren, "panel:ask-zone:0::", "panel:zone:0::", "Berlin")
    assert world.sql("SELECT time_zone FROM people") == [("Europe/Berlin",)]
    await wren.command("hedgerow")
    await press(wren, "menu:3 panel:break:0::")
    await press.storing(
        wren,
        f"SELECT (away_until - {world.now}) / {DAY}, games_wait FROM people",
        ("menu:2 panel:break:0::9 stand-in", 9, 0),
        ("panel:break:0::0", 0, 1),
    )
    await wren.command("hedgerow")
    assert "hedgerow-data.json" in (await press(wren, "menu:3 panel:data:0::")).files
    assert (await press(wren, "panel:privacy:0::")).says("a hash in place of your id")
    await wren.command("garden settings")
    await press.storing(
        wren, "SELECT language FROM people", ("menu:5 panel:set:0::language de", "de")
    )


@pytest.mark.long
@pytest.mark.parametrize("steps", STORIES, ids=lambda steps: steps.__name__)
async def test_released_controls_do_what_they_did(world, monkeypatch, steps):
    press = Presses(world, monkeypatch)
    await steps(world, press)
    assert press.verbs == STORIES[steps]


def test_every_released_verb_is_pressed():
    assert set().union(*STORIES.values()) == RELEASED_VERBS
