"""The sentences of the screens and commands, apart from the logic that shows them."""
