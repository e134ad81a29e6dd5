import pytest

from gankai import Bots, InputError, OrderKind, Playbook, Team, load_profile
from gankai.content import load_content
from gankai.lab.check import check_paths

GUARD = """
from gankai import OrderKind
from gankai.bots import Bid, Tactic, Task

class GuardHome(Tactic):
    priority = 45

    def bids(self, team):
        home = team.rules.home
        nearest = team.nearest(team.free, home)[:1]
        return [Bid("on guard").add(mate.id, Task(OrderKind.GO, place=home)) for _, mate in nearest]
"""


@pytest.fixture
def pack(tmp_path):
    def write(code):
        (tmp_path / "tactics").mkdir()
        (tmp_path / "tactics" / "guard.py").write_text(code)
        return tmp_path

    return write


def start(field, pack, spec="master"):
    field.ours(5000)
    field.ours(3000)
    field._bots = Bots(field.describe(), Team.BLUE, spec, playbook=Playbook(load_content(pack)))


@pytest.mark.parametrize(
    ("spec", "guards"), [("master", [1]), ("classic", [1]), ("master,tactics.guard_home=0", [])]
)
def test_a_packs_tactic_plays_unless_a_profile_turns_it_off(field, pack, spec, guards):
    start(field, pack(GUARD), spec)
    assert [id for id, order in field.orders().items() if order.kind is OrderKind.GO] == guards


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("team.rules.home", "team.hom", r"line 9.*the tactic GuardHome.*AttributeError"),
        ("        return [", "        [", r"bids\(\) returned None"),
        ('"on guard"', '"on guard", worth=float("nan")', "finite worth"),
        ("place=home", "place=(1, 2)", "(place|Vec2)"),
        ("place=home", 'place=type(home)(float("nan"), 0.0)', "place"),
        ("place=home", "radius=-1.0", "radius"),
        ("place=home", 'lane="top"', "(lane|LanePath)"),
        ("place=home", "target=mate", "(target|int)"),
        ("OrderKind.GO", '"go"', "(kind|OrderKind)"),
        ("mate.id", "mate", "(hero|int)"),
        ("place=home", 'changes=(("flee.helth", 0.5),)', r"flee\.health"),
        ("place=home", 'changes=(("flee.health", "low"),)', r"flee\.health"),
    ],
)
def test_a_mistake_in_a_tactic_is_a_problem_of_its_file(field, pack, old, new, cause):
    start(field, pack(GUARD.replace(old, new)))
    with pytest.raises(InputError, match=f"(?s)guard.py.*{cause}"):
        field.run(1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("GuardHome", "Push", "already a tactic named 'push'"),
        ("45", "100", "priority must be a whole number from 1 to 99"),
        ("priority = 45", 'layer = "job"', "layer must be"),
        ("def bids", "def bid", "no method bids"),
        ("(Tactic)", "", "defines no tactic"),
    ],
)
def test_a_tactic_that_cannot_play_is_refused_by_a_match_and_by_check(pack, old, new, cause):
    folder = pack(GUARD.replace(old, new))
    for load in (lambda: Playbook(load_content(folder)), lambda: check_paths([folder])):
        with pytest.raises(InputError, match=cause):
            load()


@pytest.mark.parametrize("name", ["guard_home", "guard_hom"])
def test_check_knows_a_packs_tactics_without_running_them(pack, name):
    folder = pack(GUARD + "raise SystemExit\n")
    (folder / "profiles").mkdir()
    (folder / "profiles" / "mine.toml").write_text(f"version = 2\ntactics.{name} = 70\n")
    if name == "guard_home":
        assert check_paths([folder]).warnings == []
    else:
        with pytest.raises(InputError, match=r"no tactic 'guard_hom'.*guard_home"):
            check_paths([folder])


def test_a_released_copy_of_master_plays_masters_tactics_and_trees(tmp_path):
    switches = "".join(f"{key}.enabled = true\n" for key in ("odds", "plan", "defence", "spread"))
    (tmp_path / "mine.toml").write_text(
        f"version = 1\nfocus.free = true\nambush.walk = 7\n{switches}"
    )
    mine, master = load_profile(str(tmp_path / "mine.toml")).params, load_profile("master").params
    played, usual = (
        {kind.__name__: rank for kind, rank in Playbook().tactics(params).items()}
        for params in (mine, master)
    )
    assert not mine.classic.trees
    # The release's master turned help off by `help.crisis`.
    assert played.keys() ^ usual.keys() == {"HelpLane"}


@pytest.mark.parametrize(("base", "warned"), [("classic", True), ("hard", False)])
def test_check_warns_of_a_setting_that_classic_never_reads(tmp_path, base, warned):
    (tmp_path / "mine.toml").write_text(f'version = 2\nextends = "{base}"\ndodge.chance = 0.5\n')
    causes = [problem.cause for problem in check_paths([tmp_path / "mine.toml"]).warnings]
    assert causes == ["'dodge.chance' has no effect: only a part of master reads it"] * warned


@pytest.mark.parametrize(("base", "warned"), [("classic", False), ("hard", True)])
def test_check_warns_of_a_setting_whose_leaf_is_in_no_tree(tmp_path, base, warned):
    (tmp_path / "mine.toml").write_text(f'version = 2\nextends = "{base}"\ntarget.alone = 1\n')
    causes = [problem.cause for problem in check_paths([tmp_path / "mine.toml"]).warnings]
    assert causes == ["'target.alone' has no effect: only the leaf PickTarget reads it"] * warned


def test_a_bid_for_a_hero_who_is_not_ours_gets_nobody(field, pack):
    start(field, pack(GUARD.replace("mate.id", "77")))
    assert set(field.kinds().values()) == {"lane"}


def test_a_task_means_what_a_games_order_of_its_kind_does(field, pack):
    task = 'Task(OrderKind.WARY, changes=(("FLEE.Health", 0.5),))'
    start(field, pack(GUARD.replace("Task(OrderKind.GO, place=home)", task)))
    assert field.orders()[1].changes == (("wary.told", True), ("flee.health", 0.5))
