"""A daily puzzle for each game: a position, a score to reach, and three tries."""

from functools import partial

from discord import app_commands

from bot.chat.answers import Interaction
from bot.chat.commands import answer, describe, game_choices
from bot.chat.feature import Feature
from bot.features.puzzles import actions, posts
from bot.features.puzzles.kind import PuzzleTable
from bot.features.puzzles.order import PUZZLERS
from engine.phrases import phrase


@app_commands.command(description=phrase("Today's puzzles: one turn, and three tries"))
@describe(game=phrase("Go straight to one game's puzzle"))
@app_commands.choices(game=[each for each in game_choices() if each.value in PUZZLERS])
async def puzzle(interaction: Interaction, game: str | None = None) -> None:
    await answer(interaction, partial(actions.today, game=game) if game else actions.listing)


FEATURE = Feature(
    garden=[puzzle],
    kinds=[PuzzleTable()],
    presses={
        "puzzles": actions.listing,
        "puzzle": actions.of_a_day,
        "spare": actions.another,
        "spare-again": actions.spare_again,
        "share-puzzle": actions.share,
    },
    notices={posts.Card: posts.post_card},
)
