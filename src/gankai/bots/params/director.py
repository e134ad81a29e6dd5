"""The parameters of the director, and of the tactics that every profile plays."""

from gankai.bots.params.declare import Count, Distance, Factor, ParamGroup, Seconds, Share, number


class DirectorParams(ParamGroup):
    """How often the director decides, and how firmly it keeps to a decision."""

    interval: Seconds = number(1, 0.2, 2, "The time between two decisions of the team's director.")
    memory: Seconds = number(
        10, 0, 60, "An enemy hero that leaves sight counts where it was last seen for this long."
    )
    loyalty: Factor = number(
        2,
        1,
        5,
        "A job under way keeps its heroes until a bid of the same priority is worth this many "
        "times as much.",
    )


class SquadParams(ParamGroup):
    """How heroes near the same enemies are put into squads, which fight or retreat together."""

    interval: Seconds = number(
        2,
        0.5,
        10,
        "How often `classic` forms squads anew. `master` does so at each decision.",
    )
    near: Distance = number(
        2000,
        500,
        4000,
        "Squads form round the heroes with the most enemy heroes within this distance.",
    )
    radius: Distance = number(
        2400,
        500,
        4000,
        "Heroes of both teams this close to a squad's centre are part of its fight.",
    )


class GankParams(ParamGroup):
    """A squad's attack on one enemy hero."""

    advantage: Factor = number(
        1.6,
        1,
        10,
        "In `classic`, a squad ganks when its threat is this many times the enemy's.",
    )
    kill: Factor = number(
        1.6,
        0.5,
        10,
        "In `classic`, an evenly matched squad ganks if it expects to deal this many times "
        "a target's health.",
    )
    lock: Seconds = number(
        5, 0, 15, "In `classic`, a gank goes on for this long before it is judged again."
    )
    tank_flees: Share = number(
        0.15, 0, 0.9, "In a gank, a tank flees below this share of its health."
    )
    fighter_flees: Share = number(
        0.15, 0, 0.9, "In a gank, a fighter flees below this share of its health."
    )
    assassin_flees: Share = number(
        0.22, 0, 0.9, "In a gank, an assassin flees below this share of its health."
    )
    mage_flees: Share = number(
        0.25, 0, 0.9, "In a gank, a mage flees below this share of its health."
    )
    marksman_flees: Share = number(
        0.25, 0, 0.9, "In a gank, a marksman flees below this share of its health."
    )
    support_flees: Share = number(
        0.25, 0, 0.9, "In a gank, a support flees below this share of its health."
    )


class RetreatParams(ParamGroup):
    """A squad's retreat from stronger enemies."""

    disadvantage: Factor = number(
        1.6,
        1,
        10,
        "In `classic`, a squad retreats when the enemy's threat is this many times its own.",
    )
    lasts: Seconds = number(
        2.5,
        1,
        20,
        "A squad goes on retreating or keeping away for this long after it loses sight of the "
        "enemy.",
    )


class RescueParams(ParamGroup):
    """The tactic `rescue` of `classic`, which sends heroes to a structure that is taking damage."""

    lasts: Seconds = number(
        4, 1, 30, "Rescuers stay for this long after the last hit on the structure."
    )
    walk: Seconds = number(
        14, 0, 120, "The longest trip that a hero makes to rescue an outer tower."
    )
    base_walk: Seconds = number(
        30, 0, 120, "The longest trip that a hero makes to rescue a lane's last tower or the core."
    )
    worth: Seconds = number(
        60,
        1,
        600,
        "A tower that only minions are hitting is rescued if they would destroy it within this "
        "time.",
    )
    extra: Count = number(
        1, 0, 5, "A rescue sends this many more heroes than the enemy has at the structure."
    )
    dire: Seconds = number(
        30,
        0,
        120,
        "Every hero who can get there in time goes, if minions would destroy an inner tower or "
        "the core within this time.",
    )


class JungleParams(ParamGroup):
    """Farming neutral camps."""

    share: Share = number(0.2, 0, 0.5, "The share of the team that starts the match in the jungle.")
    toll: Share = number(
        0.6,
        0,
        1,
        "A hero leaves a camp alone if clearing it would cost more than this share of its health.",
    )
    walk: Seconds = number(
        11,
        0,
        60,
        "The longest that a jungler walks to a camp or waits for it to spawn. A fixed limit "
        "replaces it while the hero is grouped with the team.",
    )
    buff: Factor = number(
        1.4,
        1,
        5,
        "In `classic`, a camp that gives a buff counts as worth this many times its gold.",
    )
    laners: Seconds = number(
        4,
        0,
        30,
        "The longest that a laner walks to a camp while its wave is deep in the enemy's half. "
        "With 0, laners take no camps.",
    )
    clear: Distance = number(
        1500, 0, 4000, "No camp is started with an enemy hero this close to it."
    )


class EpicParams(ParamGroup):
    """Epic monsters, which pay the whole team."""

    farm: Factor = number(
        0,
        0,
        100,
        "At the start of a match, time at an epic monster costs `master` this many times more than "
        "its usual price. That fades as heroes grow.",
    )
    walk: Seconds = number(25, 0, 60, "The longest trip that a hero makes to an epic monster.")
    lead: Count = number(
        1,
        -5,
        10,
        "In `classic`, an epic monster is started with this many more heroes than the enemy "
        "could bring.",
    )
    time: Seconds = number(
        35, 1, 120, "An epic monster is started only if it would die within this time."
    )
    toll: Share = number(
        0.35,
        0,
        1,
        "An epic monster is started only if it would cost at most this share of the party's "
        "health.",
    )
