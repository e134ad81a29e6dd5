"""Hero AI for MOBA games."""

__version__ = "0.1.0"
