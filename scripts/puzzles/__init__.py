"""Making the daily puzzles."""
