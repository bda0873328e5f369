"""Each part has `measure(run)`, which yields rows. Its process imports the measured checkout."""
