"""What each command and press does. An action returns its private answer, or raises Refusal."""
