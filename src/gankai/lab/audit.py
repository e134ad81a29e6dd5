"""Audits many matches, fresh or recorded, on this machine's cores."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from gankai.audit import Audited, Auditor, audit_replay
from gankai.errors import InputError, Problem
from gankai.game import Inspectable, Team
from gankai.lab.duel import schedule
from gankai.lab.workers import study_all
from gankai.match.fixture import Fixture, Venue
from gankai.replay import Replay


def audit_matches(
    fixture: Fixture,
    games: int,
    *,
    seed: int = 0,
    jobs: int | None = None,
    replays: Path | None = None,
    played: Callable[[], None] = lambda: None,
) -> list[Audited]:
    """Every game has its own seed, and sides alternate.

    With `replays`, each is kept in that folder with its reasons, in place of any of the same seed.
    """
    if replays is not None:
        Venue(fixture)  # Bad input leaves no folder behind.
        try:
            replays.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = f"cannot be made a folder: {error.strerror}"
            raise InputError(Problem(cause, "Name another.", str(replays), "--replays")) from None
    found: dict[int, Audited] = {}
    plan = schedule(fixture, games, seed, paired=False)
    with closing(study_all(plan, partial(_audit_match, replays), jobs)) as audits:
        for index, audited in audits:
            found[index] = audited
            played()
    return [found[index] for index in sorted(found)]


def _audit_match(folder: Path | None, venue: Venue, seed: int, a_team: Team) -> Audited:
    path = None if folder is None else folder / f"seed-{seed}.replay"
    match = venue.match(seed, a_team, replay=path, reasons=path is not None)
    game = match.game
    auditor = Auditor(match.description, game.spectate if isinstance(game, Inspectable) else None)
    match.watchers.append(auditor.watch)
    result = match.run()
    auditor.watch({team: game.observe(team) for team in (Team.BLUE, Team.RED)}, {})
    return Audited(
        seed=seed,
        blue=result.blue,
        red=result.red,
        replay=None if path is None else str(path),
        findings=auditor.finish(result.winner),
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
