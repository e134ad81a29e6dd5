"""Writes every generated file: `make reference`. `contract.py` declares the records."""
