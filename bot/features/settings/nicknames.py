"""What people say, in the bot's languages, that GeoNames and Babel lack or would mistake."""

from bot.screens.typed import spellings

# By a name that is understood without them. One that is given twice can mean either.
_NICKNAMES = {
    "america/new york": "Eastern, ET, East Coast, Ostküste, Côte Est, Este, Washington",
    "america/chicago": "Central, CT, Centro",
    "america/denver": "Mountain, MT, Rocky Mountains, Rocheuses, Montanhas",
    "america/los angeles": "Pacific, PT, West Coast, Westküste, Côte Ouest, Pacífico, LA",
    "america/cancun": "ET",
    "america/guatemala": "CT",
    "america/phoenix": "MT",
    "america/sao paulo": "BRT",
    "united states": "America, U.S., U.S.A., EE. UU., EEUU, EUA",
    "washington": "Washington",
    "california": "Kalifornien, Californie, CA",
    "canada": "CA",
    "louisiana": "Louisiane, La Nouvelle-Orléans, Nueva Orleans, Nova Orleans",
    "minneapolis": "Mineápolis",
    "british columbia": "BC",
    "united kingdom": "UK, U.K., Britain, Great Britain, Großbritannien, Grande-Bretagne, "
    "Gran Bretaña, Grã-Bretanha",
    "england": "Angleterre, Inglaterra",
    "scotland": "Schottland, Écosse, Escocia",
    "wales": "Pays de Galles, Gales, País de Gales",
    "netherlands": "Holland, Hollande, Holanda",
    "germany": "Bayern, NRW",
    "saint petersburg": "St-Pétersbourg",
    "south korea": "Korea",
    "united arab emirates": "UAE",
    "guangzhou": "Canton",
    "canton": "Canton",
}
_SPELLED = {
    name: {spelling for each in nicknames.split(",") for spelling in spellings(each)}
    for name, nicknames in _NICKNAMES.items()
}


def meant_by(nickname: str) -> list[str]:
    return [name for name, spelled in _SPELLED.items() if nickname in spelled]


def beginning(start: str) -> list[str]:
    return [name for name, spelled in _SPELLED.items() if any(s.startswith(start) for s in spelled)]
