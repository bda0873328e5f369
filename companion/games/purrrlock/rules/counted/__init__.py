"""Real cards on a real table. These rules count them, and know only those that they are told of."""
