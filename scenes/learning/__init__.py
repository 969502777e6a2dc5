"""The illustrated rules, and the lessons."""
