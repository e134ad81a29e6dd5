"""The tunables of a hero on its own. Their defaults are the profile `classic`."""

from gankai.bots.params.declare import (
    Count,
    Distance,
    Factor,
    Gold,
    Seconds,
    Section,
    Share,
    Switch,
    switch,
    tunable,
)


class General(Section, prefix=""):
    stage: Count = tunable(4, 1, 4, "1 is solo play; 2 adds events, 3 ganks, and 4 strategy.")


class Human(Section):
    """The limits that a person has too."""

    reaction: Seconds = tunable(0.2, 0.2, 3, "How old anything is before a hero can act on it.")
    think_interval: Seconds = tunable(0.2, 0.05, 2, "The time between a hero's decisions.")
    calm_interval: Seconds = tunable(
        0.8, 0.05, 3, "The same for a hero that is dead or on its way, with no enemy near."
    )
    glance: Seconds = tunable(1, 0, 5, "How often minions far from all our heroes are looked at.")
    commands: Count = tunable(300, 30, 300, "The most new commands that a hero gives in a minute.")
    burst: Count = tunable(10, 1, 20, "How many of those can come at once.")
    notice: Distance = tunable(1500, 600, 3000, "A hero weighs what is this close to it.")


class Hands(Section):
    """How wishes become commands."""

    near_enough: Distance = tunable(45, 5, 200, "A hero this close to a place has arrived.")
    redirect: Share = tunable(
        0.15, 0, 0.5, "A walk is ordered anew once its goal shifts by this share of the way left."
    )
    refresh: Seconds = tunable(3, 0.5, 30, "A standing command is repeated this often, in case.")
    back_off: Seconds = tunable(
        2, 0.2, 30, "The wait before trying again what had no effect. It doubles each time."
    )
    longest_back_off: Seconds = tunable(60, 1, 600, "That wait grows no further than this.")


class Threat(Section):
    """Skills as expected damage."""

    window: Seconds = tunable(5, 1, 15, "The gank window, over which damage is summed.")
    attacks: Factor = tunable(3, 1, 10, "Basic attacks in the window, at a hero's starting speed.")
    stun_bonus: Share = tunable(0.15, 0, 1, "Extra damage that each second of stun counts as.")
    ready_within: Seconds = tunable(4, 0, 5, "A skill counts if its cooldown ends this soon.")
    wounds: Share = tunable(
        0.5, 0, 1, "The least share of health taken to be missing when a finisher lands."
    )
    opaque_attacks: Factor = tunable(
        2, 0, 10, "A harmful skill of unknown damage counts as this many attacks."
    )


class Target(Section):
    radius: Distance = tunable(950, 300, 2000, "Enemy heroes this close can be picked.")
    ally_radius: Distance = tunable(600, 0, 2000, "Our heroes this close to one add to its appeal.")
    alone: Factor = tunable(0.7, 0.1, 2, "The weight of a target with none of our heroes near.")
    per_ally: Factor = tunable(0.3, 0, 2, "The weight that each of our heroes near it adds.")
    by_threat: Switch = switch(False, "Whether threat replaces attack and power in the appeal.")
    loyalty: Factor = tunable(1.25, 1, 3, "How much better a target must be to replace the last.")
    step: Distance = tunable(
        200, 0, 1000, "Enemies this far past attack range are picked before any farther off."
    )


class Harass(Section):
    benefit: Share = tunable(0, -0.5, 0.5, "The benefit above which a hero harasses.")
    step: Distance = tunable(120, 0, 500, "How far a hero walks to harass, or an enemy to answer.")
    answer: Share = tunable(0.2, 0, 1, "The share of an enemy's ready skills expected in answer.")
    busy: Share = tunable(0.35, 0, 1, "The weight of an enemy who is stunned or fighting another.")
    minion_reach: Distance = tunable(500, 0, 1200, "Enemy minions this close join the answer.")
    tower_shots: Factor = tunable(2, 0, 6, "Shots expected from a tower in whose range it stands.")
    mana: Share = tunable(0.35, 0, 1, "Below this share of mana, skills are kept for a fight.")


class Fight(Section):
    enabled: Switch = switch(True, "Whether the hero fights heroes at all.")
    combo_margin: Factor = tunable(1, 0.5, 3, "A combo must deal this many times the health.")
    duel_benefit: Share = tunable(
        0.15, -1, 2, "The benefit of a whole exchange that starts a duel."
    )
    stand_benefit: Share = tunable(-0.1, -2, 1, "The benefit at which it fights back when hit.")
    join_radius: Distance = tunable(750, 0, 2000, "Heroes this close are expected to join in.")
    survive: Factor = tunable(
        1.3, 0.3, 100, "It goes for a kill unless the answer is this many times its own health."
    )
    hold: Seconds = tunable(1.2, 0, 5, "How long a fight goes on after the reason for it has gone.")
    chase: Distance = tunable(220, 0, 1500, "How far beyond its reach it starts after a target.")
    chase_on: Distance = tunable(440, 0, 3000, "The same once it is committed to the fight.")
    patience: Seconds = tunable(2.5, 0.5, 15, "A chase with no contact for this long is let go.")
    sulk: Seconds = tunable(3, 0, 15, "How long it then starts no new chase.")
    aim: Share = tunable(0.9, 0.3, 1, "The share of a skillshot's range at which it is tried.")
    opening_walk: Distance = tunable(
        250, 0, 1000, "In a gank, damage waits for a control skill that is this far from reaching."
    )
    far_towers: Switch = switch(False, "Whether it minds a tower over its target from afar.")
    engage_gap: Distance = tunable(100, 0, 600, "It dashes at a target this far out of range.")


class Wary(Section):
    """Keeping away from enemies who would win."""

    loss: Share = tunable(0.55, 0, 100, "It fears enemies who can take this share of its health,")
    margin: Share = tunable(0.3, -1, 5, "if that is this much more than its side takes from one.")
    gap: Distance = tunable(130, 0, 800, "It stays this far outside their reach.")
    reach: Distance = tunable(620, 200, 1500, "The farthest that an enemy's reach is taken to be.")
    hold: Seconds = tunable(1.5, 0, 10, "How long the fear lasts after its cause.")
    told: Switch = switch(False, "Whether it fears them all, as an order to be wary makes it.")
    tower_gap: Distance = tunable(90, 0, 500, "It stays this far outside an enemy tower's range.")
    tower_brink: Distance = tunable(10, 0, 500, "For one attack it comes this close to that range.")
    stride: Distance = tunable(350, 100, 1000, "The length of a step back or round a tower.")


class Flee(Section):
    health: Share = tunable(0.3, 0, 0.9, "Below this share of health a hero leaves.")
    hunted_health: Share = tunable(
        0.42, 0, 1, "Below this share it leaves if the enemies near can kill it."
    )
    resume: Share = tunable(0.6, 0.1, 1, "Healed to this share on the way, it turns back.")
    rested: Share = tunable(0.9, 0.3, 1, "It leaves the fountain at this share of health and mana.")
    chased: Distance = tunable(520, 100, 1500, "An enemy hero this close is worth an escape skill.")
    safe: Distance = tunable(1350, 300, 3000, "It recalls with no enemy hero this close,")
    safe_minions: Distance = tunable(850, 0, 2000, "no enemy minion this close,")
    calm: Seconds = tunable(1.5, 0, 10, "and after this long without harm or an enemy near.")
    safe_recalling: Distance = tunable(900, 0, 3000, "An enemy hero this close ends a recall.")
    patience: Seconds = tunable(8, 1, 60, "Where waiting heals nothing for this long, it plays on.")
    potion: Share = tunable(0.55, 0, 1, "Below this share of health it drinks or heals itself.")


class Lane(Section):
    width: Distance = tunable(900, 200, 3000, "A unit this close to a lane's line is in that lane.")
    base: Distance = tunable(2500, 0, 6000, "This near a lane's start, a hero is in every lane.")
    last_hit_walk: Distance = tunable(380, 0, 1000, "How far it walks for a last hit.")
    last_hit_margin: Share = tunable(0.98, 0.5, 1.5, "The share of its damage that it counts on.")
    patience: Seconds = tunable(
        1, 0, 3, "It holds its attack for a last hit due this soon after the next could land."
    )
    urgency: Factor = tunable(2, 1, 10, "How much more a last hit is worth if it cannot wait.")
    stand: Share = tunable(0.85, 0.3, 1.2, "It waits at this share of its range from the wave,")
    melee_stand: Distance = tunable(210, 50, 800, "but no closer than this.")
    follow: Distance = tunable(180, 0, 800, "How far behind its own wave it walks.")
    contact: Distance = tunable(1000, 300, 2500, "Waves this close have met.")
    spread: Distance = tunable(170, 0, 400, "How far to the side of the lane's line it may stand.")
    escort: Count = tunable(2, 1, 6, "Minions under an enemy tower before it goes in with them.")
    minion_fire: Share = tunable(
        0.035, 0, 1, "It backs off from minions that take this share of its health a second."
    )
    tower_toll: Share = tunable(
        0.4, 0, 1, "The share of its health that it pays to finish a structure with no minions."
    )
    late: Seconds = tunable(420, 0, 3600, "From now on it pushes always, and with skills.")
    hurries: Switch = switch(False, "Whether it clears a wave with no regard for last hits.")
    clear_mana: Share = tunable(0.5, 0, 1, "It spends skills on minions above this share of mana,")
    clear_count: Count = tunable(3, 1, 10, "where they hit this many.")


class Shop(Section):
    interval: Seconds = tunable(1, 0.1, 60, "How often it checks what it can buy.")
    trip_gold: Gold = tunable(1500, 100, 10_000, "Gold to spend that alone is worth a trip home.")
    trip_mana: Factor = tunable(0.4, 0, 2, "Missing mana's weight towards a trip; health's is 1.")
    trip: Factor = tunable(1.1, 0.2, 10, "The sum of the three that sends it home in a lull.")
    potions_until: Seconds = tunable(420, 0, 3600, "It restocks consumables until this time.")
    spends: Switch = switch(True, "Whether it buys and sells at all.")
    sells_inherited: Switch = switch(False, "Whether it may sell items that it did not buy itself.")


class Obey(Section):
    stray: Factor = tunable(
        2, 1, 5, "Having arrived, it is called back at this many times the order's radius."
    )
    direct: Switch = switch(
        False, "Whether it keeps to its way past minions, and waits if enemies bar it."
    )
    dash: Seconds = tunable(0, 0, 20, "It keeps to one way past an enemy tower for this long.")
    recall_saves: Seconds = tunable(3, 0, 60, "It recalls on its way if that saves this much time.")
