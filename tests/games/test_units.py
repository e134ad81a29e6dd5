"""A game may have summons, wards, invulnerability, and units and rules of its own."""

import pytest
from adapters import Dressed, behind, but
from canyon import play

from gankai import (
    Command,
    CommandKind,
    EventKind,
    Kind,
    Playbook,
    Status,
    StatusKind,
    Team,
    Unit,
    opponent,
)
from gankai.match.adapters import Adapter, heroes_of
from gankai.match.scenario import MID, Scenario, fountain

PORTAL = """
<root BTCPP_format="4">
  <BehaviorTree ID="Obey">
    <ReactiveSequence>
      <HasTag tag="carries_relic"/>
      <Send action="portal" tags="home"/>
    </ReactiveSequence>
  </BehaviorTree>
</root>
"""


class Clutter(Adapter):
    """Puts a ward, a totem and a neutral crate beside each of the team's heroes."""

    def show(self, view):
        them = opponent(view.team)
        kinds = ((Kind.WARD, them), (Kind("totem"), them), (Kind("crate"), Team.NEUTRAL))
        extra = [
            Unit(5000 + 3 * hero.id + at, kind, team, hero.x + 50, hero.y, 1, attack_damage=999)
            for hero in heroes_of(view).values()
            for at, (kind, team) in enumerate(kinds)
        ]
        return but(view, units=view.units + extra)


class Portals(Adapter):
    def carry_out(self, commands, view):
        return [
            Command(CommandKind.RECALL, one.hero)
            if (one.kind, one.name, one.tags) == (CommandKind.CUSTOM, "portal", ("home",))
            else one
            for one in commands
        ]


def test_wards_and_unknown_kinds_change_nothing(spec):
    cluttered, usual = (play(*extra, spec=spec, minutes=3) for extra in ([Clutter()], []))
    assert cluttered.result.hash == usual.result.hash
    assert cluttered.total("last_hits") > 8


@pytest.mark.parametrize(("kind", "killed"), [(Kind.SUMMON, True), (Kind.OTHER, False)])
def test_an_enemys_summon_is_killed(spec, kind, killed):
    summoned = Dressed(lambda u: u.kind is Kind.MINION and {"kind": kind, "owner": 100, "name": ""})
    field = Scenario().ours("wrenna", at=MID).their_minions("melee", at=MID.shifted(400), hp=150)
    scene = field.start(behind(summoned, spec=spec))
    scene.run(6)
    hero = scene.ours().id
    assert any(e.kind is EventKind.DEATH and e.source == hero for e in scene.events) == killed


@pytest.mark.parametrize(
    ("guard", "spared"),
    [
        ({}, False),
        ({"statuses": (Status(StatusKind.INVULNERABLE),)}, True),
        ({"statuses": (Status(StatusKind.INVULNERABLE, until=0),)}, False),
        ({"shield": 600.0}, True),
    ],
    ids=["open", "invulnerable", "no longer", "shielded"],
)
def test_a_protected_enemy_is_passed_over_for_one_who_can_be_killed(spec, guard, spared):
    field = (
        Scenario()
        .ours("wrenna", at=MID, mana=0, level=12)
        .theirs("ilvane", at=MID.shifted(400), hp=30)
        .theirs("ilvane", at=MID.shifted(400, 100), hp=200)
    )
    scene = field.start(behind(Dressed(lambda unit: unit.id == 100 and guard), spec=spec))
    assert scene.run(2, until=lambda: any(one.target >= 0 for one in scene.commands))
    assert next(one.target for one in scene.commands if one.target >= 0) == 100 + spared


@pytest.mark.parametrize("tags", [("carries_relic",), ()])
def test_a_tree_tests_the_games_tags_and_sends_its_commands(tmp_path, tags):
    (tmp_path / "portal.xml").write_text(PORTAL)
    playbook = Playbook(trees=[tmp_path / "portal.xml"])
    bots = behind(Portals(), Dressed(lambda unit: {"tags": tags}), playbook=playbook)
    scene = Scenario().ours("wrenna", at=MID).start(bots)
    home = scene.run(8, until=lambda: scene.distance(scene.ours(), fountain()) < 500)
    assert home == bool(tags)
