"""Reads the app aloud. It listens to the scenes from outside, and is imported only when wanted."""
