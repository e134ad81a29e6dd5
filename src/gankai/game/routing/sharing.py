"""Lets other threads run while routes are prepared, which for a large map takes a second."""


def let_others_run() -> None:
    """Compiled code keeps Python's lock until it calls an uncompiled function, such as this."""
