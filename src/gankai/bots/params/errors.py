"""The mistakes of a weaker player. At their defaults a bot makes none."""

from gankai.bots.params.declare import Distance, Seconds, Section, Share, tunable


class Errors(Section):
    """Each is drawn once for an engagement, so that it does not flicker."""

    span: Seconds = tunable(12, 1, 120, "The longest that an engagement's errors last.")
    judgement: Share = tunable(0, 0, 0.9, "It misjudges damage and odds by up to this share.")
    last_hit: Seconds = tunable(0, 0, 3, "It goes for a last hit up to this early or late.")
    aim: Distance = tunable(0, 0, 1000, "Its skillshots and areas stray by up to this far.")
    hesitation: Seconds = tunable(0, 0, 5, "It waits from half of this to all of it before a cast.")
    target: Share = tunable(0, 0, 1, "The chance that it hits the nearest enemy, not the best.")
    forgets: Share = tunable(0, 0, 1, "The chance that it forgets each skill that harms.")
    dawdles: Share = tunable(0, 0, 0.9, "The share of the time that it lets pass between attacks.")
    wayward: Share = tunable(0, 0, 1, "The chance that it ignores a new order that is not urgent.")
    plan: Share = tunable(0, 0, 1, "The director misjudges a plan's worth by up to this share.")
    mood: Seconds = tunable(30, 1, 300, "How long those two last, and the director's `judgement`.")
