"""How two people stand against each other, in words."""

from bot.screens.names import bold, names_of, told_apart
from bot.tables.model.table import Table
from bot.tables.service.storage import Storage
from data import club
from data.club import Club, Moment, Rivalry
from render.language import say_plural

# After one game, a rivalry would only repeat the result.
LEAST_IN_AN_ENDING = 2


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


def rivals_at(table: Table) -> dict[int, str]:
    """The names of the people who have a place in it."""
    names = names_of(table)
    return {s.user_id or 0: names[s.number] for s in table.players if not s.changed_hands}


async def own_rivalry(storage: Storage, table: Table, user_id: int) -> Rivalry | None:
    """Their longest at a table, as it finished. It is for them alone, so every channel counts."""
    row = table.row
    if not table.finished or table.alone or user_id not in (people := rivals_at(table)):
        return None
    after = Moment(row.finished_at or 0, row.id + 1)
    for each in await storage.read(club.rivalries, Club(row.guild_id), row.game, [user_id], after):
        if each.rival_id in people and each.ahead + each.behind >= LEAST_IN_AN_ENDING:
            return each._replace(name=people[user_id], rival=people[each.rival_id])
    return None
