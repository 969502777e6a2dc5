"""The trails, the calendar of daily deals, the badges, and what follows a set table."""
