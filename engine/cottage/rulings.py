"""Our rulings on points that our sources leave open, each with the one place that holds it.

docs/cottage-garden.md lists them all for players.

- The layouts of the beds: `pieces.BEDS`. Beds beyond the spare stay out: `state.State.dealt`.
- Seat 0 begins, and tokens never run out: `state.State`.
- The solo walk, and the first stop of four players: `gardener.WALKS`.
- A short queue fills what it can, and an empty one takes no cat: `state.State.may_refill`.
- Cats and scoring come after planting: `turn.played`.
- Spare cats are lost with the last bed: `turn._ended`.
- Earned pots may go on the new bed, and are lost only for lack of room: `turn._pots_to_place`.
- The order in which the final round returns tiles: `turn._last_round_begun`.
- A bed scored in the final round still returns its tiles: `turn._scored`.
- What a cube pays from 20, and that cubes on 0 and 1 cannot: `tracks.Track.back`.
- Beehives are kept, and cats and pots can be earned again: `player.Player.advanced`.
- A tie goes to more beehives, and is shared after that: `state.State.places`.
"""
