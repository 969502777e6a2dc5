"""A folder for each game: its faces, layout, motion and offers."""
