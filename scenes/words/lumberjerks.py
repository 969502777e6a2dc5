"""What the LumberJerks table says."""

BLURB = "Fell your tree first, and be a jerk about it."
CREDIT = "A game by Alexander Delfino and Austin Mace, published by Howling Hog Games."
OUR_CARDS = "Most Jerk and Wildlife cards are our own design."
STARTER_QUESTION = "Who is wearing most plaid?"
HIPPIES = "Play with hippies"
