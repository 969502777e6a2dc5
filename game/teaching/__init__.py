"""The lessons and the rulebooks."""
