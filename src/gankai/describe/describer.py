"""Reads recordings one after another, in constant memory, and says what they show."""

from dataclasses import replace

from gankai.describe.actions import ActionLearner
from gankai.describe.attacks import AttackLearner
from gankai.describe.bodies import BodyLearner
from gankai.describe.camps import CampLearner, learn_camp_rewards
from gankai.describe.cast_tracker import CastTracker
from gankai.describe.delivery import DeliveryLearner
from gankai.describe.differences import add_missing_events
from gankai.describe.effects import EffectLearner
from gankai.describe.endings import EndingLearner
from gankai.describe.estimates import Estimate, Learned
from gankai.describe.kits import KitLearner
from gankai.describe.learner import Learner
from gankai.describe.moment import Moment
from gankai.describe.naming import SheetNames
from gankai.describe.passives import PassiveLearner
from gankai.describe.ranks import extend_ranks
from gankai.describe.regeneration import RegenerationLearner
from gankai.describe.respawns import RespawnLearner
from gankai.describe.rewards import RewardLearner
from gankai.describe.roles import learn_roles
from gankai.describe.samples import tidy
from gankai.describe.shop import ShopLearner
from gankai.describe.soundness import remove_unsound
from gankai.describe.stats import StatLearner
from gankai.describe.structures import StructureLearner
from gankai.describe.survey import Survey, require_same_game, survey
from gankai.describe.trails import TrailLearner
from gankai.errors import InputError, Problem
from gankai.game import Team
from gankai.replay import Replay

_LEARNERS: tuple[type[Learner], ...] = (
    BodyLearner,
    StatLearner,
    AttackLearner,
    RespawnLearner,
    RegenerationLearner,
    RewardLearner,
    ShopLearner,
    KitLearner,
    DeliveryLearner,
    PassiveLearner,
    EffectLearner,
    StructureLearner,
    CampLearner,
    TrailLearner,
    EndingLearner,
    ActionLearner,
)
"""In the order in which they conclude, since each may read what those before it found."""

_NEVER_LEARNED = {
    ("map", "walls"): "recordings do not show them. The waypoints stand in",
    ("map", "brush"): "recordings do not show it",
    ("units", "*", "sight"): "recordings do not show it",
}


class Describer:
    """Give it each recording of one game on one map with `add`, and then ask what it `learned`."""

    def __init__(self) -> None:
        self._first: Survey | None = None
        self._names = SheetNames()
        self._learners: list[Learner] = []
        self._recordings = 0
        self._seconds = 0.0
        self._has_fog = False

    def add(self, replay: Replay) -> None:
        """Raises InputError, naming the file, if it is empty, damaged or of another game."""
        found = survey(replay)
        if self._first is None:
            self._first = found
            self._learners = [kind(self._names, found) for kind in _LEARNERS]
        require_same_game(self._first, found)
        try:
            self._watch(replay, replace(found, pace=self._first.pace, ruler=self._first.ruler))
        except InputError as error:
            located = (replace(it, file=it.file or replay.name) for it in error.problems)
            raise InputError(*located) from None
        self._recordings += 1
        self._seconds += replay.duration
        self._has_fog = self._has_fog or found.has_fog

    def _watch(self, replay: Replay, found: Survey) -> None:
        self._names.begin_match()
        for learner in self._learners:
            learner.begin_match()
        moment, tracker = Moment(found, self._names), CastTracker()
        watchers = [add_missing_events, tracker.update, *(it.watch for it in self._learners)]
        for frame in replay.frames():
            if frame.time == moment.time:
                continue
            moment.advance(
                frame.observation(), frame.commands(Team.BLUE) + frame.commands(Team.RED)
            )
            for watch in watchers:
                watch(moment)
        for learner in self._learners:
            learner.end_match(moment, replay.result.winner if replay.result else None)

    def learned(self) -> Learned:
        """What the recordings so far show. It always makes a sound description."""
        first = self._first
        if first is None:
            raise InputError(Problem("there is no recording to describe", "Name one or more."))
        learned = Learned(recordings=self._recordings, seconds=self._seconds)
        learned.invented = set(self._names.invented)
        learned.state((), name=first.game)
        learned.state(("map",), name=first.map)
        tick = tidy(first.step, first.step / 500)
        learned.put(("tick",), Estimate(tick, 0, "the usual time between observations"))
        shown = "heroes were hidden from a team" if self._has_fog else "no hero was seen hidden"
        learned.put(("fog",), Estimate(self._has_fog, self._recordings, shown))
        for learner in self._learners:
            learner.conclude(learned)
        for learner in self._learners:
            learner.finish(learned)
        learn_camp_rewards(learned)
        extend_ranks(learned)
        learn_roles(learned, first.pace)
        remove_unsound(learned)
        learned.unseen |= _NEVER_LEARNED
        return learned
