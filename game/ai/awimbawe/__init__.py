"""What the computer knows about Awimbawé."""
