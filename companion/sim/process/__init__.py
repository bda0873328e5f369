"""The app as a process of its own."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

Run = Callable[[Path, Connection], object]


class AppProcess(subprocess.Popen[str]):
    """The `companion` command with these flags. A `with` block ends by killing it and all it has started.

    With `run`, the process calls that instead, with the data folder and the other end of `connection`.
    It gets there by `pickle`, so it must belong to a module that can be imported.
    `environment` is added to the usual one, and `Popen` gets the other options.
    """

    def __init__(
        self,
        data_dir: Path,
        *flags: str,
        run: Run | None = None,
        environment: Mapping[str, str] = {},
        pass_fds: Sequence[int] = (),
        **options: Any,
    ) -> None:
        self.connection, far_end = Pipe()
        environment = {**options.pop("env", os.environ), **environment}
        command = ["companion", "--data-dir", str(data_dir), *flags]
        if run:
            command = [__name__, str(data_dir), str(far_end.fileno())]
            environment["PYTHONPATH"] = os.pathsep.join(sys.path)
        options.setdefault("stdout", subprocess.PIPE)
        with far_end:
            super().__init__(
                [sys.executable, "-m", *command],
                env=environment,
                pass_fds=[far_end.fileno(), *pass_fds],
                start_new_session=True,
                text=True,
                **options,
            )
        if run:
            self.connection.send(run)

    def printed_line(self) -> str:
        """With `--phones`, the first is the link for joining."""
        assert self.stdout
        return self.stdout.readline().strip()

    def __exit__(self, *error: Any) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        self.connection.close()
        super().__exit__(*error)
