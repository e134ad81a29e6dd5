"""Writing TOML for people to edit."""

from collections.abc import Mapping
from typing import Any


def toml_text(data: Mapping[str, Any]) -> str:
    """Plain data as TOML. TOML has no null, so a key that holds None is left out."""
    import tomlkit  # Only programs that write files pay for importing it.

    return tomlkit.dumps(_without_nulls(data))


def _without_nulls(data: Any) -> Any:
    if isinstance(data, Mapping):
        return {key: _without_nulls(value) for key, value in data.items() if value is not None}
    return list(map(_without_nulls, data)) if isinstance(data, list | tuple) else data
