"""What a feature asks for by type: locks, loading and saving, timers and jobs."""
