"""`python -m benchmarks` times all that a user can wait for. `quality/` measures all else."""
