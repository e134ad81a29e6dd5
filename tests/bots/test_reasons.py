"""What the bots tell a listener of a fight."""

from gankai import Arena, Match
from gankai.reasons.text import active_branch


def brawl(listening):
    """The first clash of a brawl, as its hash and both teams' reasons."""
    match = Match(Arena("brawl"), seed=1, minutes=0.5)
    teams = [bots for _, bots in match.spec_controllers]
    for bots in teams:
        bots.listen(listening)
    return match.run().hash, [reason for bots in teams for reason in bots.take_reasons()]


def test_a_hero_in_a_fight_gives_its_forecast_and_plays_as_if_nobody_listened():
    heard, reasons = brawl(listening=True)
    attacks = [
        it
        for it in reasons
        if it.trace
        and "AttackTarget"
        in (it.outline.nodes[at].tag for at in active_branch(it.outline, it.trace))
    ]
    told = [it for it in attacks if any(it.hero in dict(one.health) for one in it.expectations)]
    assert len(told) > 0.9 * len(attacks) > 0
    assert not any(it.expectations for it in reasons if it.time < 1)
    assert any(it.options for it in attacks)
    assert heard == brawl(listening=False)[0]
