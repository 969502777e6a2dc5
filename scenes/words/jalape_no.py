"""What the Jalape-NO! table says."""

BLURB = "Duck the tricks, and pass the hot peppers on."
CREDIT = "A game by Wolfgang Kramer and Michael Kiesling, published by 25th Century Games."
