"""The parent of the worker processes: it shares out connections, and replaces a worker that fails.

Workers are forked, so one starts in milliseconds with the content already loaded. The supervisor
reads no request and plays no match, and starts no thread that a fork could catch holding a lock.
"""

import ctypes
import faulthandler
import gc
import os
import selectors
import signal
import socket
import sys
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from gankai.bots.reloading import PackWatcher
from gankai.server.handoff import HandoffListener, HandoffSender
from gankai.server.hot_reload import POLL_SECONDS, library_of, reload_for_new_workers
from gankai.server.pool import MatchPool
from gankai.server.service import STOP_SIGNALS, Service
from gankai.server.session import log

_IDLE_WAIT, _BUSY_WAIT = 0.05, 0.002
"""Seconds between looks at the workers, and the same while a connection is on its way to one."""
_LONGEST_LOOK = 0.2
"""A longer gap between looks counts as this long, since a paused machine pauses the workers too."""
_SLOW_SECONDS = 0.3
"""A worker that has stood still so long gets no connection that another could have."""
_GRACE_SECONDS = 1.0
"""From interrupting a worker that hangs to killing it."""
_STARTING_SECONDS = 120.0
"""The hang limit of a new worker, in which a pack's Python may load a model."""
_RESTART_SECONDS = 1.0
"""The least time between two starts of one worker."""
_PR_SET_PDEATHSIG = 1


@dataclass
class _Worker:
    pid: int
    handoff: HandoffSender
    progress: float
    stalled: float = 0.0
    """Seconds for which `progress` has not changed."""
    cpu_seconds: float = 0.0
    has_started: bool = False
    is_killed: bool = False

    def own_share(self, seconds: float) -> float:
        """Of the seconds since the last call, those in which it was not waiting for a core.

        On an overloaded machine, to end matches and have them opened again would add to the load.
        """
        try:
            state, *stat = Path(f"/proc/{self.pid}/stat").read_bytes().rpartition(b")")[2].split()
        except OSError:  # Only Linux says.
            return seconds
        before = self.cpu_seconds
        self.cpu_seconds = (int(stat[10]) + int(stat[11])) / os.sysconf("SC_CLK_TCK")
        return min(seconds, self.cpu_seconds - before) if state == b"R" else seconds


class Supervisor:
    """Runs `service` in each of the pool's workers, behind one listening socket."""

    def __init__(
        self, service: Service, pool: MatchPool, watcher: PackWatcher | None, hang_limit: float
    ) -> None:
        self._service, self._pool, self._watcher = service, pool, watcher
        self._hang_limit = hang_limit
        self._taken, self._closed = pool.counters.add(), pool.counters.add()
        self._workers: dict[int, _Worker] = {}
        self._start_at = dict.fromkeys(pool.counters.workers, 0.0)
        self._waiting: deque[socket.socket] = deque()
        """Connections that have no worker yet."""
        self._stops = 0

    def run(self, listener: socket.socket) -> None:
        """Serves until SIGTERM or Ctrl-C, and then until every worker has drained."""
        for stop in STOP_SIGNALS:
            signal.signal(stop, self._stop)
        listener.setblocking(False)
        looked = reloaded = time.monotonic()
        # Not epoll, whose descriptor the workers would inherit.
        with selectors.PollSelector() as selector:
            selector.register(listener, selectors.EVENT_READ)
            while self._workers or not self._stops:
                now = time.monotonic()
                for number in [*self._workers]:
                    self._look_at(number, min(now - looked, _LONGEST_LOOK))
                looked = now
                absent = self._start_at.keys() - self._workers.keys() if not self._stops else ()
                due = [number for number in sorted(absent) if now >= self._start_at[number]]
                if self._watcher and (due or now > reloaded + POLL_SECONDS):
                    reload_for_new_workers(self._watcher, self._pool, reports=1 in absent)
                    reloaded = time.monotonic()
                for number in due:
                    self._start(number, listener)
                if self._share_out(listener):
                    is_busy = any(one.handoff.untaken for one in self._workers.values())
                    selector.select(_BUSY_WAIT if is_busy else _IDLE_WAIT)
                else:
                    time.sleep(_BUSY_WAIT)

    def _stop(self, *_: object) -> None:
        self._stops += 1

    def _share_out(self, listener: socket.socket) -> bool:
        """Hands over a connection, if one has come. False if that has to be tried again."""
        if not self._waiting:
            try:
                self._waiting.append(listener.accept()[0])
            except OSError as error:
                return isinstance(error, BlockingIOError)

        def burden(number: int) -> tuple[bool, float]:
            worker = self._workers[number]
            return worker.stalled > _SLOW_SECONDS, worker.handoff.handed - self._closed[number]

        while self._waiting and self._workers:
            handoff = self._workers[min(self._workers, key=burden)].handoff
            handoff.pass_on_stops(self._stops)
            if not handoff.hand(self._waiting[0]):
                break
            self._waiting.popleft()
        return not self._waiting

    def _look_at(self, number: int, seconds: float) -> None:
        worker, watchdog = self._workers[number], self._pool.watchdog
        ended, status, usage = os.wait4(worker.pid, os.WNOHANG)
        worker.handoff.release(self._taken[number])
        if ended:
            self._pool.metrics.lost_cpu_seconds.inc(usage.ru_utime + usage.ru_stime)
            self._bury(number, os.waitstatus_to_exitcode(status))
            return
        worker.handoff.pass_on_stops(self._stops)
        progress, seconds = watchdog.progress[number], worker.own_share(seconds)
        worker.stalled = worker.stalled + seconds if progress == worker.progress else 0.0
        worker.has_started |= progress != worker.progress
        worker.progress = progress
        if not self._hang_limit or worker.is_killed:
            return
        limit = self._hang_limit if worker.has_started else _STARTING_SECONDS
        if watchdog.stuck[number] or worker.stalled > limit + _GRACE_SECONDS:
            worker.is_killed = True
            os.kill(worker.pid, signal.SIGKILL)
        elif worker.stalled > limit and watchdog.stalled_at[number] != progress:
            watchdog.stalled_at[number] = progress
            log.warning("worker %d has hung for %g s, and is interrupted", number, limit)
            os.kill(worker.pid, signal.SIGUSR1)

    def _bury(self, number: int, status: int) -> None:
        worker = self._workers.pop(number)
        metrics, watchdog = self._pool.metrics, self._pool.watchdog
        if status or not self._stops:
            how = f"died of signal {-status}" if status < 0 else f"exited with status {status}"
            how = "hung, and was killed" if worker.is_killed else how
            log.error("worker %d %s, with %d matches", number, how, metrics.matches[number])
            metrics.lost.labels("hung" if worker.is_killed else "died").inc()
        # Someone else's SIGKILL is not the fault of the match that happened to be playing.
        if worker.is_killed or status != -signal.SIGKILL:
            is_in_turn = watchdog.running[number] and not watchdog.stuck[number]
            blamed = watchdog.running if is_in_turn else watchdog.opening
            watchdog.strikes.add(number, blamed[number])
        self._waiting += worker.handoff.untaken
        worker.handoff.untaken.clear()
        worker.handoff.close()
        of_the_process = self._taken, self._closed, metrics.matches, metrics.pids
        for counter in (*of_the_process, watchdog.running, watchdog.opening, watchdog.stuck):
            counter[number] = 0

    def _start(self, number: int, listener: socket.socket) -> None:
        self._start_at[number] = time.monotonic() + _RESTART_SECONDS
        supervisor = os.getpid()
        gc.freeze()  # A worker's collector would otherwise write to, and so copy, every page.
        try:
            ours, theirs = socket.socketpair()
            pid = os.fork()
        except OSError as error:
            log.error("worker %d cannot be started: %s", number, error)
            return
        if pid == 0:
            for inherited in (listener, ours, *self._waiting):
                inherited.close()
            for other in self._workers.values():
                other.handoff.close()
            self._work(number, theirs, supervisor)
        theirs.close()
        self._pool.metrics.pids[number] = pid
        progress = self._pool.watchdog.progress[number]
        self._workers[number] = _Worker(pid, HandoffSender(ours), progress)
        log.info("worker %d is process %d", number, pid)

    def _work(self, number: int, channel: socket.socket, supervisor: int) -> NoReturn:
        """The whole life of a worker, which must never return into the supervisor's code."""
        status = 1
        try:
            _die_with(supervisor)
            self._pool.counters.process = number
            # Ctrl-C and systemd signal every process, and a second request would end the drain.
            for stop in STOP_SIGNALS:
                signal.signal(stop, signal.SIG_IGN)
            signal.signal(signal.SIGUSR1, self._pool.watchdog.interrupt)
            # These write a traceback even from inside C code, where no handler in Python runs.
            faulthandler.enable(2)
            faulthandler.register(signal.SIGUSR1, 2, chain=True)
            if self._watcher:
                # The threads that it started in the supervisor are not in this process.
                self._watcher.rerun_code()
                self._pool.library = library_of(self._watcher)
            service = self._service
            service.run(HandoffListener(channel, self._taken, self._closed, service.stop), ())
            status = 0
        except BaseException:  # noqa: BLE001 - it is logged, and the process ends.
            log.exception("worker %d failed", number)
        finally:
            with suppress(OSError):
                sys.stderr.flush()
            os._exit(status)


def _die_with(supervisor: int) -> None:
    """Elsewhere than on Linux, a worker exits when its channel closes, unless it hangs."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    if os.getppid() != supervisor:
        os._exit(1)
