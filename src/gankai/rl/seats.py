"""Who plays each hero: an agent, or bots of a team spec."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Final

from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.content import Content
from gankai.documents.names import fold_keyword
from gankai.errors import InputError, Problem, suggest
from gankai.game import BOT, Player, Team
from gankai.match import TeamSpec
from gankai.rl.slots import SIDES

AGENT: Final = "agent"
"""The seat of the agents."""


class SeatAssignment:
    """The seat of each hero. Heroes are named like `blue_0`, and `blue` means them all."""

    def __init__(
        self,
        players: Sequence[Player],
        agents: str | Iterable[str],
        bots: str | Mapping[str, str],
        content: Content,
    ) -> None:
        self.heroes: Final = {
            f"{team.value}_{place}": (team, player.hero)
            for team in SIDES
            for place, player in enumerate(one for one in players if one.team is team)
        }
        """Each one's team and id."""
        asked = {self._known_name(name, "agents") for name in _names(agents)}
        self.agents: Final = [name for name in self.heroes if _is_among(name, asked)]
        if not self.agents:
            fix = "Name a side that has heroes, or a hero such as 'blue_0'."
            raise InputError(Problem("no hero is played by an agent", fix, place="agents"))

        texts = dict.fromkeys(("blue", "red"), bots) if isinstance(bots, str) else bots
        specs = {self._known_name(name, "bots"): text for name, text in texts.items()}
        self.seats: Final[dict[int, str]] = {}
        self.bots: Final[dict[Team, dict[str, TeamSpec]]] = {team: {} for team in SIDES}
        """By seat. Heroes with the same spec share a seat, and so play as a team."""
        loaded: dict[str, TeamSpec] = {}
        for name, (team, id) in self.heroes.items():
            if name in self.agents:
                if name in specs:
                    cause, fix = f"{name} is an agent", "Take it out of `agents` or of `bots`."
                    raise InputError(Problem(cause, fix, place="bots"))
                self.seats[id] = AGENT
                continue
            usual = specs.get(team.value, DEFAULT_PROFILE)
            text = specs.get(name, usual)
            if text not in loaded:
                loaded[text] = TeamSpec(text, content)
            self.seats[id] = BOT if text == usual else f"{BOT} {text}"
            self.bots[team][self.seats[id]] = loaded[text]

    def _known_name(self, name: object, place: str) -> str:
        known = [*(team.value for team in SIDES), *self.heroes]
        if not isinstance(name, str) or fold_keyword(name) not in known:
            text = str(name)[:60]
            cause = f"there is no side or hero {text!r}"
            raise InputError(Problem(cause, suggest(text, known), place=place))
        return fold_keyword(name)


def _names(agents: str | Iterable[str]) -> Iterable[str]:
    return [agents] if isinstance(agents, str) else agents


def _is_among(hero: str, names: Collection[str]) -> bool:
    return hero in names or hero.partition("_")[0] in names
