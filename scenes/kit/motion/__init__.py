"""Pieces that move, the scripts that move them, and all timings."""
