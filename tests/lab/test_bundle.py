from pathlib import Path

from gankai.content.layout import BUILTIN
from gankai.game import Team
from gankai.lab.bundle import Bundle, code_digests
from gankai.lab.workers import ScheduledMatch, run_matches
from gankai.match.fixture import Fixture, MatchSetup


def shown(setup, seed, a_team):
    return (
        setup.a.text,
        setup.a.profile.params.flee.health,
        setup.content.rules.recall,
        setup.map.name,
    )


def test_an_edit_in_mid_run_changes_no_match(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bases").mkdir()
    Path("bases/base.toml").write_text("version = 1\nflee.health = 0.25")
    Path("a, b.toml").write_text('version = 1\nextends = "bases/base.toml"')
    Path("calm.toml").write_text("version = 1\ntimes.flee.health = 2")
    Path("rules.toml").write_text("version = 1\nrules.recall = 3")
    text = (BUILTIN / "maps/5v5.toml").read_text(encoding="utf-8")
    Path("loose.toml").write_text(text.replace('name = "5v5"', ""), encoding="utf-8")
    fixtures = [
        Fixture(a="a, b.toml", b=rival, packs=("rules.toml",), map="loose.toml")
        for rival in ("classic", "hard,style=./calm.toml+calm.toml")
    ]
    studies = run_matches([ScheduledMatch(it, 0, Team.BLUE) for it in fixtures], shown, jobs=1)
    assert next(studies) == (0, ("a, b.toml", 0.25, 3, "loose"))
    for path in Path().rglob("*.toml"):
        path.write_text("broken")
    assert list(studies) == [(1, ("a, b.toml", 0.25, 3, "loose"))]


def test_a_seated_players_files_travel_and_its_module_is_known(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("own.xml").write_text('<root BTCPP_format="4"/>')
    Path("mine.toml").write_text("version = 1")
    rival = "classic,player=py:gankai.sparring.walker:Walker"
    setup = MatchSetup(Fixture(a="mine.toml,player=pack=own.xml", b=rival))
    assert set(code_digests(setup)) == {"gankai", "gankai.sparring.walker"}
    bundle = Bundle.of([setup])
    for path in Path().iterdir():
        path.unlink()
    copy = bundle.setup(setup.fixture, bundle.unpack(tmp_path), None)
    assert Path(copy.a.player.packs[0]).read_text() == '<root BTCPP_format="4"/>'


def test_a_file_that_is_named_by_an_absolute_path_travels_too(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shared = tmp_path / "shared"
    for folder in (shared, Path("pack/profiles"), Path("pack/trees")):
        folder.mkdir(parents=True)
    (shared / "root.toml").write_text("version = 2\nflee.health = 0.25")
    (shared / "base.toml").write_text('version = 2\nextends = "root.toml"')
    (shared / "more.xml").write_text('<root BTCPP_format="4"/>')
    Path("pack/profiles/mine.toml").write_text(f"version = 2\nextends = '{shared / 'base.toml'}'")
    include = f'<root BTCPP_format="4"><include path="{shared / "more.xml"}"/></root>'
    Path("pack/trees/mine.xml").write_text(include)
    setup = MatchSetup(Fixture(a="mine", packs=("pack",)))
    bundle = Bundle.of([setup])
    (shared / "root.toml").write_text("version = 2\nflee.health = 0.5")
    (shared / "more.xml").unlink()
    copy = bundle.setup(setup.fixture, bundle.unpack(tmp_path), None)
    assert copy.a.profile.params.flee.health == 0.25
