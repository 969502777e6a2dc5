"""The scoreboard and its sheets."""
