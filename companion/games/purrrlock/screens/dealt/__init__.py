"""The screens of a game of Purrrlock Holmes that the app deals."""
