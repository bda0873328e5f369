"""Purrrlock Holmes without cardboard: these rules hold the cards."""
