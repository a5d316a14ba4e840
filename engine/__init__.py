"""The rules of each game. Pure: no I/O, clock, Discord or Pillow."""
