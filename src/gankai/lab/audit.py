"""Audits many matches, fresh or recorded."""

from collections.abc import Callable
from pathlib import Path

from gankai.audit import Audited, audit_replay
from gankai.game import Team
from gankai.lab.duel import schedule
from gankai.lab.played import Played
from gankai.lab.run import Run
from gankai.match.fixture import Fixture
from gankai.replay import Replay


def audit_matches(
    fixture: Fixture, games: int, *, seed: int = 0, jobs: int | None = None, run: Run | None = None
) -> list[Audited]:
    """Every game has its own seed, and sides alternate."""
    run = run or Run(jobs)
    run.find_faults()
    with run.open("audit", [fixture], games, seed=seed):
        matches = run.play(schedule(fixture, games, seed, paired=False))
        return [audited(match, run.replay_of(match.result.seed)) for match in matches]


def audited(match: Played, replay: Path | None = None) -> Audited:
    assert match.findings is not None
    return Audited(
        seed=match.result.seed,
        blue=match.result.blue,
        red=match.result.red,
        replay=None if replay is None else str(replay),
        findings=match.findings,
    )


def audit_file(path: Path, warn: Callable[[str], None] = lambda text: None) -> Audited:
    """`warn` is told if the replay is cut short. It is audited as far as it goes."""
    replay = Replay.open(path)
    if replay.warning:
        warn(replay.warning)
    info = replay.info
    return Audited(
        seed=info.seed,
        blue=info.blue or Team.BLUE.value,
        red=info.red or Team.RED.value,
        replay=str(path),
        findings=audit_replay(replay),
    )
