"""Inputs and judges for graphs, and for searches on them."""
