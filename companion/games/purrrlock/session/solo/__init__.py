"""Solo cases on the table."""
