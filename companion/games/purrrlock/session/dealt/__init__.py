"""A game of Purrrlock Holmes that the app deals, in play."""
