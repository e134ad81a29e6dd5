"""The four jobs as a command or a page offers them: who plays beside a player, and who against."""

from collections.abc import Iterator
from contextlib import suppress
from enum import Enum

from gankai.bots import load_profile
from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.bots.params.settings import read_settings
from gankai.content import Content
from gankai.errors import InputError


class BotJob(Enum):
    """What a game uses bots for. It picks the profiles of a player's allies and opponents."""

    BEGINNER = "beginner"
    PRACTICE = "practice"
    WARM = "warm"
    TAKEOVER = "takeover"

    @property
    def stand_in(self) -> str:
        """Who plays the player's hero when no person does."""
        return "sparring:newcomer" if self is BotJob.BEGINNER else "sparring:casual"

    def teams(self, level: str | None = None, style: str | None = None) -> tuple[str, str]:
        """The specs of the player's allies and opponents. `style` is the opponents'."""
        adapts = self in (BotJob.BEGINNER, BotJob.WARM)
        usual = DEFAULT_PROFILE if self is BotJob.PRACTICE else "easy" if adapts else "medium"
        allies = level or usual
        opponents = self.value if adapts else allies
        return allies, f"{opponents},style={style}" if style else opponents


def styles(content: Content) -> Iterator[str]:
    """The profiles that change something, and can be laid on a level."""
    for name, document in sorted(content.documents("profiles").items()):
        with suppress(InputError):
            load_profile(f"classic,style={name}", content, files=False)
            changes = read_settings(document).changes
            if name != "classic" and (changes.values or changes.times):
                yield name
