"""Private. The real window on a simulated app, worked by touch: for screenshots and tests."""
