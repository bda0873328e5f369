"""Private. All of Purrrlock Holmes."""
