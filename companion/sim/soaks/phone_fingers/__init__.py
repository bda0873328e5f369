"""Whole games on phones in Chromium, played with second taps and late taps."""
