"""Messages to and from bytes, as JSON or MessagePack."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import Any, Generic, TypeVar, get_args, get_type_hints

import msgspec

from gankai.documents.integers import is_float_for_int, with_integers
from gankai.errors import suggest
from gankai.game import CommandKind, Description
from gankai.server import limits, non_finite
from gankai.server.messages import VERSION, Commands, Open, PartialObservation, Reply, Request
from gankai.server.refusals import ErrorCode, RefusedError
from gankai.server.unknown_fields import IgnoredField, prune
from gankai.server.wire_types import Id, Message

_Decoded = TypeVar("_Decoded")

UNREADABLE = (msgspec.DecodeError, RecursionError, UnicodeDecodeError, TypeError)
"""MessagePack raises the last for a key that is itself a map."""

_TYPES = {kind.__struct_config__.tag: kind for kind in get_args(Request)}
_COMMAND_KINDS = [kind.value for kind in CommandKind]
_PLACE = re.compile(r" - at `(key` in `)?\$\.?(.*)`$", re.DOTALL)
_SHEETS = re.compile(r" - at `\$\.description\.(\w+)\[\.\.\.\][^`]*`$")
_ENTRY = re.compile(r"(units|added|players)\[(\d+)\]\.")
_MISSING = re.compile(r"Object missing required field `(.*)`")
_GAMES = 8
_BOM = b"\xef\xbb\xbf"


class Decoder(Generic[_Decoded]):
    """Reads JSON or MessagePack as one type. Raises one of UNREADABLE."""

    def __init__(self, kind: Any) -> None:
        self._kind = kind
        self._json = msgspec.json.Decoder(kind)
        self._packed = msgspec.msgpack.Decoder(kind)

    def __call__(self, data: bytes) -> _Decoded:
        try:
            return self._strictly(data)
        except msgspec.ValidationError as error:
            if self._kind is Any or not (is_float_for_int(error) or non_finite.may_cause(error)):
                raise
        plain = with_integers(_ANYTHING(data))
        found = non_finite.extract(plain)
        decoded: _Decoded = msgspec.convert(plain, self._kind)
        non_finite.restore(found, decoded)
        return decoded

    def _strictly(self, data: bytes) -> _Decoded:
        if is_msgpack(data):
            return self._packed.decode(data)  # type: ignore[no-any-return]
        # .NET's writers start UTF-8 with a byte order mark unless they are told not to.
        return self._json.decode(data.removeprefix(_BOM))  # type: ignore[no-any-return]


class _Envelope(msgspec.Struct):
    type: str


class _Numbered(msgspec.Struct):
    id: Id


class _Described(msgspec.Struct):
    description: Description


_PARTS: Decoder[dict[str, msgspec.Raw]] = Decoder(dict[str, msgspec.Raw])
_REQUEST: Decoder[Request] = Decoder(Request)
_PARTIAL: Decoder[PartialObservation] = Decoder(PartialObservation)
_ENVELOPE: Decoder[_Envelope] = Decoder(_Envelope)
_NUMBERED: Decoder[_Numbered] = Decoder(_Numbered)
_ANYTHING: Decoder[Any] = Decoder(Any)
_REPLY: Decoder[Reply] = Decoder(Reply)


def is_msgpack(data: bytes) -> bool:
    """No JSON text starts with a byte that starts a MessagePack map."""
    return bool(data) and (0x80 <= data[0] <= 0x8F or data[0] in (0xDE, 0xDF))


def encode(message: Message, packed: bool) -> bytes:
    """As MessagePack if `packed`, or else as JSON."""
    write = msgspec.msgpack.encode if packed else msgspec.json.encode
    return write(message, enc_hook=_from_numpy)


def _from_numpy(value: Any) -> Any:
    if not hasattr(value, "tolist"):
        raise TypeError(f"a message cannot hold a {type(value).__name__}")
    return value.tolist()


def decode_request(data: bytes) -> Request:
    """Raises RefusedError."""
    try:
        return _REQUEST(data)
    except UNREADABLE as error:
        raise _refusal(error, data) from None


def decode_reply(data: bytes) -> Reply:
    """Without any command of a kind that only a later version has. Raises one of UNREADABLE."""
    try:
        return _REPLY(data)
    except msgspec.ValidationError:
        if _ENVELOPE(data).type != "commands":
            raise
    plain = _ANYTHING(data)
    given = msgspec.convert(plain.get("commands"), list[dict[str, Any]])
    known = [command for command in given if command.get("kind") in _COMMAND_KINDS]
    return msgspec.convert(plain | {"commands": known}, Commands)


def decode_partial(data: bytes) -> PartialObservation | None:
    """None for any other message, and for an observation with a fault in what is read."""
    try:
        return _PARTIAL(data)
    except UNREADABLE:
        return None


def decode_open(data: bytes) -> tuple[Open, list[IgnoredField]]:
    """The first message, and what was ignored in it. Raises RefusedError."""
    try:
        if (kind := _ENVELOPE(data).type) != "open":
            cause = f"the first message must be 'open', not {kind[:40]!r}"
            raise RefusedError(ErrorCode.OUT_OF_ORDER, cause, "type")
        parts = _PARTS(data)
        description = parts.pop("description", None)
        plain: Any = {key: _plain(bytes(part), is_msgpack(data)) for key, part in parts.items()}
        # Before the rest, which another version may shape differently.
        version = plain.get("version")
        if type(version) is not int or version != VERSION:
            cause = f"this server speaks version {VERSION} of the protocol. Send that number."
            raise RefusedError(ErrorCode.VERSION, cause, "version")
        ignored = prune(plain, Open)
        if description is not None:
            plain["description"], within = _described(bytes(description), is_msgpack(data))
            ignored = [*ignored, *within][: limits.WARNINGS]
        return msgspec.convert(plain, Open), ignored
    except UNREADABLE as error:
        raise _refusal(error, data) from None


def _plain(part: bytes, packed: bool) -> object:
    return with_integers((msgspec.msgpack if packed else msgspec.json).decode(part))


@lru_cache(_GAMES)
def _described(part: bytes, packed: bool) -> tuple[Description, list[IgnoredField]]:
    """Most matches of a server are of one game, whose description is most of an `open`."""
    plain = {"description": _plain(part, packed)}
    # A description's own types refuse unknown fields and nulls, as suits a file.
    ignored = prune(plain, _Described)
    try:
        return msgspec.convert(plain, _Described).description, ignored
    except msgspec.ValidationError as error:
        raise _with_sheet(error, plain) from None


def _with_sheet(error: msgspec.ValidationError, plain: dict[str, Any]) -> msgspec.ValidationError:
    """msgspec writes `[...]` for a key, so each sheet is tried alone to find which it was."""
    if table := _SHEETS.search(str(error)):
        kind = get_args(get_type_hints(Description)[table[1]])[1]
        for id, sheet in plain["description"][table[1]].items():
            try:
                msgspec.convert(sheet, kind)
            except msgspec.ValidationError:
                return msgspec.ValidationError(str(error).replace("[...]", f".{id!s:.200}", 1))
    return error


def ignored_in(data: bytes, request: Request) -> list[IgnoredField]:
    """What `decode_request` passed over."""
    try:
        return prune(_ANYTHING(data), type(request))
    except UNREADABLE:
        return []  # An unknown field may hold what can be skipped but not read.


def _refusal(error: Exception, data: bytes) -> RefusedError:
    if not isinstance(error, msgspec.ValidationError):
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
        return RefusedError(ErrorCode.MALFORMED, f"the message is not JSON or MessagePack: {cause}")
    try:
        envelope = _ENVELOPE(data)
    except UNREADABLE:
        cause = "a message is one object, with its type as a string"
        return RefusedError(ErrorCode.MALFORMED, cause, "type")
    if envelope.type in _TYPES:
        refusal = _validation_refusal(str(error), data if envelope.type == "changes" else b"")
    else:
        cause = f"there is no message {envelope.type[:40]!r}. {suggest(envelope.type, _TYPES)}"
        refusal = RefusedError(ErrorCode.UNKNOWN_TYPE, cause, "type")
    with suppress(*UNREADABLE):
        refusal.id = _NUMBERED(data).id
    return refusal


def _validation_refusal(text: str, changes: bytes) -> RefusedError:
    place = _PLACE.search(text)
    cause, field = (text[: place.start()], place[2]) if place else (text, "")
    if missing := _MISSING.fullmatch(cause):
        return RefusedError(ErrorCode.INVALID, "is required", f"{field}.{missing[1]}".lstrip("."))
    code = ErrorCode.LIMIT if "of length <=" in cause else ErrorCode.INVALID
    return RefusedError(
        code, cause[:1].lower() + cause[1:].replace("`", "") + _whose(field, changes), field
    )


def _whose(field: str, changes: bytes) -> str:
    """An index among changes means nothing to a game whose client found them, but an id does."""
    if changes and (entry := _ENTRY.match(field)):
        with suppress(*UNREADABLE, LookupError):
            changed = _ANYTHING(changes)[entry[1]][int(entry[2])]
            if type(id := changed["hero" if entry[1] == "players" else "id"]) is int:
                return f" (unit {id})"
    return ""
