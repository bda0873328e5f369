"""Table Companion: bookkeeping for two real board games.

The public Python surface is `companion.__version__` and `companion.testing`. Every other module is
private and may change in any release; see CONTRIBUTING.md.
"""

__version__ = "0.2.0"
__all__ = ["__version__"]
