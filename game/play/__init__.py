"""A game being played: its record, its seats, and the runner that takes turns."""
