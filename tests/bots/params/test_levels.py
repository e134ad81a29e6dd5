import pickle

import pytest

from gankai.bots import load_profile
from gankai.bots.params.levels import LEVELS
from gankai.errors import InputError


@pytest.mark.parametrize(("name", "skill"), LEVELS.items())
def test_a_level_is_a_skill(name, skill):
    assert load_profile(name).skill == skill
    assert load_profile(name).values == load_profile(f"skill={skill}").values


def test_numbers_lie_between_two_levels_and_the_rest_are_the_nearer_ones():
    beginner, easy = load_profile("beginner").params, load_profile("easy").params
    between = load_profile("skill=0.05").params
    assert between.errors.aim == pytest.approx(0.8 * beginner.errors.aim + 0.2 * easy.errors.aim)
    assert beginner.stage == between.stage < load_profile("skill=0.24").params.stage == easy.stage


def test_a_profiles_own_changes_survive_a_change_of_skill():
    lowered = load_profile("hard,flee.health=0.45").at_skill(0.25)
    assert lowered.values == {**load_profile("easy").values, "flee.health": 0.45}


def test_a_style_multiplies_what_the_level_has():
    plain, styled = load_profile("hard").params, load_profile("hard,style=Cautious").params
    assert styled.flee.health == pytest.approx(plain.flee.health * 1.25)
    assert styled.human.reaction == plain.human.reaction


def test_several_styles_go_to_the_heroes_in_turn():
    mixed = load_profile("hard,style=aggressive+cautious")
    styles = [load_profile(f"hard,style={name}").values for name in ("aggressive", "cautious")]
    assert [mixed.for_hero(at).values for at in range(3)] == [*styles, styles[0]]
    assert mixed.values == load_profile("hard").values


def test_a_file_extends_a_level_or_a_file_beside_it(tmp_path):
    (tmp_path / "base.toml").write_text('version = 1\nextends = "Easy"\n[flee]\nhealth = 0.4\n')
    mine = tmp_path / "mine.toml"
    mine.write_text('version = 1\nextends = "base.toml"\n[times.flee]\nhealth = 100\nsafe = 2\n')
    profile = load_profile(str(mine))
    assert profile.skill == 0.25
    # A product is kept within the parameter's range.
    assert profile.params.flee.health == 0.9
    assert profile.params.flee.safe == 2 * load_profile("easy").params.flee.safe


def test_a_circle_of_files_is_refused(tmp_path):
    for name, other in ("ab", "ba"):
        (tmp_path / f"{name}.toml").write_text(f'version = 1\nextends = "{other}.toml"\n')
    with pytest.raises(InputError, match="circle"):
        load_profile(str(tmp_path / "a.toml"))


def test_without_files_no_file_is_read(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text("version = 1\n")
    for spec in (str(file), f"hard,style={file}"):
        assert load_profile(spec)
        with pytest.raises(InputError, match="there is no profile"):
            load_profile(spec, files=False)


def test_a_profile_travels_to_another_process():
    profile = load_profile("hard,style=farming")
    assert profile.params
    assert pickle.loads(pickle.dumps(profile)).at_skill(0.1).values == profile.at_skill(0.1).values


@pytest.mark.parametrize(
    ("spec", "named"),
    [("skill=1.5", "1"), ("hard,style=agressive", "aggressive"), ("hard,style=easy", "no style")],
)
def test_a_bad_level_or_style_names_the_fix(spec, named):
    with pytest.raises(InputError, match=named):
        load_profile(spec)


def test_a_setting_beside_a_style_is_kept():
    assert load_profile("hard,style=aggressive").params.harass.benefit < 0
    assert load_profile("hard,style=aggressive,harass.benefit=0.1").params.harass.benefit == 0.1


def test_a_name_that_no_file_can_have_is_refused(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text('version = 1\nextends = "a\\u0000.toml"\n')
    with pytest.raises(InputError, match="there is no profile"):
        load_profile(str(file))
