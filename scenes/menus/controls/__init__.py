"""The tab of the settings on which keys and buttons are changed."""
