"""Private. One package for each game."""
