"""Audits many matches, fresh or recorded."""

from collections.abc import Callable
from pathlib import Path

from gankai.audit import AuditedMatch, audit_replay
from gankai.game import Team
from gankai.lab.match_record import MatchRecord
from gankai.lab.run import Run
from gankai.lab.workers import schedule
from gankai.match.fixture import Fixture
from gankai.replay import Replay


def audit_matches(
    fixture: Fixture, games: int, *, seed: int = 0, jobs: int | None = None, run: Run | None = None
) -> list[AuditedMatch]:
    """Plays and audits `games` matches, each with its own seed. Sides alternate."""
    run = run or Run(jobs)
    run.enable_audit()
    with run.open("audit", [fixture], games, seed=seed):
        matches = run.play(schedule(fixture, games, seed, paired=False))
        return [audited_match(match, run.replay_of(match.result.seed)) for match in matches]


def audited_match(match: MatchRecord, replay: Path | None = None) -> AuditedMatch:
    """The audit in a record that was made with faults, labelled for a report."""
    assert match.findings is not None
    return AuditedMatch(
        seed=match.result.seed,
        blue=match.result.blue,
        red=match.result.red,
        replay=None if replay is None else str(replay),
        findings=match.findings,
    )


def audit_file(path: Path, warn: Callable[[str], None] = lambda text: None) -> AuditedMatch:
    """Audits a replay as far as it goes. `warn` is called if it is cut short."""
    replay = Replay.open(path)
    if replay.warning:
        warn(replay.warning)
    info = replay.info
    return AuditedMatch(
        seed=info.seed,
        blue=info.blue or Team.BLUE.value,
        red=info.red or Team.RED.value,
        replay=str(path),
        findings=audit_replay(replay),
    )
