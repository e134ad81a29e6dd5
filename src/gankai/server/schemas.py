"""The JSON Schemas of the protocol, made from the types that the server itself checks against."""

import json
import re
from typing import Any

import msgspec

from gankai.server.messages import VERSION, Reply, Request

_CLASS_NAME = re.compile(r'\bWire(\w+)(?=")|\b(\w+)Message(?=")')


def schemas() -> dict[str, str]:
    """The text of each file, by name."""
    return {
        "client.json": _schema(Request, "a client sends"),
        "server.json": _schema(Reply, "the server sends"),
    }


def _schema(messages: Any, who: str) -> str:
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A message that {who}, in version {VERSION} of gankai's protocol",
        **_simplified(msgspec.json.schema(messages)),
    }
    # A definition is named as the protocol names it: `Unit` for the class `WireUnit`.
    return _CLASS_NAME.sub(r"\1\2", json.dumps(schema, indent=1)) + "\n"


def _simplified(schema: Any) -> Any:
    """Both sides ignore unknown fields, and a generator of code does better without null unions."""
    if isinstance(schema, list):
        return [_simplified(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    tidy = {
        key: _simplified(part)
        for key, part in schema.items()
        if (key, part) not in (("additionalProperties", False), ("default", None))
    }
    options = tidy.get("anyOf", ())
    if len(options) == 2 and {"type": "null"} in options:
        del tidy["anyOf"]
        tidy |= next(option for option in options if option != {"type": "null"})
    return tidy
