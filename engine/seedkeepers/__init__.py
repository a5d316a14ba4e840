"""Seedkeepers: draft seeds, plant them, and water one line so that blooms set off blooms."""
