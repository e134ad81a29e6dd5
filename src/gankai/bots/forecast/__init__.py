"""Estimates of what would happen: damage, trades, fights and sieges."""
