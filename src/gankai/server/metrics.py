"""What `/metrics` reports, in Prometheus's text format. Any worker reports for them all."""

import os
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import accumulate

from prometheus_client import Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.utils import floatToGoString

from gankai.server.refusals import ErrorCode
from gankai.server.shared_counters import SharedCounter, SharedCounters

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_REPLY_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, float("inf"))
_OVER_PROCESSES = {
    "process_start_time_seconds": min,
    "process_open_fds": max,
    "process_max_fds": min,
}
"""The metrics of a process that make no sense as a sum. The limit on files is for each."""


class LabelledCounter:
    """A counter for each value of one label. All start at 0, or `rate()` would miss the first."""

    def __init__(self, counters: SharedCounters, label: str, values: Iterable[str]) -> None:
        self.label = label
        self.by_value = {value: counters.add() for value in values}

    def labels(self, value: str) -> SharedCounter:
        """The counter for that value."""
        return self.by_value[value]


class ReplyHistogram:
    """How long replies took."""

    def __init__(self, counters: SharedCounters) -> None:
        self._buckets = [counters.add() for _ in _REPLY_SECONDS]
        self._sum = counters.add()

    def observe(self, seconds: float) -> None:
        """Counts one reply."""
        self._buckets[bisect_left(_REPLY_SECONDS, seconds)].inc()
        self._sum.inc(seconds)

    def family(self) -> Metric:
        """The histogram of all processes."""
        about = "From reading an observation off the socket to sending its commands."
        counts = accumulate(bucket.total() for bucket in self._buckets)
        buckets = list(zip(map(floatToGoString, _REPLY_SECONDS), counts, strict=True))
        return HistogramMetricFamily("gankai_reply_seconds", about, buckets, self._sum.total())


class Metrics:
    """The server's counters. No label holds a client's text, so their number is fixed."""

    def __init__(self, counters: SharedCounters) -> None:
        self._counters = counters
        self._plain: list[tuple[str, str, SharedCounter]] = []
        self._labelled: list[tuple[str, str, LabelledCounter]] = []

        def counter(name: str, about: str) -> SharedCounter:
            self._plain.append((name, about, made := counters.add()))
            return made

        def labelled(name: str, about: str, label: str, *values: str) -> LabelledCounter:
            self._labelled.append((name, about, made := LabelledCounter(counters, label, values)))
            return made

        self.matches, self.capacity = counters.add(), counters.add()
        self.opened = counter("matches_opened", "Matches opened, resumed ones among them.")
        self.resumed = counter("matches_resumed", "Matches opened with a resume state.")
        self.observations = counter("observations", "Observations accepted.")
        self.skipped = counter("observations_skipped", "Observations that a newer one overtook.")
        codes = (code.value for code in ErrorCode)
        self.errors = labelled("errors", "Errors sent to clients.", "code", *codes)
        reasons = "access", "unread", "flood", "unopened"
        about = "Clients cut off or turned away."
        self.dropped = labelled("connections_dropped", about, "reason", *reasons)
        self.throttled = counter("throttled_seconds", "Time that clients were held to a rate.")
        self.reloads = labelled("reloads", "Edits to content packs.", "outcome", "taken", "broken")
        self.unrecorded = counter("recordings_stopped", "Recordings cut short or not started.")
        self.interrupted = counter("matches_interrupted", "Matches ended because their bots hung.")
        self.lost = labelled("workers_lost", "Workers that died or hung.", "cause", "died", "hung")
        self.reply_seconds = ReplyHistogram(counters)
        self.pids = counters.add()
        """Each process's id, or 0 while a worker is missing."""
        self.pids.set(os.getpid())
        self.lost_cpu_seconds = counters.add()
        """What the lost workers had used, without which the total would fall."""

    def text(self) -> str:
        """Every metric, in Prometheus's text format."""
        return generate_latest(self).decode()

    def collect(self) -> Iterator[Metric]:
        """Every metric, as prometheus_client asks of a collector."""
        yield from self._of_processes()
        yield GaugeMetricFamily("gankai_matches", "Matches being played.", self.matches.total())
        yield GaugeMetricFamily("gankai_matches_limit", "The most at once.", self.capacity.total())
        spread = GaugeMetricFamily(
            "gankai_worker_matches", "Each one's matches.", labels=["worker"]
        )
        for worker in self._counters.workers:
            spread.add_metric([str(worker)], self.matches[worker])
        yield spread
        for name, about, counter in self._plain:
            yield CounterMetricFamily(f"gankai_{name}", about, counter.total())
        for name, about, labelled in self._labelled:
            family = CounterMetricFamily(f"gankai_{name}", about, labels=[labelled.label])
            for value, counter in labelled.by_value.items():
                family.add_metric([value], counter.total())
            yield family
        yield self.reply_seconds.family()

    def _of_processes(self) -> Iterator[Metric]:
        found: dict[str, list[Metric]] = {}
        for process in (0, *self._counters.workers):
            collector = ProcessCollector(pid=partial(int, self.pids[process]), registry=None)
            for family in collector.collect():
                found.setdefault(family.name, []).append(family)
        for name, families in found.items():
            value = _OVER_PROCESSES.get(name, sum)([one.samples[0].value for one in families])
            if name == "process_cpu_seconds":
                value += self.lost_cpu_seconds.total()
            families[0].samples = [families[0].samples[0]._replace(value=value)]
            yield families[0]
