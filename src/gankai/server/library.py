"""The profiles and trees that the operator offers. A client can choose among them, and no more."""

from functools import lru_cache

from gankai.bots import Playbook, Profile, load_profile
from gankai.bots.matchups import Matchups, matchups_of
from gankai.bots.playbook import playbook_for
from gankai.content import Content
from gankai.errors import InputError
from gankai.server.refusals import invalid

_PROFILES_KEPT = 256


class ProfileLibrary:
    """An immutable snapshot of the packs' profiles and trees. An edit makes a new one."""

    def __init__(
        self, content: Content, playbook: Playbook | None = None, matchups: Matchups | None = None
    ) -> None:
        self.matchups = matchups or matchups_of(content)
        self.playbook = playbook or playbook_for(content)
        self._load = lru_cache(_PROFILES_KEPT)(
            lambda spec: load_profile(spec, content, files=False)
        )

    def profile(self, spec: str) -> Profile:
        """The profile that a team spec names. Raises RefusedError."""
        try:
            return self._load(spec)
        except InputError as error:
            raise invalid(error, "profile") from None
