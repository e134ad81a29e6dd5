"""One match with a person in it. It knows no socket and no clock."""

from pathlib import Path

from gankai.errors import InputError
from gankai.game import Team
from gankai.match import Match
from gankai.viewer.live import wire
from gankai.viewer.live.person import Person
from gankai.viewer.shelf import url_of


class Session:
    def __init__(self, match: Match, person: Person, team: Team, replay: Path) -> None:
        self.match = match
        self.person = person
        self.team = team
        self.pace = 1.0
        """Game seconds to a real second."""
        self.is_over = False
        self._replay = replay
        self._trouble = ""

    def take(self, request: wire.Request) -> None:
        match request:
            case wire.Act():
                self.person.give(request.command(self.person.hero))
            case wire.Pace():
                self.pace = request.pace
            case wire.Leave():
                self.close()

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
