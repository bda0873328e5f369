"""What an `AppProcess` with a `run` starts."""

import faulthandler
import signal
import sys
from multiprocessing.connection import Connection
from pathlib import Path

if __name__ == "__main__":
    faulthandler.enable()
    faulthandler.register(signal.SIGUSR1)  # So that a soak can ask where a hung app stands.
    connection = Connection(int(sys.argv[2]))
    connection.recv()(Path(sys.argv[1]), connection)
