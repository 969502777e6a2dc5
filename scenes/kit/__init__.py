"""What every screen is built from. The kit knows no game."""
