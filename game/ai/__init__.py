"""Computer players. They are handed a view, and nothing else."""
