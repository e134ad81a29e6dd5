"""What the arena needs of the rules that end a match: that each can come about."""

from collections.abc import Iterator

from gankai.content.rules import Rules
from gankai.game import Kind, Map, Team, Victory
from gankai.game.check import Flaw

_VICTORY = ("rules", "victory")


def rule_flaws(rules: Rules) -> Iterator[Flaw]:
    """The flaws that the rules have on any map."""
    if not rules.victories():
        yield Flaw(_VICTORY, "is empty", 'Name a way to win, such as "core".')
    if Victory.SCORE in rules.victories() and rules.scoring.to_win is None:
        fix = "Set to_win under [rules.scoring]."
        yield Flaw(_VICTORY, "names score, and no score to reach is given", fix)


def victory_flaws(rules: Rules, map: Map) -> Iterator[Flaw]:
    """A flaw for each way to win that needs something which the map lacks."""
    victories = rules.victories()
    for team in (Team.BLUE, Team.RED):
        kinds = {structure.kind for structure in map.structures if structure.team is team}
        if Victory.CORE in victories and not kinds:
            fix = "Give each team one core, or choose another rules.victory."
            yield Flaw(("structures",), f"{team.value} has no core to lose", fix)
        if Victory.TOWERS in victories and Kind.TOWER not in kinds:
            fix = "Give each team a tower, or choose another rules.victory."
            yield Flaw(("structures",), f"{team.value} has no tower to lose", fix)
    points, needed = len(map.capture_points), rules.scoring.points_to_hold or 1
    if Victory.POINTS in victories and points < needed:
        if points:
            cause = f"is more than the {points} capture points of the map {map.name}"
            yield Flaw(("rules", "scoring", "points_to_hold"), cause, f"Write 1 to {points}.")
        else:
            fix = "Give it capture_points, or choose another way to win."
            yield Flaw(_VICTORY, f"names points, and the map {map.name} has none", fix)
