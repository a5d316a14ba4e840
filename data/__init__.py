"""SQLite storage. Knows no rules and no Discord."""
