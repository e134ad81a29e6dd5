import pytest

from gankai import Arena, Bots, Match, Team, load_profile
from gankai.content import load_content
from gankai.errors import InputError

CLASSIC = dict(load_profile("classic").values)
MASTER = dict(load_profile("master").values)


def written(folder, name, version, text=""):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"version = {version}\n{text}")
    return str(path)


def test_master_plays_when_no_profile_is_named():
    assert Bots(Arena().describe(), Team.BLUE).skill() == 1
    result = Match(Arena(), red="player=sparring:idle", minutes=0.01).run()
    assert result.blue == "master"
    assert (
        result.hash
        == Match(Arena(), "master", "master,player=sparring:idle", minutes=0.01).run().hash
    )


def test_overrides_alone_change_master():
    assert load_profile("flee.health=0.4").values == MASTER | {"flee.health": 0.4}


@pytest.mark.parametrize(("version", "base"), [(1, CLASSIC), (2, MASTER)])
def test_what_a_file_with_no_extends_starts_from_depends_on_its_version(tmp_path, version, base):
    file = written(tmp_path, "pack/profiles/mine.toml", version, "flee.health = 0.4")
    assert load_profile(file).values == base | {"flee.health": 0.4}
    in_a_pack = load_profile("mine", load_content(tmp_path / "pack"))
    assert in_a_pack.values == base | {"flee.health": 0.4}


@pytest.mark.parametrize(("version", "base"), [(1, "classic"), (2, "master")])
def test_a_file_that_extends_a_built_in_style_keeps_the_base_of_its_version(
    tmp_path, version, base
):
    file = written(tmp_path, "mine.toml", version, 'extends = "cautious"')
    assert load_profile(file).values == load_profile(f"{base},style=cautious").values


def test_a_file_may_still_extend_classic(tmp_path):
    file = written(tmp_path, "mine.toml", 2, 'extends = "classic"\nstage = 2')
    assert load_profile(file).values == CLASSIC | {"stage": 2}


def test_a_style_brings_only_its_own_changes(tmp_path):
    style = written(tmp_path, "timid.toml", 2, "flee.health = 0.5")
    assert load_profile(f"classic,style={style}").values == CLASSIC | {"flee.health": 0.5}


def test_a_skill_replaces_all_of_classic(tmp_path):
    medium = load_profile("medium").values
    assert load_profile(written(tmp_path, "mine.toml", 1, "skill = 0.5")).values == medium
    assert load_profile("classic,skill=0.5").values == medium
    assert load_profile("classic").at_skill(0.5).values == medium


def test_a_packs_edit_of_classic_changes_only_what_names_classic(tmp_path):
    written(tmp_path, "pack/profiles/classic.toml", 1, "flee.health = 0.5")
    written(tmp_path, "pack/profiles/mine.toml", 1)
    content = load_content(tmp_path / "pack")
    assert load_profile("classic", content).values == CLASSIC | {"flee.health": 0.5}
    assert load_profile("mine", content).values == CLASSIC


def test_a_later_version_is_refused(tmp_path):
    with pytest.raises(InputError, match="newer than version 2"):
        load_profile(written(tmp_path, "mine.toml", 3))
