"""What the computer knows about Jungle Brunch."""
