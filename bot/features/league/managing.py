"""The ways by presses to what `organising` does. A control's value holds all that is chosen."""

from contextlib import suppress
from typing import NamedTuple

from bot.features.league import finding, organising, screens, seasons
from bot.features.lobby.options import usual_game
from bot.games import GAMES, game_named
from bot.runtime.refusal import Refusal
from bot.runtime.times import DAY
from bot.screens.listing import pace_words
from bot.screens.parts import Button, Control, Menu, Option, Picker, Row, Screen, lines, number
from bot.tables.model.clock import PACES, USUAL_PACE
from bot.tables.model.visitor import Visitor
from bot.tables.service.access import Tables
from bot.tables.service.opening import Opener
from bot.tables.service.people import People
from bot.tables.service.storage import Agenda, Storage
from data import guilds, leagues
from engine.rules import Json
from render.language import capitalised, say, say_plural, translated

_PACES = {seconds: name for name, seconds in PACES.items() if seconds}
_EXTENSIONS = (1, 7, 30)


class _Wish(NamedTuple):
    """A league that is not opened yet."""

    game: str
    pace: int
    # With 0, as long as its games need.
    weeks: int
    repeats: int
    # For each of the game's options, which of its values, as one digit.
    chosen: str

    @classmethod
    def of(cls, game: str, pace: int, weeks: int = 0, repeats: int = 0) -> "_Wish":
        chosen = (str([*each.values].index(each.default)) for each in GAMES[game].options)
        return cls(game, pace, weeks, repeats, "".join(chosen))

    @classmethod
    def read(cls, value: str) -> "_Wish":
        with suppress(ValueError, IndexError):
            game, pace, weeks, repeats, chosen = value.split(",")
            wish = cls(game, number(pace), number(weeks), number(repeats), chosen)
            if (
                wish.options() is not None
                and wish.pace in _PACES
                and wish.weeks <= organising.MOST_WEEKS
            ):
                return wish
        raise Refusal(say("I do not know that button."))

    def options(self) -> Json:
        pairs = zip(game_named(self.game).options, self.chosen, strict=True)
        return {each.key: [*each.values][int(digit)] for each, digit in pairs}

    def control(self, verb: str = "league-wish") -> Control:
        return Control(verb, value=",".join(map(str, self)))


async def buttons(storage: Storage, guild_id: int) -> list[Button]:
    going = [each for each in await storage.read(leagues.of_server, guild_id) if each.going]
    managed = [
        Button(capitalised(screens.title(each)), Control("league-manage", value=each.game))
        for each in going
    ]
    return [*managed, Button(say("New league"), Control("league-wish"))]


async def wish_pressed(storage: Storage, visitor: Visitor, control: Control) -> Screen:
    usual = await storage.read(guilds.settings, visitor.require_moderator()[0])
    wish = _Wish.of(usual_game(usual.game, {}), PACES[usual.pace or USUAL_PACE] or DAY)
    wish = _Wish.read(control.value) if control.value else wish

    def menu(placeholder: str, choices: dict[_Wish, str]) -> Menu:
        return Menu(
            placeholder, [Option(v, k.control(), chosen=k == wish) for k, v in choices.items()]
        )

    games = {
        wish if name == wish.game else _Wish.of(name, *wish[1:4]): translated(game.title)
        for name, game in GAMES.items()
    }
    screen: Screen = [f"### {say('New league')}", menu(say("Which game?"), games)]
    for index, option in enumerate(GAMES[wish.game].options):
        before, after = wish.chosen[:index], wish.chosen[index + 1 :]
        values = {
            wish._replace(
                chosen=f"{before}{digit}{after}"
            ): f"{translated(option.label)}: {translated(label)}"
            for digit, label in enumerate(option.values.values())
        }
        screen.append(menu(translated(option.label), values))
    # Each choice brings the lengths near it, so that any can be reached.
    needed = seasons.weeks_needed(wish.game, wish.pace)
    near = wish.weeks or needed
    lengths = {*range(near - 8, near + 9), 4, 8, 12, 26, 39, organising.MOST_WEEKS} - {needed}
    weeks = {
        wish._replace(weeks=each if each != needed or wish.weeks == needed else 0): say_plural(
            "A season of {count} week", "A season of {count} weeks", each
        )
        for each in sorted({needed, *(n for n in lengths if 1 <= n <= organising.MOST_WEEKS)})
    }
    repeats = {
        wish._replace(repeats=0): say("One season"),
        wish._replace(repeats=1): say("Season after season, with promotion"),
    }
    paces = {wish._replace(pace=each): pace_words(each) for each in _PACES}
    return [
        *screen,
        *(menu(say("New league"), each) for each in (paces, weeks, repeats)),
        Row([Button(say("Open the sign-up here"), wish.control("league-open"), "success")]),
    ]


async def open_pressed(
    opener: Opener, agenda: Agenda, storage: Storage, visitor: Visitor, control: Control
) -> Screen:
    wish = _Wish.read(control.value)
    given = wish.game, wish.options(), _PACES[wish.pace], wish.weeks, bool(wish.repeats)
    return await organising.new(opener, agenda, storage, visitor, *given)


async def manage(agenda: Agenda, storage: Storage, visitor: Visitor, control: Control) -> Screen:
    """After the game comes "cancel", or by how many days to extend it."""
    game, _, deed = control.value.partition(" ")
    if deed == "cancel":
        return await organising.ask_cancel(storage, visitor, game)
    if deed and number(deed) not in _EXTENSIONS:
        raise Refusal(say("I do not know that button."))
    done = await organising.extend(agenda, storage, visitor, game, int(deed)) if deed else []
    season = await finding.named(storage, visitor, game)
    longer = [
        Button(
            f"+ {say_plural('{count} day', '{count} days', days)}",
            Control("league-manage", value=f"{game} {days}"),
        )
        for days in _EXTENSIONS
    ]
    cancel = Button(
        say("Cancel the season"), Control("league-manage", value=f"{game} cancel"), "danger"
    )
    return [
        *done,
        lines(f"### {capitalised(screens.title(season))}", say("Make it last longer:")),
        Row(longer),
        Picker(say("Take a player out"), Control("league-replace", value=game)),
        Row([cancel]),
    ]


async def replace_pressed(
    tables: Tables,
    opener: Opener,
    people: People,
    agenda: Agenda,
    storage: Storage,
    visitor: Visitor,
    control: Control,
) -> Screen:
    """After the game come the player, and then their substitute, or 0 for none."""
    game, player, new, *_ = *control.value.split(" "), "", ""
    season = await finding.named(storage, visitor, game)
    if new:
        given = game, number(player), number(new) or None
        return await organising.replace(tables, opener, people, agenda, storage, visitor, *given)
    chosen = f"{game} {number(player)}"
    question = say(
        "Take {name} out of this season? They will have no place in it.", name=f"<@{player}>"
    )
    substitute = Picker(
        say("Yes, and give their seats to…"), Control("league-replace", value=chosen)
    )
    yes = Button(say("Take them out"), Control("league-replace", value=f"{chosen} 0"), "danger")
    no = Button(say("Cancel"), Control("league-manage", value=game))
    return [question, substitute if season.status == "running" else "", Row([yes, no])]
