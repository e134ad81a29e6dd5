"""One match with a person in it. It knows no socket and no clock."""

from pathlib import Path

from gankai.bots import Bots
from gankai.bots.reloading import Edition, PackWatcher
from gankai.errors import InputError, Problem
from gankai.game import Team
from gankai.match import Match
from gankai.viewer.live import wire
from gankai.viewer.live.person import Person
from gankai.viewer.shelf import url_of


class Session:
    def __init__(
        self,
        match: Match,
        person: Person,
        team: Team,
        replay: Path,
        packs: PackWatcher,
        edition: Edition,
    ) -> None:
        """The match was made from `edition`, and its bots follow later edits to `packs`."""
        self.match = match
        self.person = person
        self.team = team
        self.pace = 1.0
        """Game seconds to a real second."""
        self.is_over = False
        self._replay = replay
        self._trouble = ""
        self.packs = packs
        self._edition = edition
        self._told: tuple[Problem, ...] = ()
        self._game_edits = packs.game_edits
        self._bots = [(spec.text, it) for spec, it in match.entered if isinstance(it, Bots)]
        self.specs = [spec for spec, _ in self._bots]
        """The profiles in play."""

    def take(self, request: wire.Request) -> None:
        match request:
            case wire.Act():
                self.person.give(request.command(self.person.hero))
            case wire.Pace():
                self.pace = request.pace
            case wire.Leave():
                self.close()

    def page_came(self) -> None:
        self._told = ()

    def page_left(self) -> None:
        """The match waits for the person to come back."""
        self.pace = 0.0

    def step(self) -> None:
        """Plays one tick."""
        try:
            self.is_over = self.match.step() is not None
        except InputError as error:
            self.is_over, self._trouble = True, str(error)
        except BaseException:
            self.is_over, self._trouble = True, "gankai failed. Its terminal says how."
            raise

    def take_edits(self) -> str | None:
        """Gives the bots any new edition. Returns the message for the page, if there is news."""
        edition, problems = self.packs.edition, self.packs.problems
        if edition is self._edition and problems == self._told:
            return None
        self._told = problems
        if edition is not self._edition:
            self._edition = edition
            for spec, bots in self._bots:
                edition.give(bots, spec)
        return wire.edited(problems, waits=self.packs.game_edits != self._game_edits)

    def view(self) -> str:
        """All that the page is ever told of the game: its own team's observation."""
        return wire.tick(self.match.game.observe(self.team), self.person.hero)

    def close(self) -> None:
        """Keeps what was played."""
        self.is_over = True
        try:
            self.match.close()
        except InputError as error:
            self._trouble = str(error)

    def ending(self) -> str:
        result = self.match.result
        saved = self._replay.is_file()
        return wire.message(
            "end",
            decided=result is not None,
            winner=result.winner.value if result and result.winner else "",
            url=url_of(self._replay) if saved else "",
            path=str(self._replay) if saved else "",
            trouble=self._trouble,
        )
