"""A die in three dimensions: its `solid`, its `look`, its `flight`, and the `toy` on a table."""
