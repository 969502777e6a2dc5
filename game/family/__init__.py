"""The people who play, and what their games add up to."""
