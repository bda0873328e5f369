"""Private. The screens of Purrrlock Holmes."""
