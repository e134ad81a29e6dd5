"""The leaves through which a tree tests and sends a game's own words."""

import pytest

from gankai.bots import Bots, Playbook
from gankai.game import CommandKind, Team

TREE = """<root BTCPP_format="4">
  <BehaviorTree ID="Fight_plain">
    <ReactiveSequence>{condition}<Send action="taunt" tags="loud long"/></ReactiveSequence>
  </BehaviorTree>
</root>"""


@pytest.fixture
def sent(field, tmp_path):
    def under(condition):
        file = tmp_path / "plain.xml"
        file.write_text(TREE.format(condition=condition))
        bots = Bots(field.describe(), Team.BLUE, "classic,stage=1", playbook=Playbook(trees=[file]))
        bots.step(field.observe())
        field.time = 0.2
        commands = bots.step(field.observe())
        return [(c.name, c.target, c.tags) for c in commands if c.kind is CommandKind.CUSTOM]

    return under


@pytest.mark.parametrize(
    ("who", "tag", "holds"),
    [("self", "proud", True), ("self", "marked", False), ("target", "marked", True)],
)
def test_a_tag_of_the_games_own_can_set_off_a_command_of_its_own(field, sent, who, tag, holds):
    field.ours(5000, tags=("proud",))
    enemy = field.theirs(5400, tags=("marked",))
    taunt = ("taunt", enemy, ("loud", "long"))
    assert sent(f'<HasTag tag="{tag}" who="{who}"/>') == [taunt] * holds


@pytest.mark.parametrize(("distance", "holds"), [(800, True), (801, False)])
def test_enemies_are_counted_within_a_distance(field, sent, distance, holds):
    field.ours(5000)
    field.theirs(5400)
    field.theirs(5000 + distance)
    assert bool(sent('<EnemiesNear within="800" count="2"/>')) is holds
