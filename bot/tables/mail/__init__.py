"""The messages that a table owes, and those that it has posted. Nothing here sends one."""
