"""What messages say and offer, for any game. `bot.chat` turns a screen into Discord's terms."""
