"""Tables, screens, Discord and the command line."""
