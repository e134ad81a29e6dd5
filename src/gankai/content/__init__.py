"""The built-in heroes, items, rules and maps, and the packs of files that change them."""

from gankai.content.catalogue import Content, load_content

__all__ = ["Content", "load_content"]
