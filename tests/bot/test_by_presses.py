"""Every command and option has a way by presses from `/hedgerow`, which comes to the same.

Each is done twice, in two servers that begin alike: once typed, and once pressed.
"""

import re
from typing import NamedTuple

import pytest
from discord import Permissions
from discord.app_commands import Group

from bot.chat.commands import garden_group
from bot.features import FEATURES
from tests.bot.world import DAY, open_world

# Stand for those people, in options and in presses.
ROBIN, HAZEL = "Robin", "Hazel"


async def empty(world, me, robin):
    await me.command("garden daily")


async def playing(world, me, robin):
    first, _ = await world.game([me, robin])
    if first is not me:
        await first.turn()


async def played(world, me, robin):
    await world.play_out(await world.game([me, robin], game="cottage"))


async def with_a_board(world, me, robin):
    await me.command("garden-admin board")


async def signing_up(world, me, robin):
    await empty(world, me, robin)
    await me.command("league new", game="cottage")
    for player in (me, robin, world.player("Ivy")):
        await player.command("league standings")
        await player.press("league-join")


async def in_season(world, me, robin):
    await signing_up(world, me, robin)
    await world.wait(8 * DAY)


class Way(NamedTuple):
    before: object
    command: str
    options: dict
    # A control's name, a form's with its text, or a menu of people's with the one chosen.
    presses: list
    # What must be stored alike. Without it, the answers must read alike.
    stored: str | None = None


PEOPLE = (
    "SELECT notify, time_zone, quiet_from, quiet_until, text_mode, motion, round_notice, "
    "invitations, language, away_until / 3600, games_wait FROM people"
)
LOBBY = "SELECT game, options, pace, name, wanted_seats, invite_only FROM tables"
SERVER = (
    "SELECT game, pace, threads, language, board_channel_id > 0, podium_channel_id > 0 FROM guilds"
)
SEASON = "SELECT game, options, pace, weeks, repeats, starts_at / 3600 FROM seasons"
SEATS = "SELECT name, user_id IS NULL FROM seats ORDER BY 1, 2"
MANAGE = ["tools", "league-manage cottage"]

WAYS = [
    Way(
        empty,
        "garden new",
        {"pace": "8 hours", "name": "Tea", "seats": 3, "invite_only": True, "friends": True},
        [
            "new",
            *(f"lobby-set {e}" for e in ("pace 8 hours", "seats 3", "invite-only on")),
            "lobby-set option friends",
            ("lobby-name", "Tea"),
        ],
        LOBBY,
    ),
    Way(empty, "garden new", {"game": "cottage"}, ["new", "lobby-set game cottage"], LOBBY),
    Way(playing, "garden open", {}, ["tables"]),
    Way(
        playing,
        "garden tutorial",
        {"game": "cottage"},
        ["tutorial", "lessons", "lessons cottage", "study cottage fill"],
    ),
    Way(playing, "garden daily", {}, ["daily"]),
    Way(empty, "garden puzzle", {}, ["puzzles"]),
    Way(empty, "garden puzzle", {"game": "cottage"}, ["puzzles", "puzzle cottage"]),
    Way(empty, "garden daily", {"podium": "here"}, ["tools", "podium here"], SERVER),
    Way(played, "garden stats", {"player": ROBIN}, ["stats-of", ("stats-of", ROBIN)]),
    Way(played, "garden leaderboard", {"game": "cottage"}, ["board", "board cottage"]),
    Way(played, "garden history", {"player": ROBIN}, ["history-of", ("history-of", ROBIN)]),
    Way(empty, "garden privacy", {}, ["data"]),
    Way(playing, "garden table", {}, ["bring"]),
    Way(playing, "garden show", {"player": ROBIN}, ["play", "show", ROBIN]),
    Way(playing, "garden games", {}, ["games"]),
    Way(empty, "garden help", {}, ["help"]),
    Way(
        empty,
        "garden settings",
        {
            "notify": "mention",
            "time_zone": "Asia/Tokyo",
            "quiet_from": 23,
            "quiet_until": 6,
            "text_mode": True,
            "motion": False,
            "round_notice": True,
            "invitations": False,
            "language": "de",
        },
        [
            *("set", "set notify mention", "set zone", "clock 540", "zone Asia/Tokyo"),
            *("set quiet", "set quiet 23", "set quiet 23 6", "home", "set", "set text mode on"),
            *("set motion off", "set round notice on", "set invitations off", "set language de"),
        ],
        PEOPLE,
    ),
    Way(
        empty,
        "garden away",
        {"days": 9, "games": "stand-in"},
        ["break", "break 9 stand-in"],
        PEOPLE,
    ),
    Way(playing, "garden leave", {}, ["play", "ask-leave"]),
    Way(playing, "garden end", {}, ["ask-end"]),
    Way(playing, "pick", {"haul": "1"}, ["play", "do choose 1-"], "SELECT draft FROM seats"),
    Way(empty, "garden-admin board", {}, ["tools", "admin-board here"], SERVER),
    Way(with_a_board, "garden-admin board", {"remove": True}, ["tools", "admin-board"], SERVER),
    Way(playing, "garden-admin tables", {}, ["tools", "admin-tables"]),
    Way(
        empty,
        "garden-admin defaults",
        {"game": "cottage", "pace": "3 days", "threads": True, "language": "fr"},
        [
            *("tools", "admin-default", "admin-default game cottage", "admin-default pace 3 days"),
            *("admin-default threads on", "admin-default language fr"),
        ],
        SERVER,
    ),
    Way(
        empty,
        "league new",
        {"pace": "8 hours", "weeks": 12, "repeat": True, "friends": True},
        [
            *("tools", "league-wish", "league-wish seedkeepers,28800,0,0,0"),
            *(f"league-wish seedkeepers,28800,{e}" for e in ("12,0,0", "12,1,0", "12,1,1")),
            "league-open",
        ],
        SEASON,
    ),
    Way(
        empty,
        "league new",
        {"game": "cottage"},
        ["tools", "league-wish", "league-wish cottage,86400,0,0,", "league-open"],
        SEASON,
    ),
    Way(signing_up, "league standings", {"game": "cottage"}, ["standings"]),
    Way(signing_up, "league history", {}, ["seasons"]),
    Way(
        in_season,
        "league replace",
        {"player": ROBIN, "substitute": HAZEL, "game": "cottage"},
        [*MANAGE, ("league-replace", ROBIN), ("league-replace", HAZEL)],
        SEATS,
    ),
    Way(
        signing_up,
        "league extend",
        {"days": 8, "game": "cottage"},
        [*MANAGE, "league-manage cottage 7", "league-manage cottage 1"],
        SEASON,
    ),
    Way(
        signing_up, "league cancel", {"game": "cottage"}, [*MANAGE, "league-manage cottage cancel"]
    ),
]


def test_every_command_and_option_has_its_way():
    tops = [garden_group(FEATURES), *FEATURES.commands]
    commands = [c for top in tops for c in (top.commands if isinstance(top, Group) else [top])]
    typed = {c.qualified_name: {each.display_name for each in c.parameters} for c in commands}
    pressed = {"hedgerow": set()}
    for way in WAYS:
        pressed.setdefault(way.command, set()).update(way.options)
    assert pressed == typed


async def type_it(way, me, people):
    options = {name: people[v].member if v in people else v for name, v in way.options.items()}
    if way.command == "pick":
        options["haul"] = (await me.hauls())[0]["value"]
    await me.command(way.command, **options)


async def press_it(way, me, people):
    await me.command("hedgerow")
    for press in way.presses:
        match press:
            case verb, name if name in people:
                await me.choose(verb, people[name])
            case verb, text:
                me.answered(await me.member.submit_modal(await me.touch(verb), {"text": text}))
            case name if name in people:
                await me.press(next(each for each in me.panel.offers() if name in each.label))
            case name:
                await me.press(name)


async def outcome(path, way, do):
    async with open_world(path) as world:
        me, people = world.admin(), {name: world.player(name) for name in (ROBIN, HAZEL)}
        role = world.guild.create_role("mods", permissions=Permissions(manage_channels=True))
        world.env.backend.add_member_role(world.guild.id, me.id, role.id)
        await way.before(world, me, people[ROBIN])
        before = way.stored and world.sql(way.stored)
        await do(way, me, people)
        assert not me.panel.refusal
        if way.stored:
            assert world.sql(way.stored) != before
            return world.sql(way.stored)
        # Ids and times are each server's own.
        return re.sub(r"\d{10,}", "", f"{me.panel.text}\n{me.panel.alt}")


@pytest.mark.long
@pytest.mark.parametrize("way", WAYS, ids=lambda way: " ".join([way.command, *way.options]))
async def test_pressing_comes_to_the_same_as_typing(way, tmp_path, shortcuts):
    typed = await outcome(tmp_path / "typed.db", way, type_it)
    assert await outcome(tmp_path / "pressed.db", way, press_it) == typed
