"""Reads a position out of an observation. What that does not show is left at its default."""

import math
from typing import TypedDict

from gankai.arena.snapshot import (
    HeroSetup,
    Lasting,
    MinionSetup,
    MonsterSetup,
    PickupSetup,
    PointSetup,
    Snapshot,
    StructureSetup,
)
from gankai.game import (
    FOREVER,
    Ability,
    DamageType,
    Description,
    Effect,
    EffectKind,
    HeroState,
    Kind,
    Observation,
    Player,
    Status,
    StatusKind,
    Targeting,
    Team,
    Unit,
    known,
)
from gankai.game.kits.specs import is_held, is_timed, lasts
from gankai.game.trait_table import CHANGES_STAT, traits_of
from gankai.game.traits import EFFECTS

_CAUSES = {row.status: kind for kind, row in EFFECTS.items()}
_SHIELD_SECONDS = 2.0
"""An observation shows how large a shield is, but not when it ends."""
_NEARLY_A_LEVEL = 0.999
_NEVER = 86_400.0
"""The longest wait that a snapshot can state, in seconds, and the longest match."""


class _UnitDetails(TypedDict, total=False):
    hp: float
    effects: tuple[Lasting, ...]


def position_of(description: Description, observation: Observation, side: Team) -> Snapshot:
    """The observation as a position in the arena, in which `side` is ours."""
    reader = _PositionReader(description, observation, side)
    scores = [_or_zero(observation.blue_score), _or_zero(observation.red_score)]
    our_score, their_score = scores if side is Team.BLUE else reversed(scores)
    return Snapshot(
        side=side,
        clock=observation.time,
        waves=True,
        camps=True,
        fog=description.fog,
        heroes=reader.heroes(),
        minions=reader.minions(),
        structures=reader.structures(),
        monsters=reader.monsters(),
        points=reader.points(),
        pickups=reader.pickups(),
        our_score=our_score,
        their_score=their_score,
    )


class _PositionReader:
    def __init__(self, description: Description, observation: Observation, side: Team) -> None:
        self._description = description
        self._traits = traits_of(description)
        self._observation = observation
        self._side = side
        self._now = observation.time
        self._sees_all = observation.team is Team.NEUTRAL or not description.fog

    def heroes(self) -> tuple[HeroSetup, ...]:
        """In the scoreboard's order, so that each keeps its id. The unseen are in the fountain."""
        units = {unit.id: unit for unit in self._units(Kind.HERO)}
        players = {player.hero: player for player in self._observation.players}
        for unit in units.values():
            players.setdefault(unit.id, Player(unit.id, unit.team, unit.name))
        return tuple(self._hero(player, units.get(id)) for id, player in players.items())

    def minions(self) -> tuple[MinionSetup, ...]:
        return tuple(
            MinionSetup(
                name=unit.name,
                at=(unit.x, unit.y),
                theirs=unit.team is not self._side,
                max_hp=unit.max_hp if known(unit.max_hp) else None,
                **self._details(unit),
            )
            for unit in self._units(Kind.MINION)
        )

    def structures(self) -> tuple[StructureSetup, ...]:
        """Fog hides none, so one that is missing has fallen."""
        listed = self._description.map.structures
        left: dict[int, Unit] = {}
        for unit in self._units(Kind.TOWER) + self._units(Kind.CORE) if listed else []:
            gaps = [math.dist(structure.at, (unit.x, unit.y)) for structure in listed]
            left[gaps.index(min(gaps))] = unit
        return tuple(
            StructureSetup(at=structure.at, hp=left[index].hp if index in left else 0.0)
            for index, structure in enumerate(listed)
            if index not in left or left[index].hp != left[index].max_hp
        )

    def monsters(self) -> tuple[MonsterSetup, ...]:
        """Only a spectator knows that a monster which it does not see is dead."""
        camps = self._description.map.camps
        seen: list[list[Unit]] = [[] for _ in camps]
        for unit in self._units(Kind.MONSTER):
            homes = [
                index
                for index, camp in enumerate(camps)
                if camp.monsters.count(unit.name) > sum(it.name == unit.name for it in seen[index])
            ]
            if homes:
                seen[min(homes, key=lambda i: math.dist(camps[i].at, (unit.x, unit.y)))].append(
                    unit
                )
        setups: list[MonsterSetup] = []
        for camp, units in zip(camps, seen, strict=True):
            for name in camp.monsters:
                found = next((unit for unit in units if unit.name == name), None)
                if found is not None:
                    units.remove(found)
                    sheet = self._description.units.get(name)
                    stands = (found.x, found.y) if sheet and sheet.roams else None
                    details = self._details(found)
                    setups.append(MonsterSetup(name=name, at=camp.at, stands=stands, **details))
                elif self._sees_all and self._now >= camp.first_spawn:
                    setups.append(MonsterSetup(name=name, at=camp.at, hp=0.0))
        return tuple(setups)

    def points(self) -> tuple[PointSetup, ...]:
        return tuple(
            PointSetup(
                at=(unit.x, unit.y),
                holder=(
                    "nobody"
                    if unit.team is Team.NEUTRAL
                    else "ours"
                    if unit.team is self._side
                    else "theirs"
                ),
                health=unit.hp / unit.max_hp if 0 < unit.hp < unit.max_hp else 1.0,
            )
            for unit in self._units(Kind.POINT)
        )

    def pickups(self) -> tuple[PickupSetup, ...]:
        """Those that are known to be gone. When each was taken is not shown, so it was just now."""
        up = {(unit.x, unit.y) for unit in self._units(Kind.PICKUP)}
        return tuple(
            PickupSetup(at=pickup.at, up_in=pickup.respawn or _NEVER)
            for pickup in self._description.map.pickups
            if self._sees_all and self._now >= pickup.first_spawn and pickup.at not in up
        )

    def _units(self, kind: Kind) -> list[Unit]:
        return [unit for unit in self._observation.units if unit.kind is kind]

    def _hero(self, player: Player, unit: Unit | None) -> HeroSetup:
        state = HeroState() if unit is None or unit.hero is None else unit.hero
        skills = self._description.skills
        ranks = None
        if state.abilities is not None:
            sheet = self._description.heroes.get(player.name)
            ranks = {
                id: it.rank
                for it in state.abilities
                if sheet and (id := it.replaces or it.id) in sheet.skills and id in skills
                if skills[id].levels and skills[id].targeting is not Targeting.PASSIVE
            }
        details = _UnitDetails() if unit is None else self._details(unit)
        abilities = self._kept(state, details.get("effects", ()))
        return HeroSetup(
            name=player.name,
            at=None if unit is None else (unit.x, unit.y),
            theirs=player.team is not self._side,
            level=max(1, player.level, state.level),
            experience=min(_NEARLY_A_LEVEL, _or_zero(state.experience)),
            mana_points=state.mana if known(state.mana) else None,
            gold=_or_zero(state.gold),
            items=state.items,
            ranks=ranks,
            cooldowns={
                it.id: it.ready_at - self._now for it in abilities if it.ready_at > self._now
            },
            charges={
                it.id: it.charges
                for it in abilities
                if it.id in skills and any(skills[it.id].charges)
            },
            resources={it.id: max(0.0, it.amount) for it in state.resources if known(it.amount)},
            seat=player.seat,
            dead=min(_NEVER, max(0.0, player.respawn_at - self._now)),
            kills=player.kills,
            deaths=player.deaths,
            assists=player.assists,
            last_hits=player.last_hits,
            gold_earned=_or_zero(player.gold_earned),
            **details,
        )

    def _kept(self, state: HeroState, effects: tuple[Lasting, ...]) -> list[Ability]:
        """Its abilities, without those that it has from a status which is not captured."""
        statuses = self._description.statuses
        lent = {id for it in statuses.values() for id in (*it.skills, *it.replaces.values())}
        for effect in effects:
            if effect.status in statuses:
                lent -= {
                    *statuses[effect.status].skills,
                    *statuses[effect.status].replaces.values(),
                }
        return [ability for ability in state.abilities or () if ability.id not in lent]

    def _details(self, unit: Unit) -> _UnitDetails:
        effects: list[Lasting] = []
        for status in self._own_statuses(unit):
            row = self._traits.status(status)
            # The arena works out for itself which structures are invulnerable.
            gated = row.kind is StatusKind.INVULNERABLE and unit.kind in (Kind.TOWER, Kind.CORE)
            if gated or row.status == "other" or status.until <= self._now:
                continue
            kind = _CAUSES.get(row.status, EffectKind.STATUS)
            id = row.status if kind is EffectKind.STATUS else ""
            # A status does not say which stat it changes, but it comes in the order of its sheet.
            skills = self._description.skills
            sheets = [it for name, it in skills.items() if id or name == status.name]
            alike = [
                (it, is_held(it, lasts(sheet)))
                for sheet in sheets
                for it in sheet.effects
                if self._traits.effect(it).status == row.status
            ]
            causes = [it for it, held in alike if not held and (is_timed(it) or it.stat)]
            # What a zone or an aura holds on a unit would outlast it here.
            if any(held for _, held in alike) and not any(
                it.permanent or status.until < FOREVER for it in causes
            ):
                continue
            earlier = sum(it.kind is kind and it.name == status.name for it in effects)
            cause = causes[earlier % len(causes)] if causes else None
            if cause is None and row.has(CHANGES_STAT):
                continue
            stacks = max(1, status.stacks)
            lasting = Lasting(
                kind=kind,
                status=id,
                seconds=0.0 if status.until == FOREVER else min(_NEVER, status.until - self._now),
                amount=_or_zero(status.amount) / stacks,
                stat=None if cause is None else cause.stat,
                damage_type=DamageType.TRUE if cause is None else cause.damage_type,
                name=status.name,
                stacks=stacks,
                resource="" if cause is None else cause.resource,
            )
            effects.append(lasting)
        held = (it for one in effects for it in self._held_by(one.status))
        if unit.shield > 0 and not any(it.kind is EffectKind.SHIELD for it in held):
            effects.append(
                Lasting(kind=EffectKind.SHIELD, seconds=_SHIELD_SECONDS, amount=unit.shield)
            )
        return {"hp": unit.hp, "effects": tuple(effects)}

    def _own_statuses(self, unit: Unit) -> list[Status]:
        """Without those that another one holds, which will bring them back."""
        left = list(unit.statuses)
        for holder in unit.statuses:
            for effect in self._held_by(self._traits.status(holder).status):
                wanted = EFFECTS[effect.kind].status, holder.until, holder.stacks
                for at, one in enumerate(left):
                    if (self._traits.status(one).status, one.until, one.stacks) == wanted:
                        del left[at]
                        break
        return left

    def _held_by(self, status: str) -> tuple[Effect, ...]:
        sheet = self._description.statuses.get(status)
        return () if sheet is None else sheet.effects


def _or_zero(value: float) -> float:
    return value if known(value) else 0.0
