"""Measurements for docs/figures.md. Run one with `python -m tools.benchmarks.NAME`."""
