"""A server is shown its own games only."""

from bot.features.club import records, rivalries
from bot.features.stats import screens
from bot.games import DEFAULT_GAME, game_named
from bot.runtime.refusal import Refusal
from bot.screens.names import cleaned
from bot.screens.parts import Control, Picker, Screen, number
from bot.tables.model.visitor import Venue, Visitor
from bot.tables.service.storage import Storage
from data import club, leagues, results
from data.club import Club
from data.results import Whose
from render.language import say

PLOTTED = 30


def whose(visitor: Visitor, user_id: int) -> Whose:
    if visitor.guild_id is None and user_id != visitor.id:
        raise Refusal(say("Other people's games are shown in the server where they were played."))
    return Whose(user_id, visitor.guild_id)


async def stats(
    storage: Storage, visitor: Visitor, player: tuple[int, str], game: str = ""
) -> Screen:
    """Of the game that they last played, unless one is named."""
    theirs = whose(visitor, player[0])
    latest = await storage.read(results.latest, theirs, 1)
    chosen = game_named(game or (latest[0].game if latest else DEFAULT_GAME))
    totals = await storage.read(results.totals, theirs, chosen.rules.name)
    recent = await storage.read(results.latest, theirs, PLOTTED, game=chosen.rules.name)
    titles = await storage.read(leagues.titles, *theirs, chosen.rules.name)
    keys = [each.key for each in chosen.rosettes]
    won = await storage.read(club.rosettes_of, theirs, chosen.rules.name, keys, storage.clock())
    rivals = await rivalries.on_stats(storage, theirs, chosen.rules.name, visitor.id)
    page = screens.stats(chosen, *player, totals, recent[::-1], titles, won, rivals)
    return [*page, somebody_else(visitor, "stats-of")]


def somebody_else(visitor: Visitor, verb: str) -> Picker | str:
    return Picker(say("Somebody else's"), Control(verb)) if visitor.guild_id else ""


async def stats_of(storage: Storage, visitor: Visitor, control: Control) -> Screen:
    """Their own, unless they have chosen somebody."""
    if not control.value:
        return await stats(storage, visitor, (visitor.id, visitor.name))
    venue = Venue(visitor.require_server()[0], visitor.channel_id)
    if member := await visitor.ask(venue, number(control.value)):
        return await stats(storage, visitor, (member.id, member.name))
    raise Refusal(say("Somebody you chose is not in this server."))


async def stats_pressed(storage: Storage, visitor: Visitor, control: Control) -> Screen:
    game, _, rest = control.value.partition(" ")
    user_id, _, name = rest.partition(" ")
    return await stats(storage, visitor, (number(user_id), cleaned(name)), game)


async def leaderboard(storage: Storage, visitor: Visitor, board: str) -> Screen:
    guild_id = visitor.guild_id
    if guild_id is None:
        raise Refusal(say("A leaderboard belongs to a server, so ask for it there."))
    board, _, given = board.partition(" ")
    if other := screens.OTHER_BOARDS.get(board):
        return [*await other.show(storage, guild_id, visitor.id, given), screens.boards(board)]
    game = game_named(board)
    leaders = await storage.read(results.leaders, guild_id, board, screens.RANKS_SHOWN)
    own = (await storage.read(results.ratings, guild_id, board, [visitor.id])).get(visitor.id)
    places = {each: 1 + sum(other.rating > each.rating for other in leaders) for each in leaders}
    if own:
        places[own] = await storage.read(results.place_of, own)
    _, around = visitor.require_server()
    here = Club(guild_id, around.open_channels() | {visitor.parent_id or visitor.channel_id or 0})
    held = await records.standing(storage, here, board)
    return screens.leaderboard(game, places, visitor.id, held)


async def board_pressed(storage: Storage, visitor: Visitor, control: Control) -> Screen:
    return await leaderboard(storage, visitor, control.value)
