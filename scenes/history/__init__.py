"""Looking back on finished games: the history, playback, the review and the statistics."""
