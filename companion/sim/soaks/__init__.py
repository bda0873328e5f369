"""The long runs that `python -m companion.sim.soaks` starts. docs/harness.md lists them."""
