"""The profiles and trees that the operator offers. A client can choose among them, and no more."""

from gankai.bots import Playbook, Profile, load_profile
from gankai.content import Content
from gankai.errors import InputError
from gankai.server.refusals import invalid

USUAL_PROFILE = "classic"


class Library:
    """Never changes: an edit to the operator's packs makes a new one."""

    def __init__(self, content: Content, playbook: Playbook | None = None) -> None:
        self.content = content
        self.playbook = playbook or Playbook(content)

    def profile(self, spec: str) -> Profile:
        """Raises RefusedError."""
        try:
            return load_profile(spec, self.content, files=False)
        except InputError as error:
            raise invalid(error, "profile") from None
