"""What happens at a table: plain functions that change one in memory, and save nothing."""
