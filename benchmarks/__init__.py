"""Measurements that are too slow, or too noisy, for CI. `python -m benchmarks` prints them."""
