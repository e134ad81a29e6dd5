from gankai.game import Kind
from gankai.lab.growth import crowds
from gankai.match.fixture import Fixture, Venue

IDLE = "sparring:idle"


def test_the_crowd_has_ten_times_the_minions(tmp_path):
    (tmp_path / "rules.toml").write_text("version = 1\nrules.waves.first = 0\n")
    venue = Venue(Fixture(a=IDLE, b=IDLE, minutes=0.05, packs=(str(tmp_path),)))
    match = venue.match(0)
    match.run()
    minions = sum(unit.kind is Kind.MINION for unit in match.game.spectate().units)
    result = crowds(venue, 0)
    assert minions > 0
    assert result.minions.units == result.usual.units + 9 * minions
