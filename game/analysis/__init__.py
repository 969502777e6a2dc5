"""Looking back on records: replay, timeline, review and statistics."""
