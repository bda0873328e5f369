"""Whole games with the real process, which is killed again and again.

The simulated parts and the people live in this process, and reach the app's real drivers through sockets
and a pseudo-terminal. A tap enters as its event, not as a touch. There are no phones, and no other faults.
"""
