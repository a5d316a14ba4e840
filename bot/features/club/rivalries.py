"""How two people stand against each other in one game."""

from collections.abc import Mapping

from bot.screens.names import bold, told_apart
from bot.screens.parts import lines
from bot.tables.service.storage import Storage
from data import club as stored
from data.club import EVER, Club, Moment, Rivalry
from data.results import Whose
from render.language import say_plural

ON_STATS = 3


def sentence(rivalry: Rivalry) -> str:
    lead = rivalry if rivalry.ahead >= rivalry.behind else rivalry.turned
    name, rival = map(bold, told_apart([lead.name, lead.rival]))
    if lead.ahead == lead.behind:
        return say_plural(
            "🤝 {name} and {rival} are level, at {count} game each.",
            "🤝 {name} and {rival} are level, at {count} games each.",
            lead.ahead,
            name=name,
            rival=rival,
        )
    return say_plural(
        "🤝 {name} leads {rival} by {count} game to {fewer}.",
        "🤝 {name} leads {rival} by {count} games to {fewer}.",
        lead.ahead,
        name=name,
        rival=rival,
        fewer=lead.behind,
    )


async def longest(
    storage: Storage,
    club: Club,
    game: str,
    people: Mapping[int, str],
    *,
    least: int = 1,
    before: Moment = EVER,
) -> str:
    """Among these people, under these names, if it has had so many games."""
    for each in await storage.read(stored.rivalries, club, game, people, before):
        if each.rival_id in people and each.ahead + each.behind >= least:
            return sentence(each._replace(name=people[each.user_id], rival=people[each.rival_id]))
    return ""


async def on_stats(storage: Storage, whose: Whose, game: str, viewer: int) -> str:
    """One's own longest, or the one with whoever's stats they are. The viewer played them all."""
    own = await storage.read(stored.rivalries, Club(whose.guild_id), game, [viewer])
    shown = [each for each in own if whose.user_id in (viewer, each.rival_id)]
    return lines(*map(sentence, shown[:ON_STATS]))
