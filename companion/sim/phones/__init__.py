"""The phones' server on loopback, and phones to use it with. Only `browser` needs Playwright."""
