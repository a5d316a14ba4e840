"""The lines that explain a first game, each where it matters. Their keys are stored."""

from bot.screens.game import PanelState
from engine.phrases import phrase
from engine.seedkeepers.board import View
from render.language import translated

TIPS = {
    "drops": phrase("A haul's blue drops are the rows and columns that it lets you water."),
    "compost": phrase("Cards left in a nursery fall into the compost, where you may pick too."),
    "rings": phrase("An orange ring is one pip short of blooming. Orange numbers count the rings."),
    "no_bloom": phrase("No bloom yet is usual: most plants need two or three waterings."),
    "plans": phrase("Press a haul to plan your turn, and I play it when it comes."),
    "follow": phrase("Under **More**, plans can follow their cards into the compost."),
    "blue": phrase("Blue keys are the plots that you can water this turn."),
    "keys": phrase("A row holds five keys, so 2·3 and 5·4 sit where the pond is."),
    "pips": phrase("Water fills one pip under each plant. Full pips bloom, and only blooms score."),
    "stars": phrase("Every bloom after the second in a turn earns a star, worth 4 points."),
    "undo": phrase("**Undo** takes back one step. **Replant**, under **More**, takes back all."),
}


def tip(seen: PanelState[View], **matters: object) -> str:
    """One of those that matter now. A lesson or news takes its room."""
    offered = {key: translated(TIPS[key]) for key in matters if matters[key]}
    return "" if seen.lead else seen.tip(offered)
