"""Measures speed, playing strength and the accuracy of reviews."""
