"""Hints, computer players, reviews and puzzles for Highly Suspect!"""
