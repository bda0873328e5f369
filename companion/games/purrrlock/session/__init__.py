"""Private. Purrrlock Holmes in play."""
