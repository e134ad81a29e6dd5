"""What a replay says happened after a forecast. `web/replay/hindsight.js` follows it."""

from gankai.game import Description, Observation
from gankai.reasons import Expectation, Hindsight
from gankai.replay import Replay
from gankai.replay.reader import EPSILON


def hindsight(replay: Replay, time: float, expected: Expectation) -> Hindsight:
    """The health of the forecast's heroes at the playback `time`, and when it fell due."""
    seconds = expected.seconds if expected.seconds > 0 else 0.0
    if time + seconds > replay.end + EPSILON:
        seconds = max(0.0, replay.end - time)
    views = replay.observation(time), replay.observation(time + seconds)
    before, after = _shares(replay.description, {hero for hero, _ in expected.health}, views)
    for summary, span in zip(replay.summaries, replay.spans, strict=True):
        for death in summary.deaths:
            # It may be back by then, at full health.
            if time + EPSILON < span.place(death.time) <= time + seconds + EPSILON:
                after[death.id] = 0.0
    return Hindsight(seconds, before, after)


def _shares(
    description: Description, heroes: set[int], views: tuple[Observation, ...]
) -> list[dict[int, float]]:
    """Where a game sends no `max_hp`, full health is the most that the sheet or the views show."""
    found = [[unit for unit in seen.units if unit.id in heroes] for seen in views]
    most: dict[int, float] = {}
    for unit in (unit for units in found for unit in units):
        sheet = description.heroes.get(unit.name)
        most[unit.id] = max(most.get(unit.id, EPSILON), sheet.stats.health if sheet else 0, unit.hp)
    return [
        {unit.id: unit.hp / (unit.max_hp if unit.max_hp > 0 else most[unit.id]) for unit in units}
        for units in found
    ]
