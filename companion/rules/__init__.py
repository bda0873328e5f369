"""Private. What the rules of all games are built from."""
