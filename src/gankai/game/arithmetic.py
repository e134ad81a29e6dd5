"""Arithmetic that gives the same digits on every version of Python."""

# mypyc: compile


def total(values: list[float]) -> float:
    """Adds from left to right. The built-in `sum` rounds floats differently from Python 3.12 on."""
    result = 0.0
    for value in values:
        result += value
    return result
