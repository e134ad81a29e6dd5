"""The one reader of the TOML files that users write: read, merge, then convert to Structs."""

from gankai.documents.conversion import convert
from gankai.documents.document import Document, merge
from gankai.documents.names import fold
from gankai.documents.toml import read_toml

__all__ = ["Document", "convert", "fold", "merge", "read_toml"]
