"""One team's match on the server, from `open` to `close`. It knows no socket and no clock."""

from gankai.bots.draft import Drafter
from gankai.errors import InputError
from gankai.game import FOREVER, Command, Team
from gankai.reasons import Reason
from gankai.reasons.text import active_branch, render
from gankai.server import limits, messages, notes, to_wire
from gankai.server.backlog import Backlog
from gankai.server.configured_bots import ConfiguredBots
from gankai.server.library import ProfileLibrary
from gankai.server.orders import order_to_wire
from gankai.server.recordings import HostedRecording
from gankai.server.refusals import ErrorCode, RefusedError, invalid

_STATE_SECONDS = 1.0
"""How often, on the game's clock, the resume state is looked at."""


class HostedMatch:
    """One team's match: `receive` queues observations, and `answer` plays the newest."""

    def __init__(self, opening: messages.Open, library: ProfileLibrary) -> None:
        self._configured = ConfiguredBots(opening, library)
        self._description, self._seed = opening.description, opening.seed or 0
        self.number = self._configured.number
        self.first_state = self._configured.state(-FOREVER)
        """The resume state as it opened. It has `number`, in case the first step never ends."""
        self.recording: HostedRecording | None = None
        self.team: Team = opening.team
        self.lockstep = bool(opening.lockstep)
        self.backlog = Backlog(opening.team)
        self._heroes: set[int] = set()
        self._corrections_told = 0
        self._state = ""
        self._state_time = -FOREVER

    @property
    def adapted(self) -> bool:
        """Whether any of the match was played as a warm match."""
        return self._configured.bots.adapted

    def reload_if_changed(self, library: ProfileLibrary) -> None:
        """Switches to `library`, if the packs have been edited."""
        if library is not self._configured.library:
            self._configured.reload(library)
            self.note(notes.Reloaded())

    def receive(self, sent: messages.Observed) -> None:
        """Queues an observation. Raises RefusedError, and then it is as if never sent."""
        read = self.backlog.read(sent)
        self._count_heroes(read.heroes())
        self.backlog.add(sent, read)

    def answer(self) -> messages.Commands:
        """Steps the bots on the newest observation, and returns their commands."""
        (id, seen, sent), bots = self.backlog.take(), self._configured.bots
        if sent.win_chance is not None and sent.win_chance != self._configured.win_chance:
            self._configured.set_win_chance(sent.win_chance)
            self.note(messages.WinChance(value=sent.win_chance))
        recording = self.recording if self.recording and self.recording.is_running else None
        bots.listen(sent.wants_reasons or recording is not None)
        commands: list[Command] = []
        try:
            commands = bots.step(seen)
        finally:
            reasons = bots.take_reasons()
            # An observation on which the bots failed is the one most worth keeping.
            if recording:
                recording.add(seen, commands, reasons)
        return messages.Commands(
            id=id,
            time=seen.time,
            commands=[to_wire.command(command) for command in commands],
            skipped=sent.count - 1 or None,
            resume=self._new_state(),
            adapted=bots.adapted or None,
            reasons=[_reason_to_wire(reason) for reason in reasons] if sent.wants_reasons else None,
        )

    def new_warnings(self) -> list[messages.Notice]:
        """One for each sheet that the bots have corrected since the last call."""
        fresh = self._configured.bots.corrections[self._corrections_told :]
        self._corrections_told += len(fresh)
        return [
            messages.Notice(message=str(one), field=f"description.skills.{one.skill}.{one.key}")
            for one in fresh
        ]

    def apply_setting(self, setting: messages.Setting) -> messages.Ok:
        """Applies and records a client's setting, and returns the reply."""
        self._configured.apply(setting)
        if isinstance(setting, messages.WinChance):
            self.backlog.forget_win_chance()
        self.note(setting)
        return messages.Ok(id=setting.id, resume=self.state())

    def inspect(self, sent: messages.Inspect) -> messages.Inspection:
        """The reply to `inspect`: the orders in force, and the skill level."""
        bots = self._configured.bots
        return messages.Inspection(
            id=sent.id,
            resume=self.state(),
            orders=[order_to_wire(hero, order) for hero, order in bots.orders().items()],
            skill=bots.skill(sent.hero),
        )

    def draft(self, sent: messages.Draft) -> messages.Drafted:
        """The reply to `draft`. Raises RefusedError."""
        drafter = Drafter(self._description, self._configured.library.matchups, self._seed)
        choose = drafter.ban if sent.ban else drafter.pick
        try:
            hero = choose(sent.ours or (), sent.theirs or (), sent.banned or ())
        except InputError as error:
            raise invalid(error, error.problems[0].place) from None
        return messages.Drafted(id=sent.id, hero=hero)

    def note(self, note: notes.Note) -> None:
        """Adds a note to the match's recording, if it has one."""
        if self.recording:
            self.recording.note(note)

    def state(self) -> str:
        """The resume state as it is now."""
        self._state = self._configured.state(self.backlog.time)
        return self._state

    def close(self, sent: messages.Close) -> messages.Closed:
        """The reply to `close`."""
        return messages.Closed(id=sent.id, adapted=self.adapted)

    def _new_state(self) -> str | None:
        if abs(self.backlog.time - self._state_time) < _STATE_SECONDS:
            return None
        self._state_time = self.backlog.time
        before = self._state
        return None if self.state() == before else self._state

    def _count_heroes(self, heroes: set[int]) -> None:
        if len(heroes) > limits.HEROES:
            cause = f"show more than {limits.HEROES} heroes. Send an illusion as a summon."
            raise RefusedError(ErrorCode.LIMIT, cause, "units")
        self._heroes |= heroes
        if len(self._heroes) > limits.HERO_IDS:
            cause = (
                f"have shown more than {limits.HERO_IDS} different heroes in this match. "
                "Keep a hero's id for the whole match, and send an illusion as a summon."
            )
            raise RefusedError(ErrorCode.LIMIT, cause, "units", fatal=True)


def _reason_to_wire(reason: Reason) -> messages.WireReason:
    outline, trace = reason.outline, reason.trace
    nodes = [outline.nodes[at] for at in active_branch(outline, trace)] if outline and trace else []
    return messages.WireReason(
        time=reason.time,
        text=render(reason),
        hero=reason.hero if reason.hero >= 0 else None,
        order=reason.order or None,
        branch=[node.name or node.tag for node in nodes] or None,
    )
