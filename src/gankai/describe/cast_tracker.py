"""Follows each cast for a few seconds, and puts what happens to units down to it."""

# mypyc: compile

import math
from typing import Final, final

from gankai.describe.casters import ability_of, follow_caster, stride
from gankai.describe.changes import DAMAGE, HEAL, PUSH, SECOND_HIT, SHIELD, changes_in
from gankai.describe.moment import Moment, gap
from gankai.describe.tracked_cast import (
    CastOutcome,
    Change,
    Relation,
    TrackedCast,
    relation,
)
from gankai.game import (
    Command,
    CommandKind,
    EffectKind,
    Event,
    EventKind,
    Kind,
    Trigger,
    Unit,
    known,
)
from gankai.game.stated_sizes import size_case

_FOLLOWED: Final = 5.5
"""Seconds for which a cast is followed."""
_PROMPT: Final = 0.45
"""Seconds after a cast within which a change that names no skill may be its work."""
_MOVING: Final = 1.0
"""Seconds after a cast for which its caster's movement is watched."""
_NEAR: Final = 4.0
"""Seconds of walking."""
_PUSHED: Final = 1.15
"""Times as far as the unit can walk."""
_MOST_OUTCOMES: Final = 60
_HELPFUL: Final = (EffectKind.HEAL, EffectKind.SHIELD, EffectKind.SUMMON)
_PREY: Final = (Kind.HERO, Kind.MINION)
_SIZED: Final = (EffectKind.DAMAGE, EffectKind.HEAL, EffectKind.SHIELD)
_CAST: Final = EventKind.CAST


@final
class CastTracker:
    """For one match. It sets each moment's `new_casts` and `finished_casts`."""

    def __init__(self) -> None:
        self._open: dict[tuple[int, str], TrackedCast] = {}
        self._latest: dict[int, TrackedCast] = {}
        """By hero. What a hero does is put down to its last cast."""
        self._commands: dict[tuple[int, str], Command] = {}
        self._passives: dict[tuple[int, str], TrackedCast] = {}
        self._landed: dict[int, list[TrackedCast]] = {}
        """By unit, the casts that are known to have reached it in this step."""

    def update(self, moment: Moment) -> None:
        """Takes one step."""
        time, cast_kind = moment.time, CommandKind.CAST
        ended = [key for key, it in self._open.items() if not 0 <= time - it.time < _FOLLOWED]
        finished = [self._open.pop(key) for key in ended]
        for hero, commands in moment.commands.items():
            for command in commands:
                if command.kind is cast_kind:
                    self._commands[hero, command.name] = command
        moment.new_casts = []
        for event in moment.happened(_CAST):
            if event.name and (caster := moment.before.get(event.source)):
                if earlier := self._open.pop((caster.id, event.name), None):
                    finished.append(earlier)
                cast = self._open[caster.id, event.name] = self._begin(moment, event, caster)
                self._latest[caster.id] = cast
                moment.new_casts.append(cast)
        if self._open:
            self._follow(moment)
        self._passives, self._landed = {}, {}
        unnamed = []
        for change in changes_in(moment):
            if not change.name:
                unnamed.append(change)
            elif named := self._named_cause(moment, change):
                self._add(moment, named, change)
        for change in unnamed:
            if likely := self._likely_cause(moment, change):
                self._add(moment, likely, change)
        self._read_pushes(moment)
        moment.finished_casts = [*finished, *self._passives.values()]

    def _begin(self, moment: Moment, event: Event, caster: Unit) -> TrackedCast:
        ability = ability_of(caster, event.name)
        rank = ability.rank if ability else 0
        time = max(moment.previous_time, event.time - moment.lag)
        cast = TrackedCast(event.name, caster, moment.name(caster), rank, time)
        if abs(caster.vx) + abs(caster.vy) > 0 and (now := moment.units.get(caster.id)):
            cast.halted = not moment.moved(caster, now)
        command = self._commands.pop((caster.id, event.name), None)
        told = command is not None and not moment.time - command.answers > _FOLLOWED
        # The game's account is of what it did, and a command only of what was asked.
        aimed = event if event.target >= 0 or known(event.x) or not told else command or event
        cast.target = moment.before.get(aimed.target)
        if (
            known(aimed.x)
            and math.dist((aimed.x, aimed.y), (caster.x, caster.y)) > moment.pace / 50
        ):
            cast.aim = aimed.x, aimed.y
        if cast.aim is not None and aimed is not event:
            near = (
                it
                for it in moment.before.values()
                if math.dist(cast.aim, (it.x, it.y)) < moment.pace / 10
            )
            cast.marked = next(
                (it.id for it in near if it.team is not caster.team and it.kind in _PREY), None
            )
        cast.shows_aim = told or event.target >= 0 or known(event.x)
        cast.is_bare = told and command is not None and command.target < 0 and not known(command.x)
        return cast

    def _follow(self, moment: Moment) -> None:
        for shot in moment.seen.shots:
            if (
                shot.ability
                and (flying := self._open.get((shot.source, shot.ability)))
                and flying.shot is None
                and shot.started_at >= flying.time - moment.step
            ):
                flying.shot = shot
        for cast in self._latest.values():
            if moment.time - cast.time <= _MOVING + moment.step or cast.boost:
                follow_caster(moment, cast)

    def _named_cause(self, moment: Moment, change: Change) -> TrackedCast | None:
        name, unit = change.name, change.unit
        if change.source >= 0:
            cast = self._open.get((change.source, name))
            return cast or self._passive(moment, change, moment.before.get(change.source))
        casts = [it for it in self._landed.get(unit.id, ()) if it.skill == name] or [
            it for (_, skill), it in self._open.items() if skill == name
        ]
        if len(casts) > 1:
            casts = [it for it in casts if _is_helpful(change) is (it.caster.team is unit.team)]
        if casts:
            return min(casts, key=lambda it: gap(it.caster, unit))
        if _is_helpful(change):
            return self._passive(moment, change, unit)
        hits = moment.hits
        by = {moment.before.get(hit.source) for hit in hits if hit.target == unit.id}
        heroes = [one for one in by if one is not None and one.kind is Kind.HERO]
        return self._passive(moment, change, heroes[0]) if len(heroes) == 1 else None

    def _passive(self, moment: Moment, change: Change, owner: Unit | None) -> TrackedCast | None:
        if owner is None or owner.kind is not Kind.HERO:
            return None
        cast = self._passives.get((owner.id, change.name))
        if cast is None:
            cast = TrackedCast(change.name, owner, moment.name(owner), 1, moment.time)
            cast.triggers = self._triggers(moment, owner, change.name)
            self._passives[owner.id, change.name] = cast
        return cast

    def _triggers(self, moment: Moment, owner: Unit, name: str) -> set[Trigger | tuple[str, str]]:
        found: set[Trigger | tuple[str, str]] = set()
        for hit in moment.hits:
            if hit.source == owner.id and hit.name != name:
                found.add(Trigger.SKILL_HIT if hit.name else Trigger.ATTACK)
            elif hit.target == owner.id and not hit.name:
                found.add(Trigger.ATTACKED)
        for (caster, skill), cast in self._open.items():
            if caster == owner.id:
                found.add(("after", skill))
                if moment.time - cast.time <= _PROMPT + moment.step:
                    found.add(Trigger.CAST)
        for unit in moment.dead:
            if unit.kind is Kind.MONSTER:
                found.add(("reward", moment.name(unit)))
            elif unit.kind is Kind.HERO and unit.team is not owner.team:
                found.add(Trigger.TAKEDOWN)
        for unit in moment.taken:
            found.add(("reward", moment.name(unit)))
        return found

    def _likely_cause(self, moment: Moment, change: Change) -> TrackedCast | None:
        """The one cast that reached the unit in this step, or else that was just made near it."""
        unit = change.unit
        if (unit.id, change.effect.detail) in self._open or any(
            change.effect.detail == skill for _, skill in self._open
        ):
            return None  # A game's own marker of that skill.
        is_any_side = change.effect.kind is EffectKind.STATUS
        landed = [it for it in self._landed.get(unit.id, ()) if it.triggers is None]
        fresh = [
            it
            for it in self._open.values()
            if moment.time - it.time - it.cast_time <= max(_PROMPT / 2, moment.step) + 1e-3
            if gap(it.caster, unit) <= _NEAR * moment.pace
        ]
        aimed = [it for it in fresh if unit.id == (it.target or it.caster).id]
        for casts in (landed, aimed, [] if is_any_side else fresh):
            fitting = [
                it
                for it in casts
                if is_any_side or _is_helpful(change) is (it.caster.team is unit.team)
            ]
            if fitting:
                return fitting[0] if len(fitting) == 1 else None
        return None

    def _add(self, moment: Moment, cast: TrackedCast, change: Change) -> None:
        unit, key = change.unit, change.effect
        repeats = key not in (DAMAGE, HEAL) and any(
            it.change.effect == key and it.change.unit.id == unit.id for it in cast.outcomes
        )
        if len(cast.outcomes) >= _MOST_OUTCOMES or (repeats and key.kind is not EffectKind.SUMMON):
            return
        was = moment.before.get(unit.id, unit)
        caster = moment.before.get(cast.caster.id, cast.caster)
        side, size = relation(caster, unit), None
        is_whole = unit.hp > 0 and (key != HEAL or not unit.hp >= unit.max_hp - 0.5)
        if key.kind in _SIZED and is_whole and (key == SHIELD or unit is not was):
            amount = change.amount * (change.duration if key.is_timed else 1.0)
            size = size_case(amount, cast.rank, caster, was, resisted=key in (DAMAGE, SECOND_HIT))
        cast.outcomes.append(CastOutcome(change, side, moment.time, size))
        landed = self._landed.setdefault(unit.id, [])
        if any(other is cast for other in landed):
            return
        landed.append(cast)
        if side is not Relation.SELF and cast.origin is None and cast.triggers is None:
            now = moment.units.get(caster.id, caster)
            cast.origin, near, x, y = (now.x, now.y), _NEAR * moment.pace, unit.x, unit.y
            cast.bystanders = [
                it for it in moment.seen.units if abs(it.x - x) < near > abs(it.y - y) and it.hp > 0
            ]

    def _read_pushes(self, moment: Moment) -> None:
        """A unit that one cast reached, and that went farther than it can walk, was pushed."""
        for id, landed in self._landed.items():
            casts = [cast for cast in landed if cast.triggers is None]
            was, unit = moment.before.get(id), moment.units.get(id)
            if (
                len(casts) != 1
                or was is None
                or unit is None
                or any(it is was for it in moment.dead)
            ):
                continue
            caster = moment.before.get(casts[0].caster.id, casts[0].caster)
            if caster.team is not unit.team and gap(was, unit) > _PUSHED * stride(moment, was):
                away = math.copysign(gap(was, unit), gap(caster, unit) - gap(caster, was))
                push = Change(PUSH, unit, away, 0.0)
                casts[0].outcomes.append(CastOutcome(push, Relation.ENEMY, moment.time, None))


def _is_helpful(change: Change) -> bool:
    kind = change.effect.kind
    return kind in _HELPFUL or (kind is EffectKind.BUFF and not change.amount < 0)
