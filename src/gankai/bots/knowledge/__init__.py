"""What a team knows, in bot units and with nothing left unknown, and the formulas on it."""
