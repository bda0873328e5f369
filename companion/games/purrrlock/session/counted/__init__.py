"""What only a game with real cards needs in play."""
