"""Fresh bots are given a hero at random ticks of random matches."""

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from gankai import BOT, Activity, Arena, Bots, CommandKind, Match, Refusal, Team, load_profile

SEAT = "takeover"
UNFORESEEN = (Refusal.BAD_TARGET, Refusal.OUT_OF_RANGE, Refusal.DISABLED, Refusal.DEAD)
"""What can befall a command that was right for the field of a reaction time ago."""


class Chair:
    """Holds whichever bots are the newest, and keeps all that they say."""

    def __init__(self):
        self.bots = None
        self.said = []

    def step(self, observation):
        commands = self.bots.step(observation) if self.bots else []
        self.said += commands
        return commands


def own(arena, hero):
    return next(unit for unit in arena.observe(Team.BLUE).units if unit.id == hero)


def take_over(match, chair, hero, spec, ticks):
    arena, start = match.game, match.seconds
    human = load_profile(spec).params.human
    chair.bots, chair.said = Bots(match.description, Team.BLUE, spec, seat=SEAT), []
    arena.hand_over(hero, SEAT)
    held, refused, busy = own(arena, hero).hero.items, [], False
    for tick in range(ticks):
        activity = own(arena, hero).hero.activity
        # A hero that is dead or held fast has nothing to be told, and a recall may be let finish.
        free = activity in (Activity.IDLE, Activity.MOVING, Activity.ATTACKING)
        busy = busy or (not free and tick * 0.1 <= human.reaction + 0.01)
        if match.step():
            return
        refused += [one for one in arena.observe(Team.BLUE).rejections if one.command.hero == hero]

    assert {command.hero for command in chair.said} <= {hero}
    assert [one for one in refused if one.reason not in UNFORESEEN] == []
    assert not [one for one in chair.said if one.kind is CommandKind.SELL and one.name in held]
    if not busy:
        assert chair.said[0].answers - start <= human.reaction + 0.01
        wasted = [one.command for one in refused]
        idle = (CommandKind.STOP, CommandKind.PING)
        useful = [one for one in chair.said if one.kind not in idle and one not in wasted]
        assert useful or at_home(match, own(arena, hero))

    arena.hand_over(hero, BOT)
    chair.said = []
    match.step(15)
    assert chair.said == []


def at_home(match, place):
    [home] = [one for one in match.description.map.fountains if one.team is Team.BLUE]
    return abs(complex(place.x, place.y) - complex(*home.at)) <= home.radius


@settings(max_examples=5, phases=[Phase.generate])  # Shrinking would replay matches for minutes.
@given(seed=st.integers(0, 2**32), random=st.randoms(use_true_random=True))
def test_fresh_bots_act_at_once_sell_nothing_and_let_go(seed, random):
    chair = Chair()
    match = Match(Arena(), {BOT: "classic", SEAT: lambda *_: chair}, "sparring:rush", seed=seed)
    heroes = [one.hero for one in match.game.observe(Team.BLUE).players if one.team is Team.BLUE]
    for _ in range(20):
        if match.step(random.randrange(1, 400)):
            break
        spec = random.choice(["takeover", "beginner", "master", "classic"])
        take_over(match, chair, random.choice(heroes), spec, random.randrange(40, 120))
