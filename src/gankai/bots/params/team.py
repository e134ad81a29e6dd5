"""The parameters of the director. Their defaults are the profile `classic`."""

from gankai.bots.params.declare import (
    Count,
    Distance,
    Factor,
    ParamGroup,
    Seconds,
    Share,
    Switch,
    number,
    switch,
)


class Director(ParamGroup):
    interval: Seconds = number(1, 0.2, 2, "The time between the director's looks at the field.")
    memory: Seconds = number(10, 0, 60, "An enemy counts where it was last seen for this long.")
    detour: Factor = number(1.15, 1, 2, "A walk is taken to be this many times the straight line.")


class Squad(ParamGroup):
    interval: Seconds = number(2, 0.5, 10, "How often squads are formed anew.")
    near: Distance = number(2000, 500, 4000, "Enemies this close make a hero a likely centre.")
    radius: Distance = number(
        2000, 500, 4000, "Heroes this close to the centre join its squad or its target group."
    )
    tower_margin: Distance = number(
        0, 0, 1000, "A tower counts when an enemy of its is this far past its range, or nearer."
    )


class Gank(ParamGroup):
    advantage: Factor = number(1.6, 1, 10, "A squad ganks with this many times their threat.")
    kill: Factor = number(
        1.6, 0.5, 10, "An even squad ganks if it expects this many times a target's health."
    )
    lock: Seconds = number(5, 0, 15, "How long a gank holds before it is judged again.")
    passing: Distance = number(
        300, 0, 5000, "With the target this far out of range, a carry attacks whoever is in range."
    )
    tank_flees: Share = number(0, 0, 0.9, "The share of health at which a tank leaves a gank.")
    fighter_flees: Share = number(0.15, 0, 0.9, "The same for a fighter,")
    assassin_flees: Share = number(0.22, 0, 0.9, "an assassin,")
    mage_flees: Share = number(0.25, 0, 0.9, "a mage,")
    marksman_flees: Share = number(0.25, 0, 0.9, "a marksman,")
    support_flees: Share = number(0.25, 0, 0.9, "and a support.")


class Retreat(ParamGroup):
    disadvantage: Factor = number(1.6, 1, 10, "A squad retreats from this many times its threat.")
    lasts: Seconds = number(4, 1, 20, "How long a retreat goes on once the enemy is out of sight.")
    besieged: Distance = number(850, 0, 2000, "A tower with an enemy hero this close is besieged.")
    stand: Distance = number(
        750, 0, 3000, "This close to its refuge, a hero has arrived and may fight."
    )
    radius: Distance = number(340, 100, 1000, "How close to its refuge a squad gathers.")


class Formation(ParamGroup):
    leash: Distance = number(1000, 300, 3000, "Fragile heroes stay this close to the toughest.")
    fragile: Share = number(0.7, 0, 1, "A hero is fragile below this share of its toughness.")
    behind: Distance = number(
        200, 0, 1000, "How much farther than the toughest they stay from the enemies' centre."
    )
    room: Distance = number(450, 50, 1000, "How far a hero may stand from its place in formation.")


class Rescue(ParamGroup):
    lasts: Seconds = number(4, 1, 30, "How long a rescue goes on after the last blow.")
    siege: Distance = number(1200, 500, 3000, "Enemies this close to a tower are attacking it.")
    walk: Seconds = number(14, 0, 120, "The longest trip to save an outer tower.")
    base_walk: Seconds = number(30, 0, 120, "The same for a lane's last tower, or the core.")
    worth: Seconds = number(
        60, 1, 600, "Minions alone call for a rescue when they would fell the tower this soon."
    )
    extra: Count = number(3, 0, 5, "How many more heroes than they have there are sent.")
    dire: Seconds = number(
        0, 0, 120, "All who can go do, if minions would fell a tower past the first this soon."
    )
    hurries: Switch = switch(False, "Whether rescuers clear minions with no regard for last hits.")
    core_guards: Count = number(2, 1, 10, "How many drop even a gank when minions hit the core.")
    radius: Distance = number(600, 100, 2000, "How close to the tower a rescuer goes.")


class Crisis(ParamGroup):
    interval: Seconds = number(10, 1, 60, "How often each lane's crisis is worked out.")
    hero: Factor = number(8, 0, 50, "The weight of each hero more that they have in the lane,")
    minion: Factor = number(2, 0, 50, "of each minion more,")
    tower: Factor = number(6, 0, 50, "and of each tower more.")
    fallen: Factor = number(20, 0, 100, "What a front tower with no health left adds.")
    health: Factor = number(0.2, 0, 1, "What each percent of its health takes off that.")


class Help(ParamGroup):
    crisis: Factor = number(25, -50, 200, "The crisis at which the worst lane gets help.")
    keep: Share = number(0.65, 0, 3, "A lane that gives help keeps ours / theirs above this.")
    early: Seconds = number(360, 0, 3600, "Until this time every lane keeps at least one hero.")
    lasts: Seconds = number(30, 5, 180, "How long help stays.")


class Group(ParamGroup):
    start: Seconds = number(360, 0, 7200, "When the team first groups on one lane.")
    interval: Seconds = number(180, 10, 900, "How often it checks again.")
    defend: Factor = number(50, -50, 200, "At this crisis it groups to defend, and else to attack.")
    near: Factor = number(
        4, 0, 10, "In choosing a lane to attack, the crisis that each 1000 of its length counts as."
    )
    defence_lock: Seconds = number(180, 0, 900, "How long lane changes are locked when defending,")
    attack_lock: Seconds = number(120, 0, 900, "and when attacking.")
    trip: Factor = number(
        2.2, 0.2, 10, "Replaces `shop.trip`, so that a push does not break up to shop."
    )


class Cover(ParamGroup):
    share: Share = number(0.2, 0, 1, "The most of a grouped team that clears other lanes.")
    depth: Share = number(
        0.5, 0, 1, "A lane needs cover once their wave is within this share of its length of us."
    )
    minions: Count = number(3, 1, 30, "It must have this many minions.")
    pressed: Share = number(
        0.6, 0, 2, "With enemies numbering this share of the team in its lane, nobody is spared"
    )
    urgent_depth: Share = number(0.2, 0, 1, "unless the wave is within this share of us.")
    besiegers: Count = number(2, 1, 50, "This many enemy heroes in a lane are a siege,")
    siege_depth: Share = number(0.35, 0, 1, "once they are within this share of its length of us.")
    extra: Count = number(1, -2, 5, "How many more heroes than they have meet a siege,")
    radius: Distance = number(1200, 300, 3000, "and how close to our foremost tower.")
    lasts: Seconds = number(12, 1, 120, "How long cover stays after the need has gone.")


class Jungle(ParamGroup):
    share: Share = number(0.2, 0, 0.5, "The share of the team that plays in the jungle.")
    toll: Share = number(0.6, 0, 1, "The most of its health that a hero pays for a camp.")
    walk: Seconds = number(16, 0, 60, "The longest that a jungler walks and waits for a camp.")
    grouped_walk: Seconds = number(2, 0, 60, "The same while the team is grouped.")
    buff: Factor = number(1.4, 1, 5, "How much more a camp is worth for having a buff.")
    laners: Seconds = number(0, 0, 30, "The longest that a laner with no wave walks to a camp.")
    clear: Distance = number(1500, 0, 4000, "No camp is started with an enemy hero this close.")
    stay: Share = number(1, 0, 1, "One is left for an enemy within this share of that distance.")
    radius: Distance = number(700, 200, 1500, "Monsters this close to a camp belong to it.")
    look: Distance = number(350, 50, 1000, "From this close, a camp with none in sight is empty.")


class Epic(ParamGroup):
    walk: Seconds = number(14, 0, 60, "The longest walk to an epic monster.")
    lead: Count = number(1, -5, 10, "How many more heroes than could contest it we need to start.")
    time: Seconds = number(25, 1, 120, "It is started only if it would die this quickly,")
    toll: Share = number(0.4, 0, 1, "and cost at most this share of the party's health.")
    siege: Distance = number(
        2500, 0, 10_000, "From minute 6, no hero leaves a wave this close to their tower for one."
    )
    patience: Seconds = number(45, 5, 180, "An attempt is given up after this long,")
    pause: Seconds = number(30, 0, 300, "and not made again for this long.")
    reads_score: Switch = switch(False, "Whether the enemy's gold shows that they have taken one.")
