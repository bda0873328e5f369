"""Tilt sensor recordings, ours and other loggers'. docs/sensors.md says what is read."""
