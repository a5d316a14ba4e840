"""What whoever hosts the bot runs: the command line, settings, checks, upkeep and the demo."""
