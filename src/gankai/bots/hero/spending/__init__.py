"""Purchases and skill points, chosen by what each adds to the hero's forecast fights and farm."""
