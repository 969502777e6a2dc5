"""The dialog in which a family sets its own rules for a game."""
