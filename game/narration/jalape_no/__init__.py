"""What is said about Jalape-NO."""
