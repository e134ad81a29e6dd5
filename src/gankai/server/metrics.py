"""What `/metrics` reports, in Prometheus's text format."""

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from gankai.server.refusals import ErrorCode

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_DROP_REASONS = ("access", "unread", "flood", "unopened")
_REPLY_SECONDS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0)


class Metrics:
    """The server's counters. No label holds a client's text, so their number is fixed."""

    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)

        def gauge(name: str, about: str) -> Gauge:
            return Gauge(f"gankai_{name}", about, registry=registry)

        def counter(name: str, about: str, *labels: str) -> Counter:
            return Counter(f"gankai_{name}", about, labels, registry=registry)

        self.matches = gauge("matches", "Matches being played.")
        self.capacity = gauge("matches_limit", "The most matches that this process takes.")
        self.opened = counter("matches_opened", "Matches opened, resumed ones among them.")
        self.resumed = counter("matches_resumed", "Matches opened with a resume state.")
        self.observations = counter("observations", "Observations accepted.")
        self.skipped = counter("observations_skipped", "Observations that a newer one overtook.")
        self.errors = counter("errors", "Errors sent to clients.", "code")
        self.dropped = counter("connections_dropped", "Clients cut off or turned away.", "reason")
        self.throttled = counter("throttled_seconds", "Time that clients were held to a rate.")
        self.reloads = counter("reloads", "Edits to content packs.", "outcome")
        self.unrecorded = counter("recordings_stopped", "Recordings cut short or not started.")
        self.reply_seconds = Histogram(
            "gankai_reply_seconds",
            "From reading an observation off the socket to sending its commands.",
            buckets=_REPLY_SECONDS,
            registry=registry,
        )
        # A series that first appears at 1 shows no increase, so `rate()` would miss that event.
        for labelled, values in (
            (self.errors, [code.value for code in ErrorCode]),
            (self.dropped, _DROP_REASONS),
            (self.reloads, ("taken", "broken")),
        ):
            for value in values:
                labelled.labels(value)

    def text(self) -> str:
        """Every metric, in Prometheus's text format."""
        return generate_latest(self._registry).decode()
