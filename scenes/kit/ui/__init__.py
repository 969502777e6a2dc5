"""Input, controls, the keyboard focus, and the scene that holds them."""
