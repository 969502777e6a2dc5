"""Looking back on finished games: the history, playback and the review."""
