"""The sentences that players read, apart from the logic that chooses among them."""
