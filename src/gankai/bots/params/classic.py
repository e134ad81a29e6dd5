"""The parameters of the base design's own parts, which the profile `classic` plays."""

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


class ClassicParams(ParamGroup):
    """Which parts of the base design play in place of `master`'s."""

    tactics: Switch = switch(False, "The director plays `classic`'s list of tactics.")
    trees: Switch = switch(False, "Heroes play `classic`'s behaviour trees.")
    routes: Switch = switch(
        False, "Heroes step round each enemy tower as they meet it, and plan no way round danger."
    )


class FormationParams(ParamGroup):
    """How an evenly matched squad stands."""

    leash: Distance = number(
        1000,
        300,
        3000,
        "In formation, fragile heroes stay within this distance of the squad's toughest hero.",
    )
    fragile: Share = number(
        0.7,
        0,
        1,
        "A hero stands at the back of a formation if it has less than this share of the front "
        "hero's toughness.",
    )


class CrisisParams(ParamGroup):
    """A lane's crisis value, which is higher the more danger the lane is in."""

    interval: Seconds = number(10, 1, 60, "How often each lane's crisis value is worked out.")
    hero: Factor = number(
        8,
        0,
        50,
        "What each hero that the enemy has in a lane, beyond ours, adds to its crisis value.",
    )
    minion: Factor = number(
        2,
        0,
        50,
        "What each minion that the enemy has in a lane, beyond ours, adds to its crisis value.",
    )
    tower: Factor = number(
        6,
        0,
        50,
        "What each tower that the enemy has in a lane, beyond ours, adds to its crisis value.",
    )
    fallen: Factor = number(
        20, 0, 100, "What a front tower with no health left adds to its lane's crisis value."
    )
    health: Factor = number(
        0.2,
        0,
        1,
        "What each percent of health of our front tower takes off its lane's crisis value.",
    )


class HelpParams(ParamGroup):
    """Moving heroes to the lane with the highest crisis value."""

    crisis: Factor = number(
        25, -50, 200, "The crisis value at which the most dangerous lane gets help."
    )
    keep: Share = number(
        0.65,
        0,
        3,
        "A lane gives help only while our heroes there, divided by theirs, stay above this.",
    )
    early: Seconds = number(
        360, 0, 3600, "Until this time, a lane that gives help keeps at least one hero."
    )
    lasts: Seconds = number(30, 5, 180, "How long a hero stays in a lane that it was sent to help.")


class GroupParams(ParamGroup):
    """Grouping the whole team on one lane."""

    start: Seconds = number(360, 0, 7200, "The time at which the team first groups on one lane.")
    interval: Seconds = number(180, 10, 900, "The time from one grouping to the next.")
    defend: Factor = number(
        50,
        -50,
        200,
        "The team groups to defend a lane whose crisis value has reached this, and otherwise to "
        "attack.",
    )
    near: Factor = number(
        4,
        0,
        10,
        "In choosing a lane to attack, each 1000 units of its length add this to its crisis value.",
    )
    defence_lock: Seconds = number(
        180, 0, 900, "How long the team stays grouped on a lane that it defends."
    )
    attack_lock: Seconds = number(
        120, 0, 900, "How long the team stays grouped on a lane that it attacks."
    )
    trip: Factor = number(
        1.3,
        0.2,
        10,
        "In any profile, replaces `shop.trip` for a hero in a push or a defence, so that it puts "
        "off shopping.",
    )


class CoverParams(ParamGroup):
    """Keeping the other lanes safe while the team is grouped."""

    share: Share = number(
        0.2, 0, 1, "At most this share of a grouped team leaves to clear waves in other lanes."
    )
    depth: Share = number(
        0.5,
        0,
        1,
        "Another lane's wave is cleared once it is within this share of the lane's length from "
        "our base.",
    )
    besiegers: Count = number(
        2,
        1,
        50,
        "This many enemy heroes deep in another lane are a siege, which the team meets in numbers.",
    )
    siege_depth: Share = number(
        0.35,
        0,
        1,
        "Enemy heroes count towards a siege within this share of the lane's length from our base.",
    )
    extra: Count = number(
        1, -2, 5, "A siege is met with this many more heroes than the enemy has there."
    )
    lasts: Seconds = number(
        12, 1, 120, "How long a hero goes on covering a lane after the need has passed."
    )
