"""What a new server knows of a match from its resume state."""

import math

import pytest

from gankai import Arena, Bots, OrderKind, Team
from gankai.server import limits, messages, resume, to_wire
from gankai.server.configured_bots import ConfiguredBots
from gankai.server.match import HostedMatch
from gankai.server.refusals import RefusedError


def opening(profile, state=None):
    game = Arena().describe()
    return messages.Open(version=1, description=game, team=Team.RED, profile=profile, resume=state)


def test_a_match_that_opens_with_a_state_is_counted_as_resumed(server):
    state = server.open().see(0)["resume"]
    server.open(resume=state)
    assert server.metric("matches_resumed_total") == 1


def test_a_warm_match_and_a_leaver_s_level_outlive_the_server(library):
    arena = Arena()
    players = arena.spectate().players
    leaver, favoured = (next(p.hero for p in players if p.team is t) for t in (Team.RED, Team.BLUE))
    match, local = HostedMatch(opening("warm"), library), Bots(arena.describe(), Team.RED, "warm")
    match.apply_setting(messages.Level(hero=leaver, skill=0.125))
    match.apply_setting(messages.Favour(hero=favoured))
    local.set_level(leaver, 0.125)
    local.favour(favoured)
    local.set_win_chance(0.99)
    usual, state = local.skill(), None
    for tick in range(600):
        if tick % 10 == 0:
            sent = to_wire.observation(seen := arena.observe(Team.RED))
            sent.win_chance = 0.99 if tick == 0 else None
            match.receive(sent)
            answer = match.answer()
            state = answer.resume or state
            local.step(seen)
        arena.advance()
    assert answer.adapted
    assert local.skill() < usual
    assert len(state) < 300

    resumed = ConfiguredBots(opening("warm", state), library).bots
    assert (resumed.skill(), resumed.skill(leaver), resumed.adapted) == (local.skill(), 0.125, True)
    afresh = ConfiguredBots(opening("warm"), library).bots
    assert (afresh.skill(), afresh.adapted) == (usual, False)


def test_the_game_s_own_win_chance_holds_on_a_new_server(library):
    arena = Arena()
    favoured = next(p.hero for p in arena.spectate().players if p.team is Team.BLUE)

    def skill_after(chance):
        first = ConfiguredBots(opening("warm"), library)
        first.apply(messages.Favour(hero=favoured))
        first.set_win_chance(chance)
        bots = ConfiguredBots(opening("warm", first.state(0)), library).bots
        arena.reset(0)
        for _ in range(300):
            bots.step(arena.observe(Team.RED))
            arena.advance()
        return bots.skill()

    assert skill_after(0.99) < skill_after(0.01)


@pytest.mark.parametrize(("until", "kept"), [(math.inf, 1), (-math.inf, 0), (math.nan, 0)])
def test_an_order_s_end_is_made_finite(library, until, kept):
    configured = ConfiguredBots(opening("classic"), library)
    configured.apply(messages.OrderMessage(hero=1, kind=OrderKind.RETREAT, until=until))
    orders = resume.unpack(configured.state(now=1)).settings
    assert [order.until for order in orders] == [limits.NEVER] * kept


def test_it_holds_only_the_settings_in_force(library):
    configured = ConfiguredBots(opening("classic"), library)
    lasting = messages.OrderMessage(hero=1, kind=OrderKind.RETREAT, until=90)
    own = messages.ProfileMessage(profile="easy", hero=2)
    for setting in (
        messages.ProfileMessage(profile="hard", hero=1),
        messages.OrderMessage(hero=1, kind=OrderKind.RETREAT, until=70),
        messages.OrderMessage(hero=1, kind=OrderKind.GO, until=30),
        messages.ProfileMessage(profile="medium", id=5),
        lasting,
        own,
    ):
        configured.apply(setting)
    kept = resume.unpack(configured.state(now=60)).settings
    assert kept == [messages.ProfileMessage(profile="medium"), lasting, own]


def test_settings_are_limited_and_a_refused_one_changes_nothing(library):
    configured = ConfiguredBots(opening("classic"), library)
    for hero in range(limits.SETTINGS):
        configured.apply(messages.Level(hero=hero, skill=0.5))
    before = configured.state(0)
    with pytest.raises(RefusedError, match="256 settings"):
        configured.apply(messages.Level(hero=limits.SETTINGS, skill=0.5))
    assert (
        configured.state(0)
        == before
        == ConfiguredBots(opening("classic", before), library).state(0)
    )


@pytest.mark.parametrize(
    "state",
    [
        resume.ResumeContents([messages.ProfileMessage(profile="mine.toml")]),
        resume.ResumeContents(bots="nonsense"),
    ],
)
def test_a_forged_one_passes_the_same_checks_as_a_message(library, state):
    with pytest.raises(RefusedError, match=r"^resume: "):
        ConfiguredBots(opening("classic", resume.pack(state)), library)
