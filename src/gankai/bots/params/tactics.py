"""A hero's tunables beyond the base design. At their defaults it plays as `classic` does."""

from gankai.bots.params.declare import (
    Distance,
    Factor,
    Seconds,
    Section,
    Share,
    Switch,
    switch,
    tunable,
)


class Aim(Section):
    lead: Share = tunable(0, 0, 1.5, "How much of a target's movement a skillshot allows for.")
    fighting: Share = tunable(0.3, 0, 1, "The share of that for a target between two attacks.")
    crowd: Switch = switch(False, "Whether an area is shifted to take in a second hero.")


class Dodge(Section):
    chance: Share = tunable(0, 0, 1, "The share of engagements in which it dodges skills.")
    margin: Distance = tunable(20, 0, 200, "How far clear of a skill it steps.")
    soon: Seconds = tunable(2, 0.2, 10, "It minds a skill once that will land this soon.")


class Kite(Section):
    chance: Share = tunable(0, 0, 1, "The share of engagements in which it moves between attacks.")
    spare: Seconds = tunable(0.1, 0, 1, "It moves with at least this long until its next attack.")
    edge: Distance = tunable(50, 0, 300, "How far inside its range it keeps the target.")
    spacing: Distance = tunable(0, 0, 1000, "It steps aside from an ally who is this close.")
    outranges: Distance = tunable(100, 0, 1000, "It backs from enemies with this much less range.")


class Thrift(Section):
    """Getting the worth of each skill."""

    chains: Switch = switch(False, "Whether a stun waits until the one before it is ending.")
    overlap: Seconds = tunable(0.25, 0, 2, "How long before that end it may land.")
    doomed: Seconds = tunable(
        0, 0, 3, "No ultimate is spent on a hero whom other blows will kill this soon."
    )
    last_gasp: Share = tunable(
        0, 0, 1, "Under fire below this share of health, it spends its ultimate on anyone."
    )


class Focus(Section):
    """Whom to hit in a gank."""

    free: Switch = switch(False, "Whether a ganker may hit an enemy whom it can kill sooner.")
    ordered: Factor = tunable(1.3, 1, 10, "How much it prefers the ordered target.")
    walk: Factor = tunable(2, 0, 10, "What a second's walk costs, in seconds of fighting.")
    join: Distance = tunable(300, 0, 1500, "Allies this far from reaching an enemy will hit it.")
    peel: Factor = tunable(1, 1, 5, "How much it prefers an enemy who is on a ranged ally.")


class Escape(Section):
    swerves: Switch = switch(False, "Whether a hero in flight goes round enemies in its way.")
    berth: Distance = tunable(650, 200, 1500, "An enemy this close to the way ahead is in it.")
    homing: Share = tunable(0.45, 0, 2, "The weight of nearing safety, against that of distance.")
    hold: Seconds = tunable(0.8, 0, 5, "How long it keeps to a way round.")
    parting: Switch = switch(False, "Whether it strikes as it goes, where that costs no safety.")
    lurks: Seconds = tunable(0, 0, 10, "An enemy who vanished this lately is taken to be there.")


class Storm(Section):
    """Taking a structure without waiting for minions. The director's push turns it on."""

    enabled: Switch = switch(False, "Whether a structure comes before farm, and may be stormed.")
    toll: Share = tunable(0.55, 0, 1, "The share of their health that the heroes there will pay.")
    stay: Factor = tunable(1.6, 1, 5, "Once under it, they will pay this many times as much.")
    floor: Share = tunable(0.35, 0, 1, "Whoever a tower is shooting leaves at this much health.")
    ramp: Factor = tunable(1.6, 1, 4, "How much harder than its first a tower's later shots hit.")
    company: Distance = tunable(550, 0, 2000, "Allies this far outside its range will join in.")
    finish: Seconds = tunable(0, 0, 20, "A core that will fall this soon comes before all else.")
