"""Saves, history and settings, in the user's data folder."""
