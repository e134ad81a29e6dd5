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
            name = spec.partition(",")[0].strip()
            if "=" not in name and name not in self.content.documents("profiles"):
                from gankai.errors import Problem

                raise InputError(Problem("there is no such profile"))
            return load_profile(spec, self.content)
        except InputError as error:
            raise invalid(error, "profile") from None
