"""Runs tasks on a Dask cluster. Needs the `cluster` extra."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from gankai.errors import InputError, Problem

_CONNECT_TIMEOUT = 10
"""Seconds for the scheduler to answer."""


class DaskExecutor:
    """A `LocalExecutor` for a cluster. Dask retries a task if its worker dies."""

    def __init__(self, address: str, log: Callable[[str], None]) -> None:
        if find_spec("distributed") is None:
            fix = "Install the cluster extra: pip install 'gankai[cluster]'"
            raise _error("clusters are run by Dask, which is not installed", fix)
        if not address.strip():
            raise _error("names no scheduler", "Give its address, such as tcp://HOST:8786.")
        import distributed

        # What goes wrong is raised below in plain words, and Dask would log it as tracebacks.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL + 1)
        connect: Any = distributed.Client
        try:
            self._client = connect(address.strip(), timeout=_CONNECT_TIMEOUT, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            fix = "Give the address that `dask scheduler` printed, such as tcp://HOST:8786."
            raise _error(f"cannot reach a scheduler: {error}", fix) from None
        try:
            self._check_installed(log)
        except BaseException:
            self.close(busy=False)
            raise

    def size(self) -> int:
        """The number of tasks that can run at once. It changes as workers come and go."""
        with self._connected():
            return max(1, sum(self._client.nthreads().values()))

    def submit(self, task: Callable[[], object]) -> Future[Any]:
        """Queues a task, and returns a standard future to pass to `result`."""
        # Dask's own executor would wait for ever on a result whose fetching fails.
        ended: Future[Any] = Future()
        with self._connected():
            self._client.submit(task, pure=False).add_done_callback(ended.set_result)
        return ended

    def result(self, ended: Future[Any]) -> Any:
        """What a finished task returned. Raises InputError if the cluster failed."""
        from distributed import KilledWorker

        future = ended.result()
        try:
            return future.result()
        except KilledWorker:
            cause = "one match has been running on several workers as they died"
            raise _error(cause, "See the workers' logs.") from None
        except (CancelledError, OSError):
            if future.status == "error":  # The match itself raised it.
                raise
            raise _scheduler_lost() from None

    def close(self, *, busy: bool) -> None:
        """Disconnects. The scheduler drops the queued tasks, and stays up."""
        self._client.close()

    def _check_installed(self, log: Callable[[str], None]) -> None:
        with self._connected():
            found = self._client.run(find_spec, "gankai", on_error="ignore")
            found["the scheduler"] = self._client.run_on_scheduler(find_spec, "gankai")
        if lacking := [name for name, spec in found.items() if spec is None]:
            fix = "Install this same gankai for the scheduler and every worker."
            raise _error(f"gankai is not installed for {lacking[0]}", fix)
        if len(found) == 1:
            log("The cluster has no workers yet. Waiting for one.")

    @contextmanager
    def _connected(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, OSError) or self._client.status != "running":
                raise _scheduler_lost() from None
            raise


def worker_folder() -> Path:
    """On a worker: a folder that Dask removes with it."""
    from distributed import get_worker

    return Path(get_worker().local_directory)


def _scheduler_lost() -> InputError:
    return _error("the scheduler has gone, or has cancelled the run", "Start it again.")


def _error(cause: str, fix: str) -> InputError:
    return InputError(Problem(cause, fix, place="--cluster"))
