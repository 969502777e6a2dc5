"""Makes the sounds, the rules pages and the pictures."""
