"""What the Jungle Brunch table says."""

BLURB = "Send your animals to lunch, without becoming it."
CREDIT = "A game by Luca Bellini and Luca Borsa, published by Giochi Uniti."
OUR_VALUES = "The strengths and points on the cards are our own."
STARTER_QUESTION = "Who had breakfast earliest?"
