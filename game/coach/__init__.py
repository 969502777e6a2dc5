"""Says why one step is better than another, from the view of the seat that takes it."""
