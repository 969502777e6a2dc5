"""What is said about Awimbawé."""
