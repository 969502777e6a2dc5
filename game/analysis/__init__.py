"""Looking back on records: replay, timeline, review and the rolls of the die."""
