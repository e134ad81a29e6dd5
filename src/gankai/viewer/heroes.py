"""Who plays in a replay. The page and `explain` number heroes of one name in this order."""

from itertools import chain

from gankai.game import Kind, Observation, Team, Unit
from gankai.game.cleaning import ObservationCleaner
from gankai.replay import RecordedDeath, Replay

MAX_HEROES = 1_000
"""That are named. Only a faulty or crafted replay has more."""


def heroes_in(replay: Replay, *views: Observation) -> dict[int, tuple[Team, str]]:
    """Each hero's team and sheet, by id, even if it has died or is not in `views`."""
    found: dict[int, tuple[Team, str]] = {}

    def add(id: int, team: Team, sheet: str) -> None:
        if len(found) < MAX_HEROES:
            found.setdefault(id, (team, sheet[:200]))

    for summary in replay.summaries:
        for score in summary.scores:
            add(score.hero, score.team, score.name)
    first, *later = (
        ObservationCleaner().clean(seen).units
        for seen in (replay.observation(replay.start), *views)
    )
    deaths = [death for summary in replay.summaries for death in summary.deaths]
    met: list[Unit | RecordedDeath] = [*first, *deaths, *chain(*later)]
    for unit in met:
        if unit.kind is Kind.HERO:
            add(unit.id, unit.team, unit.name)
    return found
