"""How well things work, rather than how fast. Each is a command: `python -m benchmarks.quality.coach`."""


def judge(*budgets: tuple[str, float, float]) -> int:
    """Prints each name, figure and limit. Returns the exit status."""
    for name, figure, limit in budgets:
        print(f"{name}: {round(figure, 2)} (at most {limit:g}){'' if figure <= limit else '  MISSED'}")
    return int(any(figure > limit for _name, figure, limit in budgets))
