"""Private. The rules of Purrrlock Holmes."""
