"""An agent's surroundings as a vector of fixed length, with every entry from -1 to 1."""

# mypyc: compile

import math
from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from gankai.game import Activity, Kind, Observation, Player, Shot, Structure, Team, Unit, known
from gankai.game.routes import router_for
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    SLOWS,
    STOPS_CASTING,
    STOPS_WALKING,
    UNTARGETABLE,
    TraitTable,
    stuns,
)
from gankai.rl.actions import at_shop, can_cast
from gankai.rl.objectives import ObjectiveEncoder
from gankai.rl.slots import (
    DIRECTIONS,
    MOVE_DISTANCE,
    NEAR,
    NEAREST,
    SHOTS,
    SIDES,
    AgentSlots,
    SlotLayout,
    TeamView,
    mirrored,
)

# What counts as 1. Larger values are cut off there.
_HEALTH: Final = 5000.0
_DAMAGE: Final = 500.0
_HITS: Final = 10.0
_SPEED: Final = 1000.0
_RATE: Final = 2.5
_MANA: Final = 2000.0
_GOLD: Final = 5000.0
_LEVEL: Final = 20.0
_RANK: Final = 6.0
_COPIES: Final = 2.0
_MATCH: Final = 3600.0
_WAIT: Final = 100.0
_FLIGHT: Final = 2.0

_STATUSES: Final = ["stun", "root", "silence", "slow"]
_ACTIVITIES: Final = [Activity.ATTACKING, Activity.CASTING, Activity.DASHING, Activity.RECALLING]
_UNIT: Final = [
    *["present", "dx", "dy", "distance", "in_range", "health", "hp", "blows_to_kill"],
    *["damage", "attacks_me", "my_target", "invulnerable"],
]
_SCORE: Final = ("level", "respawn_in")
_BODY: Final = [
    *["x", "y", "vx", "vy", "mana", "shield", "range", "attack_speed", "move_speed"],
    *["physical_resist", "magic_resist"],
    *_STATUSES,
    *[activity.value for activity in _ACTIVITIES],
]
_OWN: Final = (
    "minute",
    "mana_points",
    "experience",
    "gold",
    "skill_points",
    "attack_in",
    "at_shop",
)
_ABILITY: Final = ("rank", "cooldown", "castable")
_SHOT: Final = ("present", "dx", "dy", "to_dx", "to_dy", "lands_in", "radius", "at_me")


class _VectorWriter:
    """Writes a vector from left to right."""

    def __init__(self, size: int) -> None:
        self.values: Final = [0.0] * size
        self.at = 0

    def put(self, value: float) -> None:
        if value != 0.0:
            self.values[self.at] = max(-1.0, min(1.0, value))
        self.at += 1

    def flag(self, on: bool) -> None:
        self.put(1.0 if on else 0.0)

    def pair(self, team: Team, x: float, y: float, scale: float) -> None:
        x, y = mirrored(team, x, y)
        self.put(x / scale)
        self.put(y / scale)


class FeatureEncoder:
    """Turns what an agent sees into its observation vector. `names` labels the entries."""

    def __init__(self, layout: SlotLayout) -> None:
        game = layout.game
        self._layout: Final = layout
        self._router: Final = router_for(game.map, max([h.radius for h in game.heroes.values()]))
        places = [number for lane in game.map.lanes for point in lane.points for number in point]
        self.extent: Final[float] = max([abs(number) for number in game.map.bounds or places])
        """No coordinate on the map is larger."""
        self._heroes: Final = sorted(game.heroes)
        self._structures: Final = {team: _in_order(game.map.structures, team) for team in SIDES}
        hero = [*_SCORE, *[f"is_{name}" for name in self._heroes], *_BODY, *_UNIT]
        blocks: dict[str, Sequence[str]] = {
            "self": [*hero, *_OWN],
            "items": layout.items,
            "open": list(DIRECTIONS),
            "standing": [str(at) for at in range(len(game.map.structures))],
        }
        blocks |= dict.fromkeys(layout.abilities, _ABILITY)
        for group, count in layout.groups.items():
            blocks |= {f"{group}_{at}": _UNIT if group in NEAREST else hero for at in range(count)}
        blocks |= {f"shot_{at}": _SHOT for at in range(SHOTS)}
        self._objectives: Final = ObjectiveEncoder(game, self.extent)
        names = [f"{block}.{name}" for block in blocks for name in blocks[block]]
        self.names: Final = names + self._objectives.names
        self._hero_size: Final = len(hero)

    def encode(self, slots: AgentSlots) -> list[float]:
        """One agent's observation, in the order of `names`."""
        layout, me, now = self._layout, slots.me, slots.time
        out = _VectorWriter(len(self.names))
        self._hero(out, slots.player, me, me, now)
        self._own(out, slots)
        self._structure_health(out, slots.team, me.team)
        for id in layout.ability_ids[me.name]:
            ability = slots.abilities.get(id)
            out.put(0.0 if ability is None else ability.rank / _RANK)
            out.put(0.0 if ability is None else max(0.0, ability.ready_at - now) / _WAIT)
            out.flag(me.hp > 0 and can_cast(slots, layout, id))
        for group, count in layout.groups.items():
            players = slots.players.get(group)
            end = out.at + count * (len(_UNIT) if players is None else self._hero_size)
            for at, unit in enumerate(slots.units[group]):
                if players is not None:
                    self._hero(out, players[at], unit, me, now)
                elif unit is not None:
                    _unit(out, self._layout.traits, unit, me)
            out.at = end
        for shot in slots.shots:
            _shot(out, shot, me, now)
        if self._objectives.names:
            out.at = len(self.names) - len(self._objectives.names)
            for value in self._objectives.encode(slots.team.view, me):
                out.put(value)
        return out.values

    def encode_state(self, view: Observation) -> list[float]:
        """The global state, in blue's frame: the time, each structure and each hero."""
        team = TeamView(view)
        each = self._hero_size - len(_UNIT) + 1
        out = _VectorWriter(1 + len(self._structures[Team.BLUE]) + len(view.players) * each)
        out.put(view.time / _MATCH)
        self._structure_health(out, team, Team.BLUE)
        for player in view.players:
            unit = team.heroes[player.hero]
            self._score(out, player, view.time)
            self._body(out, unit, Team.BLUE)
            out.put(unit.hp / unit.max_hp)
        return out.values

    def _structure_health(self, out: _VectorWriter, view: TeamView, team: Team) -> None:
        for at in self._structures[team]:
            out.put(view.structure_health.get(at, 0.0))

    def _hero(
        self, out: _VectorWriter, player: Player, unit: Unit | None, me: Unit, now: float
    ) -> None:
        self._score(out, player, now)
        if unit is None or unit.hp <= 0:
            out.at += len(_BODY) + len(_UNIT)
        else:
            self._body(out, unit, me.team)
            _unit(out, self._layout.traits, unit, me)

    def _score(self, out: _VectorWriter, player: Player, now: float) -> None:
        out.put(player.level / _LEVEL)
        out.put(max(0.0, player.respawn_at - now) / _WAIT)
        for name in self._heroes:
            out.flag(name == player.name)

    def _body(self, out: _VectorWriter, unit: Unit, team: Team) -> None:
        state = unit.hero
        assert state is not None
        out.pair(team, unit.x, unit.y, self.extent)
        out.pair(team, unit.vx, unit.vy, _SPEED)
        out.put(state.mana / state.max_mana if state.max_mana else 0.0)
        out.put(unit.shield / unit.max_hp)
        out.put(unit.attack_range / NEAR)
        out.put(unit.attack_speed / _RATE)
        out.put(unit.move_speed / _SPEED)
        out.put(unit.physical_resist)
        out.put(unit.magic_resist)
        stunned = False
        others: i64 = 0
        for status in unit.statuses:
            mask = self._layout.traits.status(status).mask
            if stuns(mask):
                stunned = True
            else:
                others |= mask
        out.flag(stunned)
        for trait in (STOPS_WALKING, STOPS_CASTING, SLOWS):
            out.flag(others & trait != 0)
        for activity in _ACTIVITIES:
            out.flag(state.activity is activity)

    def _own(self, out: _VectorWriter, slots: AgentSlots) -> None:
        me, state = slots.me, slots.state
        out.put(slots.time / _MATCH)
        out.put(state.mana / _MANA)
        out.put(state.experience)
        out.put(state.gold / _GOLD)
        out.put(state.skill_points / _RANK)
        out.put(max(0.0, me.strikes_at - slots.time) / _FLIGHT)
        out.flag(at_shop(slots, self._layout))
        for item in self._layout.items:
            out.put(state.items.count(item) / _COPIES if item in state.items else 0.0)
        for along_x, along_y in DIRECTIONS.values():
            dx, dy = mirrored(me.team, along_x * MOVE_DISTANCE, along_y * MOVE_DISTANCE)
            out.flag(self._router.is_clear(me.x, me.y, me.x + dx, me.y + dy))


def _in_order(structures: Sequence[Structure], team: Team) -> list[tuple[float, float]]:
    """The places of ours and then theirs, alike for both sides of a mirrored map."""
    keyed = [
        (one.team is not team, one.kind is Kind.CORE, mirrored(team, one.at[0], one.at[1]), one.at)
        for one in structures
    ]
    return [key[3] for key in sorted(keyed)]


def _unit(out: _VectorWriter, traits: TraitTable, unit: Unit, me: Unit) -> None:
    dx, dy = unit.x - me.x, unit.y - me.y
    distance = math.sqrt(dx * dx + dy * dy)
    hit = me.attack_damage * (1 - unit.physical_resist)
    out.flag(True)
    # A far hero keeps its direction, which cutting each coordinate off would bend.
    out.pair(me.team, dx, dy, max(NEAR, distance))
    out.put(distance / NEAR)
    out.flag(distance <= me.attack_range + unit.radius)
    out.put(unit.hp / unit.max_hp)
    out.put(unit.hp / _HEALTH)
    out.put((unit.hp + unit.shield) / hit / _HITS if hit > 0 else 1.0)
    out.put(unit.attack_damage / _DAMAGE)
    out.flag(unit.target == me.id)
    out.flag(me.target == unit.id)
    out.flag(traits.active(unit) & (BLOCKS_DAMAGE | UNTARGETABLE) != 0)


def _shot(out: _VectorWriter, shot: Shot, me: Unit, now: float) -> None:
    lasts = shot.lands_at - shot.started_at
    flown = min(1.0, (now - shot.started_at) / lasts) if lasts > 0 else 1.0
    if known(shot.until):
        flown = 0.0  # A zone covers its whole line.
    x = shot.x + (shot.to_x - shot.x) * flown
    y = shot.y + (shot.to_y - shot.y) * flown
    out.flag(True)
    out.pair(me.team, x - me.x, y - me.y, NEAR)
    out.pair(me.team, shot.to_x - me.x, shot.to_y - me.y, NEAR)
    out.put((shot.lands_at - now) / _FLIGHT)
    out.put(shot.radius / NEAR)
    out.flag(shot.target == me.id)
