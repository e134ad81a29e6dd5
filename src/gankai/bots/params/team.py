"""The tunables of the director. Their defaults are the profile `classic`."""

from gankai.bots.params.declare import (
    Count,
    Distance,
    Factor,
    Seconds,
    Section,
    Share,
    Switch,
    switch,
    tunable,
)


class Director(Section):
    interval: Seconds = tunable(1, 0.2, 2, "The time between the director's looks at the field.")
    memory: Seconds = tunable(10, 0, 60, "An enemy counts where it was last seen for this long.")
    detour: Factor = tunable(1.15, 1, 2, "A walk is taken to be this many times the straight line.")


class Squad(Section):
    interval: Seconds = tunable(2, 0.5, 10, "How often squads are formed anew.")
    near: Distance = tunable(2000, 500, 4000, "Enemies this close make a hero a likely centre.")
    radius: Distance = tunable(
        2000, 500, 4000, "Heroes this close to the centre join its squad or its target group."
    )
    tower_margin: Distance = tunable(
        0, 0, 1000, "A tower counts when an enemy of its is this far past its range, or nearer."
    )


class Gank(Section):
    advantage: Factor = tunable(1.6, 1, 10, "A squad ganks with this many times their threat.")
    kill: Factor = tunable(
        1.6, 0.5, 10, "An even squad ganks if it expects this many times a target's health."
    )
    lock: Seconds = tunable(5, 0, 15, "How long a gank holds before it is judged again.")
    passing: Distance = tunable(
        300, 0, 5000, "With the target this far out of range, a carry attacks whoever is in range."
    )
    tank_flees: Share = tunable(0, 0, 0.9, "The share of health at which a tank leaves a gank.")
    fighter_flees: Share = tunable(0.15, 0, 0.9, "The same for a fighter,")
    assassin_flees: Share = tunable(0.22, 0, 0.9, "an assassin,")
    mage_flees: Share = tunable(0.25, 0, 0.9, "a mage,")
    marksman_flees: Share = tunable(0.25, 0, 0.9, "a marksman,")
    support_flees: Share = tunable(0.25, 0, 0.9, "and a support.")


class Retreat(Section):
    disadvantage: Factor = tunable(1.6, 1, 10, "A squad retreats from this many times its threat.")
    lasts: Seconds = tunable(4, 1, 20, "How long a retreat goes on once the enemy is out of sight.")
    besieged: Distance = tunable(850, 0, 2000, "A tower with an enemy hero this close is besieged.")
    stand: Distance = tunable(
        750, 0, 3000, "This close to its refuge, a hero has arrived and may fight."
    )
    radius: Distance = tunable(340, 100, 1000, "How close to its refuge a squad gathers.")


class Formation(Section):
    leash: Distance = tunable(1000, 300, 3000, "Fragile heroes stay this close to the toughest.")
    fragile: Share = tunable(0.7, 0, 1, "A hero is fragile below this share of its toughness.")
    behind: Distance = tunable(
        200, 0, 1000, "How much farther than the toughest they stay from the enemies' centre."
    )
    room: Distance = tunable(450, 50, 1000, "How far a hero may stand from its place in formation.")


class Rescue(Section):
    lasts: Seconds = tunable(4, 1, 30, "How long a rescue goes on after the last blow.")
    siege: Distance = tunable(1200, 500, 3000, "Enemies this close to a tower are attacking it.")
    walk: Seconds = tunable(14, 0, 120, "The longest trip to save an outer tower.")
    base_walk: Seconds = tunable(30, 0, 120, "The same for a lane's last tower, or the core.")
    worth: Seconds = tunable(
        60, 1, 600, "Minions alone call for a rescue when they would fell the tower this soon."
    )
    extra: Count = tunable(3, 0, 5, "How many more heroes than they have there are sent.")
    dire: Seconds = tunable(
        0, 0, 120, "All who can go do, if minions would fell a tower past the first this soon."
    )
    hurries: Switch = switch(False, "Whether rescuers clear minions with no regard for last hits.")
    core_guards: Count = tunable(2, 1, 10, "How many drop even a gank when minions hit the core.")
    radius: Distance = tunable(600, 100, 2000, "How close to the tower a rescuer goes.")


class Crisis(Section):
    interval: Seconds = tunable(10, 1, 60, "How often each lane's crisis is worked out.")
    hero: Factor = tunable(8, 0, 50, "The weight of each hero more that they have in the lane,")
    minion: Factor = tunable(2, 0, 50, "of each minion more,")
    tower: Factor = tunable(6, 0, 50, "and of each tower more.")
    fallen: Factor = tunable(20, 0, 100, "What a front tower with no health left adds.")
    health: Factor = tunable(0.2, 0, 1, "What each percent of its health takes off that.")


class Help(Section):
    crisis: Factor = tunable(25, -50, 200, "The crisis at which the worst lane gets help.")
    keep: Share = tunable(0.65, 0, 3, "A lane that gives help keeps ours / theirs above this.")
    early: Seconds = tunable(360, 0, 3600, "Until this time every lane keeps at least one hero.")
    lasts: Seconds = tunable(30, 5, 180, "How long help stays.")


class Group(Section):
    start: Seconds = tunable(360, 0, 7200, "When the team first groups on one lane.")
    interval: Seconds = tunable(180, 10, 900, "How often it checks again.")
    defend: Factor = tunable(
        50, -50, 200, "At this crisis it groups to defend, and else to attack."
    )
    near: Factor = tunable(
        4, 0, 10, "In choosing a lane to attack, the crisis that each 1000 of its length counts as."
    )
    defence_lock: Seconds = tunable(180, 0, 900, "How long lane changes are locked when defending,")
    attack_lock: Seconds = tunable(120, 0, 900, "and when attacking.")
    trip: Factor = tunable(
        2.2, 0.2, 10, "Replaces `shop.trip`, so that a push does not break up to shop."
    )


class Cover(Section):
    share: Share = tunable(0.2, 0, 1, "The most of a grouped team that clears other lanes.")
    depth: Share = tunable(
        0.5, 0, 1, "A lane needs cover once their wave is within this share of its length of us."
    )
    minions: Count = tunable(3, 1, 30, "It must have this many minions.")
    pressed: Share = tunable(
        0.6, 0, 2, "With enemies numbering this share of the team in its lane, nobody is spared"
    )
    urgent_depth: Share = tunable(0.2, 0, 1, "unless the wave is within this share of us.")
    besiegers: Count = tunable(2, 1, 50, "This many enemy heroes in a lane are a siege,")
    siege_depth: Share = tunable(0.35, 0, 1, "once they are within this share of its length of us.")
    extra: Count = tunable(1, -2, 5, "How many more heroes than they have meet a siege,")
    radius: Distance = tunable(1200, 300, 3000, "and how close to our foremost tower.")
    lasts: Seconds = tunable(12, 1, 120, "How long cover stays after the need has gone.")


class Jungle(Section):
    share: Share = tunable(0.2, 0, 0.5, "The share of the team that plays in the jungle.")
    toll: Share = tunable(0.6, 0, 1, "The most of its health that a hero pays for a camp.")
    walk: Seconds = tunable(16, 0, 60, "The longest that a jungler walks and waits for a camp.")
    grouped_walk: Seconds = tunable(2, 0, 60, "The same while the team is grouped.")
    buff: Factor = tunable(1.4, 1, 5, "How much more a camp is worth for having a buff.")
    laners: Seconds = tunable(0, 0, 30, "The longest that a laner with no wave walks to a camp.")
    clear: Distance = tunable(1500, 0, 4000, "No camp is started with an enemy hero this close.")
    stay: Share = tunable(1, 0, 1, "One is left for an enemy within this share of that distance.")
    radius: Distance = tunable(700, 200, 1500, "Monsters this close to a camp belong to it.")
    look: Distance = tunable(350, 50, 1000, "From this close, a camp with none in sight is empty.")


class Epic(Section):
    walk: Seconds = tunable(14, 0, 60, "The longest walk to an epic monster.")
    lead: Count = tunable(1, -5, 10, "How many more heroes than could contest it we need to start.")
    time: Seconds = tunable(25, 1, 120, "It is started only if it would die this quickly,")
    toll: Share = tunable(0.4, 0, 1, "and cost at most this share of the party's health.")
    siege: Distance = tunable(
        2500, 0, 10_000, "From minute 6, no hero leaves a wave this close to their tower for one."
    )
    patience: Seconds = tunable(45, 5, 180, "An attempt is given up after this long,")
    pause: Seconds = tunable(30, 0, 300, "and not made again for this long.")
    reads_score: Switch = switch(False, "Whether the enemy's gold shows that they have taken one.")
