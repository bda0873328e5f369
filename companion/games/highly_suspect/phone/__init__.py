"""Highly Suspect! on a phone."""
