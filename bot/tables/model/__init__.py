"""What a table is, and the facts that follow from it. Nothing here changes one."""
