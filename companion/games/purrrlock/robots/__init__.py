"""Computer players. Each gets its seat's observation and nothing else."""
