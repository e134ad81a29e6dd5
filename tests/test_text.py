import pytest

from gankai.text import clock, printable


@pytest.mark.parametrize(
    ("seconds", "whole", "tenths"),
    [(452.5, "7:32", "7:32.5"), (59.96, "0:59", "1:00.0"), (-5, "-0:05", "-0:05.0")],
)
def test_the_clock_shows_minutes_and_seconds(seconds, whole, tenths):
    assert (clock(seconds), clock(seconds, tenths=True)) == (whole, tenths)


def test_only_invisible_characters_are_escaped():
    assert printable("熊 \x1b[2J\n") == r"熊 \x1b[2J\n"
