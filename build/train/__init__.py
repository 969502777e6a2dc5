"""Fits the numbers that the computer players use."""
