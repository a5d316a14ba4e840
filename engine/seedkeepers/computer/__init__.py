"""Computer gardeners. Each is given the board that the whole table sees, and no more."""
