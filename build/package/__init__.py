"""Makes the executables, and tries them as a player would."""
