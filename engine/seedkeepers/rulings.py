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
- The meadow's size, and which of two alike is bought: `friends.meadow_size`, `friends.without`.
- Friends are attracted oldest first, to a perch: `state._friends_attracted`, `habitats.host_for`.
- Friends land one at a time, and an Earthworm acts at once: `garden.Garden.land`.
- One watering gives a plant 1 growth at most: `garden.Garden.water`.
- A Firefly leaves earlier stars at 4, and a second adds nothing: `player.Player.after`.
- A tend waters two lines at most, both on cards taken: `tending.Tending.water`.
"""

# One set of cards holds each pair of plant and number this many times.
COPIES_IN_A_SET = 3
# Enough for every nursery to be emptied in every round.
CARDS_PER_NURSERY = 48
ROCK_CORNERS = ((1, 1), (6, 6))
# The supply has one of each kind of friend for each player, and at least this many.
FEWEST_OF_A_FRIEND = 3
