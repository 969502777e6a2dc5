"""The ways to the screen reader or the voice of each system."""
