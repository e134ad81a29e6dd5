import pytest

from gankai.bots import load_profile
from gankai.bots.params.settings import parameters
from gankai.content import load_content
from gankai.errors import InputError

CLASSIC = load_profile("classic").values


def test_every_default_is_inside_its_range_and_explained():
    for key, declared in parameters().items():
        assert declared.low <= declared.default <= declared.high, key
        assert declared.description, key


def test_a_spec_overrides_a_profile():
    params = load_profile("Classic, Stage=2, flee.health=0.4, fight.enabled=FALSE").params
    assert (params.stage, params.flee.health, params.fight.enabled) == (2, 0.4, False)


def test_a_file_as_windows_saves_it(tmp_path):
    file = tmp_path / "胆小.toml"
    file.write_bytes("\ufeffversion = 1\r\n[Flee]\r\nHealth = 0.5\r\n".encode())
    assert load_profile(f"{file},stage=1").values == CLASSIC | {"flee.health": 0.5, "stage": 1}


@pytest.mark.parametrize(
    ("spec", "named"),
    [
        ("clasic", "classic"),
        ("classic,flee.helth=0.3", "flee.health"),
        ("classic,stage=5", "4"),
        ("classic,human.reaction=0.1", "0.2"),
        ("classic,flee.health=nan", "health"),
        ("classic,stage", "key=value"),
    ],
)
def test_a_bad_spec_names_the_fix(spec, named):
    with pytest.raises(InputError) as caught:
        load_profile(spec)
    assert named in str(caught.value)


def test_a_file_is_named_from_the_pack_that_names_it_and_not_from_the_last(tmp_path):
    texts = {
        "one/profiles/mine.toml": 'extends = "../../base.toml"',
        "base.toml": "flee.health = 0.5",
        "more/two/profiles/mine.toml": "stage = 1",
    }
    for name, text in texts.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"version = 1\n{text}")
    content = load_content(tmp_path / "one", tmp_path / "more/two")
    assert load_profile("mine", content).values == CLASSIC | {"flee.health": 0.5, "stage": 1}
