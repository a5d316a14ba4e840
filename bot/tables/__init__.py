"""Lobbies, seats, turns, clocks and the outbox, for any game. Nothing here knows Discord."""
