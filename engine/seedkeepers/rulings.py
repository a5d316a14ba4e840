"""Our rulings on points that the published rules leave open.

Those that are a value are set here. The others are named here with the one place that holds
each. docs/seedkeepers.md lists them all for players.

- Nothing random happens after the deal: `deal.shuffle`.
- A line runs across the pond: `plots.Line.plots`.
- Each planting's chain ends before the next planting: `tending.Tending.plant`.
- Watering is compulsory, and may hit an empty line: `tending.Tending.after`.
- A tend is secret until the round ends: `state.State.tends`.
- Starry counts the stars of all turns: `goals.Goal.progress`.
- The first compost pick costs a point in solo too: `board.Board.compost_cost`.
- The Gardener breaks ties by nursery, then by card: `market.Market.gardeners_haul`.
- A tie goes to more blooms, and is shared after that: `board.Board.places`.
"""

# One set of cards holds each pair of plant and number this many times.
COPIES_IN_A_SET = 3
# Enough for every nursery to be emptied in every round.
CARDS_PER_NURSERY = 48
ROCK_CORNERS = ((1, 1), (6, 6))
