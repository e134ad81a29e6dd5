"""The file's outer form: a signature, a version, and then deflated blocks with checksums."""

import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from gankai.errors import InputError, Problem
from gankai.replay import limits
from gankai.replay.varints import FileLocation

VERSION = 2
SIGNATURE = b"\x89GANKAI\n"
PREAMBLE = SIGNATURE + struct.pack("<I", VERSION)

HEADER = b"HEAD"
TREE = b"TREE"
FRAMES = b"FRAM"
REASONS = b"WHYS"
SUMMARY = b"SUMM"
FOOTER = b"FOOT"

_BLOCK_HEADER = struct.Struct("<4sII")
"""A block's tag, size and checksum. Its own checksum follows, which tells a damaged size from a
file that was cut short."""
_CHECKSUM = struct.Struct("<I")
_COMPRESSION_LEVEL = 5

_Document = TypeVar("_Document")


def block(tag: bytes, content: bytes) -> bytes:
    """A block as it is stored: its header, and its content deflated."""
    body = zlib.compress(content, _COMPRESSION_LEVEL)
    if max(len(content), len(body)) > limits.BLOCK_BYTES:
        cause = f"a replay cannot hold a {tag.decode()} block of {len(content):,} bytes"
        raise InputError(Problem(cause, f"Keep it under {limits.BLOCK_BYTES:,}."))
    label = _BLOCK_HEADER.pack(tag, len(body), zlib.crc32(body))
    return label + _CHECKSUM.pack(zlib.crc32(label)) + body


def json_block(tag: bytes, document: object) -> bytes:
    """A block whose content is JSON."""
    return block(tag, to_json(document))


def to_json(document: object) -> bytes:
    """The document as JSON, in which unknown and infinite numbers become null."""
    try:
        return msgspec.json.encode(document)
    except UnicodeEncodeError:
        # A name from a command line or a file system may hold bytes that are not text.
        return msgspec.json.encode(_as_text(msgspec.to_builtins(document)))


def _as_text(value: object) -> object:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, dict):
        return {_as_text(key): _as_text(entry) for key, entry in value.items()}
    return [_as_text(entry) for entry in value] if isinstance(value, list | tuple) else value


@dataclass(frozen=True)
class Block:
    """A block that was read and passed its checksum. Its `body` is still deflated."""

    tag: bytes
    body: memoryview
    location: FileLocation

    def inflate(self) -> bytes:
        """The decompressed body. Raises InputError if it is damaged or too large."""
        inflater = zlib.decompressobj()
        try:
            content = inflater.decompress(self.body, limits.BLOCK_BYTES + 1)
        except zlib.error:
            raise self.location.damaged("it does not inflate") from None
        if len(content) > limits.BLOCK_BYTES:
            raise self.location.damaged(
                f"it inflates past the limit of {limits.BLOCK_BYTES:,} bytes"
            )
        if not inflater.eof or inflater.unused_data:
            raise self.location.damaged("its deflated data is not as long as it says")
        return content


def parse(content: bytes, kind: type[_Document], location: FileLocation) -> _Document:
    """A block's JSON as `kind`. Raises InputError."""
    try:
        return msgspec.json.decode(content, type=kind)
    except (ValueError, RecursionError) as error:
        raise location.damaged(ascii(str(error)[:200])[1:-1]) from None


def check_preamble(data: bytes, file: str) -> None:
    """Raises InputError unless the data starts as a replay of a version that can be read."""
    if not data or not data.startswith(SIGNATURE[: len(data)]):
        cause = "is not a gankai replay" if data else "is empty"
        raise InputError(Problem(cause, "Name a file that `gankai play --replay` wrote.", file))
    if len(data) < len(PREAMBLE):
        return
    version = int.from_bytes(data[len(SIGNATURE) : len(PREAMBLE)], "little")
    if version > VERSION:
        cause = f"is a replay of version {version}, and this gankai reads up to version {VERSION}"
        raise InputError(Problem(cause, "Upgrade gankai.", file))
    if version < 1:
        raise FileLocation(file, f"byte {len(SIGNATURE)}").damaged("there is no version 0")


def read_blocks(data: bytes, file: str) -> Iterator[Block]:
    """Every whole block, checked. A file that was cut short just ends early."""
    check_preamble(data, file)
    view = memoryview(data)
    at = len(PREAMBLE)
    for _ in range(limits.BLOCKS):
        start = at + _BLOCK_HEADER.size + _CHECKSUM.size
        if start > len(data):
            return
        location = FileLocation(file, f"block at byte {at:,}")
        tag, size, checksum = _BLOCK_HEADER.unpack_from(data, at)
        if (zlib.crc32(view[at : at + _BLOCK_HEADER.size]),) != _CHECKSUM.unpack_from(
            data, start - 4
        ):
            # After a power cut, a file can end in zeros where its last writes should be.
            if data.count(0, at) == len(data) - at:
                return
            raise location.damaged("its label does not match its checksum")
        if size > limits.BLOCK_BYTES:
            raise location.damaged(f"it is larger than the limit of {limits.BLOCK_BYTES:,} bytes")
        at = start + size
        if at > len(data):
            return
        if zlib.crc32(view[start:at]) != checksum:
            raise location.damaged("it does not match its checksum")
        if tag == FOOTER and at < len(data):
            raise FileLocation(file, f"byte {at:,}").damaged("more follows the end of the match")
        yield Block(tag, view[start:at], location)
    raise FileLocation(file, f"byte {at:,}").damaged(
        f"it reaches the limit of {limits.BLOCKS:,} blocks"
    )
