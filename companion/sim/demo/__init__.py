"""Private. The simulated table that `--simulate` shows beside the app."""
