"""The trails, the deal of the day and the badges, all worked out from the history."""
