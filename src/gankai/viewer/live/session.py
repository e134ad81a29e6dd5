"""One match with a person in it. It knows no socket and no clock."""

from pathlib import Path

from gankai.arena import Arena
from gankai.bots import Bots
from gankai.bots.reloading import Edition, PackWatcher
from gankai.errors import InputError, Problem
from gankai.game import BOT, HUMAN, Team
from gankai.match import Match
from gankai.match.jobs import BotJob
from gankai.viewer.live import wire
from gankai.viewer.live.allies import Overheard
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
        job: BotJob,
    ) -> None:
        """The match was made from `edition`, and its bots follow later edits to `packs`."""
        self.match = match
        self.person = person
        self.team = team
        self.pace = 1.0
        """Game seconds to a real second."""
        self.job = job
        self.is_over = False
        self.is_told = False
        """Whether a page has been told how it ended."""
        self._away_since: float | None = None
        self._news: list[str] = []
        self._replay = replay
        self._trouble = ""
        self.packs = packs
        self._edition = edition
        self._told: tuple[Problem, ...] = ()
        self._game_edits = packs.game_edits
        self._allies = next(
            (it for _, it in match.spec_controllers if isinstance(it, Overheard)), None
        )
        entered = (
            (s, it.bots if isinstance(it, Overheard) else it) for s, it in match.spec_controllers
        )
        self._bots = [(spec.text, it) for spec, it in entered if isinstance(it, Bots)]
        for _, bots in self._bots:
            bots.favour(person.hero)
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
            case wire.Away():
                self.set_away(request.away)

    def page_came(self) -> None:
        self._told = ()
        self._news.clear()
        self.set_away(False)

    def set_away(self, away: bool) -> None:
        """Gives the person's hero to their allies' bots, or back, from the next tick on."""
        since, now, arena = self._away_since, self.match.seconds, self.match.game
        if self.is_over or away == (since is not None):
            return
        assert isinstance(arena, Arena)
        arena.hand_over(self.person.hero, BOT if away else HUMAN)
        self._away_since = now if away else None
        self._news.append(wire.message("away", away=away))
        if since is not None:
            skill = self._allies and self._allies.bots.skill(self.person.hero)
            self._news.append(wire.message("back", seconds=now - since, skill=skill))

    def step(self) -> None:
        """Plays one tick."""
        try:
            self.is_over = self.match.step() is not None
        except InputError as error:
            self.is_over, self._trouble = True, str(error)
        except BaseException:
            self.is_over, self._trouble = True, "gankai failed. Its terminal says how."
            raise

    def take_news(self) -> str | None:
        """The next message for the page that no tick brings, if there is one."""
        return self._news.pop(0) if self._news else self._take_edits()

    def _take_edits(self) -> str | None:
        """Gives the bots any new edition."""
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
        excuse = self._allies.excuse if self._allies else ""
        return wire.tick(self.match.game.observe(self.team), self.person.hero, excuse)

    def close(self) -> None:
        """Keeps what was played."""
        self.is_over = True
        try:
            self.match.close()
        except InputError as error:
            self._trouble = str(error)

    def ending(self) -> str:
        self.is_told = True
        result = self.match.result
        saved = self._replay.is_file()
        return wire.message(
            "end",
            decided=result is not None,
            team=self.team.value,
            winner=result.winner.value if result and result.winner else "",
            url=url_of(self._replay) if saved else "",
            path=str(self._replay) if saved else "",
            trouble=self._trouble,
            adapted=any(bots.adapted for _, bots in self._bots),
        )
