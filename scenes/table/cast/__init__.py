"""Whoever sits at a table: their looks, their moods and what they say."""
