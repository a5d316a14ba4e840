"""Saying no."""


class Refusal(Exception):
    """Something cannot be done. Its phrase is for the person who tried, and nothing changes."""
