import sys

import pytest

from gankai.errors import InputError
from gankai.game import Description, Lane, Map, Team
from gankai.match import TeamSpec
from gankai.sparring import Walker

GAME = Description(map=Map(lanes=(Lane(name="only", points=((0, 0), (9, 0))),)))
MINE = """
class Mine:
    def __init__(self, description, team, seed):
        self.given = team, seed
    def step(self, observation):
        return []
def forgetful(description, team, seed):
    Mine(description, team, seed)
def short(team):
    pass
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "my_team.py").write_text(MINE)
    (tmp_path / "misspelt.py").write_text("\ndef make(:\n")
    (tmp_path / "needy.py").write_text("\n\nimport absent_library\n")
    yield tmp_path
    sys.modules.pop("my_team", None)


@pytest.mark.parametrize("text", ["sparring:walker", " Sparring : WALKER "])
def test_sparring_opponents_are_named_in_any_case(text):
    assert isinstance(TeamSpec(text)(GAME, Team.RED, 0), Walker)


def test_a_factory_is_imported_from_the_current_folder(folder):
    assert TeamSpec("py:my_team:Mine")(GAME, Team.RED, 7).given == (Team.RED, 7)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "is empty"),
        ("sparring:waker", "Did you mean 'walker'"),
        ("sparring:", "Use one of: "),
        ("sparing:idle", "Did you mean 'sparring:'"),
        ("clasic", "Did you mean 'classic'"),
        ("py:my_team", "Write py:MODULE:FACTORY"),
        ("py:./my_team.py:Mine", "Write py:MODULE:FACTORY"),
        ("py:my_team.py:Mine", "Leave out '.py'"),
        ("py:nowhere:make", "there is no module 'nowhere'"),
        ("py:my_team:Mines", "Did you mean 'Mine'"),
        ("py:my_team:short", r"takes \(description, team, seed\)"),
        ("py:my_team:__name__", "not a controller factory"),
        ("py:my_team:forgetful", "returned NoneType"),
        ("py:misspelt:make", "misspelt.py: line 2: .*SyntaxError"),
        ("py:needy:make", "needy.py: line 3: .*absent_library"),
    ],
)
def test_a_bad_spec_says_how_to_mend_it(folder, text, message):
    with pytest.raises(InputError, match=message):
        TeamSpec(text)(GAME, Team.BLUE, 0)
