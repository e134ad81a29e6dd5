"""The built-in heroes, items, rules and maps, and the packs of files that change them."""

from gankai.content.catalogue import Content, load_content
from gankai.content.layout import classify

__all__ = ["Content", "classify", "load_content"]
