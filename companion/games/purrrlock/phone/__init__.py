"""Purrrlock Holmes on a phone, dealt by the app or with real cards."""
