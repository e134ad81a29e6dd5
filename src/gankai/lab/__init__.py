"""Experiments on the bots: duels, ladders, audits, tuning, situations and benchmarks."""
