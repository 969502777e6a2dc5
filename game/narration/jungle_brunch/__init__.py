"""What is said about Jungle Brunch."""
