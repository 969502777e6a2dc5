"""What the Jalape-NO! table says."""

BLURB = "Duck the tricks, and pass the hot peppers on."
CREDIT = "A game by Wolfgang Kramer and Michael Kiesling, published by 25th Century Games."

DISHES = {"R": "Salsa", "Y": "Corn", "G": "Avocado", "B": "Taco", "P": "Onion", "O": "Nacho"}
PEPPERS = {"R": "Diablo", "Y": "Siesta", "G": "Jalapeño", "B": "Chilly", "P": "Diva", "O": "Bomba"}
DISH_RULE = "Costs 1 point if it ends the round in the pile or hand of the {colour} pepper’s owner."
PEPPER_RULE = (
    "Costs its owner {points} points, and 1 more for each {colour} card they have. "
    "Play it into a trick to pass it on."
)
TAKEN = "{colour} cards taken"
TAKEN_HARMLESS = "{ranks}.\nThey cost nothing without the {colour} pepper."
TAKEN_COSTLY = "{ranks}.\nWith the {colour} pepper, each costs 1 point."

HEADING = "Round {round} of {rounds}, trick {trick}"
LED = "{colour} trick"
HIGHEST = "Highest"
LAST_TRICK = "This trick ends the round!"
MAYBE_LAST_TRICK = "This trick may end the round."
NO_PEPPERS = "No peppers"
NO_CARDS = "No cards"
THIS_ROUND = "Bad points"
TOTAL = "Total"
COST = "{points:+}"
GOAL = "Fewest points win!"
IN_HAND = "Cards in hand: {cards}"
IN_HAND_COSTLY = "Cards in hand: {cards}\nBad points among them: {points}"

SUMMARY_TITLE = "Round {round} of {rounds} is over"
FEWEST = "Fewest points: {names}."
LEFTOVERS = "Left in hand"
BURNS = "{points} per pepper + 1 per card of its colour"
BURN = "{pepper} + {cards}"
UNBURNT = "No peppers, no points!"
ROUND = "Round {round}"
VERDICT = "The lowest total wins."
