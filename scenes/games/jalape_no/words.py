"""What the Jalape-NO! table says."""

from game.text import counted, text

LENGTH = text("Length of the game")
LENGTH_EXPLAINED = text("After this many rounds, the fewest points win.")
LENGTH_AMOUNT = counted("{count} round", "{count} rounds")
BLURB = text("Dodge the tricks, and pass the hot peppers on.")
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
DISH_RULE = text("Costs you 1 point if you end the round with it and the {pepper}.")
PEPPER_RULE = counted(
    "Costs its owner {count} point, and 1 more for each card of its colour that they have. "
    "Play it into a trick to pass it on.",
    "Costs its owner {count} points, and 1 more for each card of its colour that they have. "
    "Play it into a trick to pass it on.",
)
PILE = text("Cards taken", context="in tricks")
TAKEN = {
    "R": counted("{count} red card", "{count} red cards"),
    "Y": counted("{count} yellow card", "{count} yellow cards"),
    "G": counted("{count} green card", "{count} green cards"),
    "B": counted("{count} blue card", "{count} blue cards"),
    "P": counted("{count} purple card", "{count} purple cards"),
    "O": counted("{count} orange card", "{count} orange cards"),
}
PILE_HOLDS = text("{name} has taken {cards}.")
BILL = text("Points this round")
BILL_RULE = counted(
    "If the round ended now, {name} would get {count} point from the cards that you can see.",
    "If the round ended now, {name} would get {count} points from the cards that you can see.",
)
THIS_ROUND = text("{points:+} this round")
WITH_HAND = text("{points:+} with your hand", context="points, counting the cards in the hand")

HEADING = text("Round {round} of {rounds}, trick {trick}")
FINAL_HEADING = text("Dinner is over")
LED = {
    "R": text("Red trick\nCards go up to {top}"),
    "Y": text("Yellow trick\nCards go up to {top}"),
    "G": text("Green trick\nCards go up to {top}"),
    "B": text("Blue trick\nCards go up to {top}"),
    "P": text("Purple trick\nCards go up to {top}"),
    "O": text("Orange trick\nCards go up to {top}"),
}
NOT_LED = text("New trick\nCards go up to {top}")
TRICK_COSTS = counted(
    "Taking it costs {count} point for {name}", "Taking it costs {count} points for {name}"
)
TRICK_IS_FREE = text("Taking it costs {name} nothing")
IS_HIGHEST = text("is highest", context="under the name on the highest card of a trick")
TAKES_IT = text("takes it", context="under the name on the highest card of a trick")
LAST_TRICK = text("This trick ends the round!")
MAYBE_LAST_TRICK = text("This trick may end the round.")
TOTAL = text("Total", context="column of a score sheet")
GOAL = text("Fewest points win!")
RED_POINTS = text("Red tags are added after the round.")
OWNER = text("{name}’s cards")

LEFT = text("Cards left", context="not yet played")
GONE_KEY = text(
    "A face shows who took or played that card, or has that pepper. Bright cards are in a hand."
)
SHEET = text("Scores", context="button")
SHEET_KEY = text("Points on a red tag can still change. The lowest total wins.")

WHO_IS_COOLEST = text("Who has kept the coolest head?")
COOLEST = counted("The coolest head in the cantina!", "The coolest heads in the cantina!")
CLEAN_ROUNDS = counted(
    "{name} got through {count} round without a point.",
    "{name} got through {count} rounds without a point.",
)
MOUTHFUL = counted(
    "{name} took {count} pepper in one trick.", "{name} took {count} peppers in one trick."
)
PASSED_ON = counted("{name} passed {count} pepper on.", "{name} passed {count} peppers on.")
BRAVE = counted(
    "{name} bravely swallowed {count} pepper.",
    "{name} bravely swallowed {count} peppers.",
)
DODGED = counted("{name} dodged {count} trick.", "{name} dodged {count} tricks.")
BEST_ROUND = counted(
    "{name} kept cool in round {round}, with {count} point.",
    "{name} kept cool in round {round}, with {count} points.",
)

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

PHONE_TRICK = text("This trick", context="the cards that are being played")
PHONE_PEPPERS = text("Your peppers")
PHONE_OTHERS = text("The others’ peppers")

PEPPERS_OF = text("{name}’s peppers")
IN_FRONT_OF = text("in front of {name}", context="spoken: where a pepper lies")
HIGHEST_SO_FAR = text("{name}’s card is the highest so far.")
STILL_TO_PLAY = text("Still to play", context="before a list of players")
