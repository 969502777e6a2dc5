"""The picture of a table at which people and characters are seated."""
