"""Private. One package for each game."""

PACKAGES = ("highly_suspect", "purrrlock")  # The games of this release.
