"""What only a game that the app deals needs in play."""
