"""Hero AI for MOBA games."""
