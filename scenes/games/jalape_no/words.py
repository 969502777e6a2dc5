"""What the Jalape-NO! table says."""

from game.text import counted, text

LENGTH = text("Length of the game")
LENGTH_EXPLAINED = text("The fewest bad points after this many rounds wins.")
LENGTH_AMOUNT = counted("{count} round", "{count} rounds")
BLURB = text("Duck the tricks, and pass the hot peppers on.")
CREDIT = text("A game by Wolfgang Kramer and Michael Kiesling, published by 25th Century Games.")

DISHES = {
    "R": text("Salsa", context="name on a card"),
    "Y": text("Corn", context="name on a card"),
    "G": text("Avocado", context="name on a card"),
    "B": text("Taco", context="name on a card"),
    "P": text("Onion", context="name on a card"),
    "O": text("Nacho", context="name on a card"),
}
PEPPERS = {
    "R": text("Diablo", context="name on a card"),
    "Y": text("Siesta", context="name on a card"),
    "G": text("Jalapeño", context="name on a card"),
    "B": text("Chilly", context="name on a card"),
    "P": text("Diva", context="name on a card"),
    "O": text("Bomba", context="name on a card"),
}
DISH_RULE = text(
    "Costs 1 point if it ends the round in the pile or hand of whoever has the {pepper}."
)
PEPPER_RULE = counted(
    "Costs its owner {count} point, and 1 more for each card of its colour that they have. "
    "Play it into a trick to pass it on.",
    "Costs its owner {count} points, and 1 more for each card of its colour that they have. "
    "Play it into a trick to pass it on.",
)
TAKEN = {
    "R": text("Red cards taken"),
    "Y": text("Yellow cards taken"),
    "G": text("Green cards taken"),
    "B": text("Blue cards taken"),
    "P": text("Purple cards taken"),
    "O": text("Orange cards taken"),
}
TAKEN_HARMLESS = text("{ranks}.\nThey cost nothing without the {pepper}.")
TAKEN_COSTLY = text("{ranks}.\nWith the {pepper}, each costs 1 point.")

HEADING = text("Round {round} of {rounds}, trick {trick}")
LED = {
    "R": text("Red trick"),
    "Y": text("Yellow trick"),
    "G": text("Green trick"),
    "B": text("Blue trick"),
    "P": text("Purple trick"),
    "O": text("Orange trick"),
}
HIGHEST = text("Highest", context="the card that is taking the trick")
LAST_TRICK = text("This trick ends the round!")
MAYBE_LAST_TRICK = text("This trick may end the round.")
NO_PEPPERS = text("No peppers")
NO_CARDS = text("No cards")
THIS_ROUND = text("Bad points")
TOTAL = text("Total", context="column of a score sheet")
COST = "{points:+}"
GOAL = text("Fewest points win!")
IN_HAND = text("Cards in hand: {cards}")
IN_HAND_COSTLY = text("Cards in hand: {cards}\nBad points among them: {points}")

SUMMARY_TITLE = text("Round {round} of {rounds} is over")
FEWEST = text("Fewest points: {names}.")
LEFTOVERS = text("Left in hand", context="column of a score sheet")
BURNS = counted(
    "{count} per pepper + 1 per card of its colour",
    "{count} per pepper + 1 per card of its colour",
    context="points",
)
BURN = "{pepper} + {cards}"
UNBURNT = text("No peppers, no points!")
ROUND = text("Round {round}", context="column of a score sheet")
VERDICT = text("The lowest total wins.")
