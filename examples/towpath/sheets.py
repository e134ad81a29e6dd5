"""The game's numbers, in metres and turns of one second. The rules execute these same sheets."""

from gankai import (
    Actions,
    Description,
    Economy,
    Effect,
    EffectKind,
    HeroSheet,
    Hits,
    ItemSheet,
    Kind,
    Lane,
    Map,
    Protection,
    Regeneration,
    Role,
    Shop,
    SkillSheet,
    SpawnPoint,
    Stats,
    Structure,
    Targeting,
    Team,
    TieBreak,
    TimeLimit,
    UnitSheet,
    Victory,
)

TEAMS = {1: Team.BLUE, -1: Team.RED}
"""By side, which is the direction along x in which a team advances."""
HALF_LENGTH, HALF_WIDTH = 32.0, 5.0
BASE, TOWER_SITE = 27.0, 20.0
"""Distances from the middle of the lane, which is x = 0 so that the sides mirror exactly."""
HEROES_A_SIDE = 2
TURN_LIMIT = 150
WAVE_TURNS = 15
WAVE = (("hauler", 1.0, -1.5), ("hauler", 1.5, 0.0), ("hauler", 0.5, 1.5), ("slinger", -1.0, 0.5))
"""Each minion's sheet, how far ahead of its tower it appears, and its y."""
DENY_BELOW = 0.4
STARTING_GOLD, INCOME, KILL_GOLD = 100.0, 2.0, 200.0
SHOP = Shop(slots=4, resale=0.5, anywhere=True)
WINDUP = 0.5
"""Minions and towers strike in the middle of a turn, after the heroes."""


def _hero(
    role: Role, health: float, damage: float, reach: float, speed: float, *skills: str
) -> HeroSheet:
    stats = Stats(
        health=health,
        health_regen=3,
        mana=200,
        mana_regen=3,
        attack_damage=damage,
        attack_range=reach,
        attack_speed=1,
        move_speed=speed,
    )
    return HeroSheet(role=role, stats=stats, skills=skills)


def _unit(
    kind: Kind, health: float, damage: float, reach: float, speed: float, gold: float
) -> UnitSheet:
    stats = Stats(
        health=health, attack_damage=damage, attack_range=reach, attack_speed=1, move_speed=speed
    )
    return UnitSheet(kind=kind, stats=stats, sight=7, windup=WINDUP, gold=gold)


def _effect(kind: EffectKind, amount: float = 0, turns: int = 0, power: float = 0) -> Effect:
    return Effect(
        kind=kind,
        amount=(amount,) if amount else (),
        duration=(turns,) if turns else (),
        power_ratio=power,
    )


def _skill(
    targeting: Targeting,
    hits: Hits,
    *effects: Effect,
    reach: float = 0,
    radius: float = 0,
    cost: float,
    cooldown: int,
) -> SkillSheet:
    return SkillSheet(
        targeting=targeting,
        hits=hits,
        range=reach,
        radius=radius,
        cost=(cost,),
        cooldown=(cooldown,),
        effects=effects,
    )


HEROES = {
    "lamplighter": _hero(Role.SUPPORT, 1100, 52, 5.0, 3.5, "warm_glow", "storm_glass"),
    "bargee": _hero(Role.TANK, 1600, 66, 2.0, 4.0, "boathook", "fender"),
    "lockkeeper": _hero(Role.FIGHTER, 1400, 70, 2.0, 4.0, "windlass", "sluice"),
    "stoker": _hero(Role.MAGE, 1000, 48, 5.5, 3.5, "hot_coal", "blowback"),
    "eeler": _hero(Role.MARKSMAN, 1000, 56, 5.5, 3.5, "foul_barb", "drag_net"),
}

UNITS = {
    "hauler": _unit(Kind.MINION, 280, 20, 1.5, 3, gold=30),
    "slinger": _unit(Kind.MINION, 200, 26, 4.5, 3, gold=40),
    "tower": _unit(Kind.TOWER, 2400, 110, 7, 0, gold=0),
}

SKILLS = {
    "warm_glow": _skill(
        Targeting.UNIT,
        Hits.ALLIES,
        _effect(EffectKind.HEAL, 130, power=1),
        reach=6,
        cost=55,
        cooldown=7,
    ),
    "storm_glass": _skill(
        Targeting.UNIT,
        Hits.ALLIES,
        _effect(EffectKind.SHIELD, 150, turns=3, power=1),
        reach=6,
        cost=40,
        cooldown=9,
    ),
    "boathook": _skill(
        Targeting.UNIT,
        Hits.ENEMY_HEROES,
        _effect(EffectKind.DAMAGE, 70, power=0.6),
        _effect(EffectKind.PUSH, -5),
        reach=7,
        cost=55,
        cooldown=10,
    ),
    "fender": _skill(
        Targeting.SELF,
        Hits.ALLIES,
        _effect(EffectKind.SHIELD, 140, turns=3, power=0.8),
        cost=40,
        cooldown=10,
    ),
    "windlass": _skill(
        Targeting.UNIT,
        Hits.ENEMIES,
        _effect(EffectKind.DAMAGE, 70, power=0.6),
        _effect(EffectKind.STUN, turns=2),
        reach=4,
        cost=55,
        cooldown=10,
    ),
    "sluice": _skill(
        Targeting.SELF,
        Hits.ENEMIES,
        _effect(EffectKind.DAMAGE, 95, power=0.7),
        radius=3,
        cost=45,
        cooldown=7,
    ),
    "hot_coal": _skill(
        Targeting.UNIT,
        Hits.ENEMIES,
        _effect(EffectKind.DAMAGE, 140, power=1),
        reach=7,
        cost=45,
        cooldown=6,
    ),
    "blowback": _skill(
        Targeting.POINT,
        Hits.ENEMIES,
        _effect(EffectKind.DAMAGE, 100, power=0.8),
        reach=6.5,
        radius=2.5,
        cost=60,
        cooldown=10,
    ),
    "foul_barb": _skill(
        Targeting.UNIT,
        Hits.ENEMY_HEROES,
        _effect(EffectKind.DAMAGE, 160, turns=4, power=1),
        reach=6,
        cost=50,
        cooldown=9,
    ),
    "drag_net": _skill(
        Targeting.UNIT,
        Hits.ENEMY_HEROES,
        _effect(EffectKind.DAMAGE, 40, power=0.4),
        _effect(EffectKind.SLOW, 0.5, turns=3),
        reach=6,
        cost=40,
        cooldown=10,
    ),
}

ITEMS = {
    "marlinspike": ItemSheet(price=100, stats=Stats(attack_damage=8)),
    "gaff": ItemSheet(price=280, stats=Stats(attack_damage=24)),
    "oilskin": ItemSheet(price=160, stats=Stats(health=200)),
    "tea_can": ItemSheet(price=140, stats=Stats(health_regen=4)),
    "brass_lamp": ItemSheet(price=220, stats=Stats(ability_power=40, mana_regen=2)),
    "clogs": ItemSheet(price=120, stats=Stats(move_speed=0.6)),
}

DESCRIPTION = Description(
    name="Towpath",
    map=Map(
        name="towpath",
        team_size=HEROES_A_SIDE,
        bounds=(-HALF_LENGTH, -HALF_WIDTH, HALF_LENGTH, HALF_WIDTH),
        lanes=(Lane(name="path", points=((-BASE, 0), (BASE, 0))),),
        structures=tuple(
            Structure(
                kind=Kind.TOWER, team=team, at=(-side * TOWER_SITE, 0), unit="tower", lane="path"
            )
            for side, team in TEAMS.items()
        ),
        spawn_points=tuple(
            SpawnPoint(team=team, at=(-side * BASE, 0)) for side, team in TEAMS.items()
        ),
    ),
    tick=1.0,
    actions=Actions(per_turn=1, persist=False, denies=DENY_BELOW),
    victory=(Victory.TOWERS, Victory.HEROES),
    time_limit=TimeLimit(
        seconds=TURN_LIMIT, tie_break=(TieBreak.LAST_HITS, TieBreak.STRUCTURE_HEALTH)
    ),
    respawns=False,
    protection=Protection.NONE,
    regeneration=Regeneration(fountain=0, resting=0),
    economy=Economy(income=INCOME, kill=KILL_GOLD, last_hits=True),
    shop=SHOP,
    heroes=HEROES,
    units=UNITS,
    skills=SKILLS,
    items=ITEMS,
)
