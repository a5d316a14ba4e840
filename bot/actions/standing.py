"""Stats and leaderboards. A server is shown its own games only."""

from bot.actions.finding import game_named, number
from bot.games import GAMES
from bot.screens import daily, standing
from bot.screens.names import cleaned
from bot.screens.parts import Control, Screen
from bot.tables.table import DAY, Refusal, Visitor
from bot.tables.tables import Tables
from data import dailies, results
from data.results import Whose

PLOTTED = 30


def whose(visitor: Visitor, user_id: int) -> Whose:
    if visitor.guild_id is None and user_id != visitor.id:
        raise Refusal("Other people's games are shown in the server where they were played.")
    return Whose(user_id, visitor.guild_id)


async def stats(
    tables: Tables, visitor: Visitor, player: tuple[int, str], game: str = ""
) -> Screen:
    """Of the game that they last played, unless one is named."""
    database, theirs = tables.database, whose(visitor, player[0])
    latest = await results.latest(database, theirs, 1)
    chosen = game_named(game or (latest[0].game if latest else next(iter(GAMES))))
    totals = await results.totals(database, theirs, chosen.rules.name)
    recent = await results.latest(database, theirs, PLOTTED, game=chosen.rules.name)
    return standing.stats(chosen, *player, totals, recent[::-1])


async def stats_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    game, _, rest = control.value.partition(" ")
    user_id, _, name = rest.partition(" ")
    return await stats(tables, visitor, (number(user_id), cleaned(name)), game)


async def leaderboard(tables: Tables, visitor: Visitor, board: str) -> Screen:
    database, guild_id = tables.database, visitor.guild_id
    if guild_id is None:
        raise Refusal("A leaderboard belongs to a server, so ask for it there.")
    board, _, given = board.partition(" ")
    if board == standing.DAILY:
        today = tables.clock() // DAY
        day = min(number(given), today) if given else today
        entries = await dailies.board(database, guild_id, day)
        return [*daily.board(day, entries, visitor.id), standing.boards(board)]
    game = game_named(board)
    leaders = await results.leaders(database, guild_id, board, daily.SHOWN)
    own = (await results.ratings(database, guild_id, board, [visitor.id])).get(visitor.id)
    places = {each: 1 + sum(other.rating > each.rating for other in leaders) for each in leaders}
    if own:
        places[own] = await results.place_of(database, own)
    return standing.leaderboard(game, places, visitor.id)


async def board_pressed(tables: Tables, visitor: Visitor, control: Control) -> Screen:
    return await leaderboard(tables, visitor, control.value)
