from gankai.game import Kind
from gankai.lab.scaling import measure_crowds
from gankai.match.fixture import Fixture, MatchSetup

IDLE = "sparring:idle"


def test_the_crowd_has_ten_times_the_minions(tmp_path):
    (tmp_path / "rules.toml").write_text("version = 1\nrules.waves.first = 0\n")
    setup = MatchSetup(Fixture(a=IDLE, b=IDLE, minutes=0.05, packs=(str(tmp_path),)))
    match = setup.match(0)
    match.run()
    minions = sum(unit.kind is Kind.MINION for unit in match.game.spectate().units)
    result = measure_crowds(setup, 0)
    assert minions > 0
    assert result.minions.units == result.usual.units + 9 * minions
