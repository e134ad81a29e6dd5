"""Experiments: duels and benchmarks."""
