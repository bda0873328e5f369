"""Whole games with the real process, which is killed again and again. See docs/real-process.md."""
