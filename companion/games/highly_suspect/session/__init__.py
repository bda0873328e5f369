"""Private. Highly Suspect! at the table."""
