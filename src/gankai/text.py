"""Formatting of times and of users' text, for messages, tables and pages."""


def clock(seconds: float, *, tenths: bool = False) -> str:
    """Seconds as a game clock shows them: `7:32`, `-0:05` or `7:32.5`."""
    count = round(abs(seconds) * 10) if tenths else int(abs(seconds) + 1e-6) * 10
    minutes, rest = divmod(count, 600)
    text = f"{'-' if seconds < 0 and count else ''}{minutes}:{rest // 10:02}"
    return f"{text}.{rest % 10}" if tenths else text


def printable(text: str) -> str:
    """The text with invisible characters escaped, so that it cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def counted(count: int, one: str, many: str) -> str:
    """Such as `1 match` or `1,200 matches`."""
    return f"{count:,} {one if count == 1 else many}"
