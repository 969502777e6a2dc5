"""What the LumberJerks table says."""

from game.text import text

BLURB = "Fell your tree first, and be a jerk about it."
CREDIT = "A game by Alexander Delfino and Austin Mace, published by Howling Hog Games."
OUR_CARDS = "Most Jerk and Wildlife cards are our own design."
STARTER_QUESTION = "Who is wearing the most plaid?"
HIPPIES = "Play with hippies"

ASK_SETTING = "When to ask for my Jerk card"
ASK_CHOICES = {"matters": "Only when it matters", "always": "Always"}
BEAT_SETTING = "Time to call “Jerk!” among friends"
BEAT_CHOICES = {"short": "A short moment", "waits": "As long as we like"}

CAPTIONS = {
    "again": "Roll once more",
    "grow": "Regrow 1 card",
    "hippy": "Regrow 1 extra",
    "super-axe": "+2 on your rolls",
    "rubber-axe": "Their rolls fail",
    "butterfingers": "Redo any roll",
    "back-at-ya": "Send a card back",
    "fertilizer": "Regrow 2 cards",
    "rain-dance": "Rivals regrow 1",
    "stampede": "Pass on wildlife",
    "sticky-fingers": "Steal a card",
    "chainsaw": "Chop 1 for free",
    "repellent": "Pass on a hippy",
}
WILDLIFE_CAPTION = "−{penalty} on their rolls"
RULES = {
    "again": "Roll to chop once more. That ends your turn.",
    "grow": "A rival turns their highest chopped card back.",
    "hippy": "Each time its tree grows, it grows by one more card. "
    "When its host rolls a 6, it moves to another tree.",
    "super-axe": "In your turn: add 2 to your rolls for the rest of the turn.",
    "rubber-axe": "Before a rival’s roll: their rolls fail for the rest of the turn.",
    "butterfingers": "Right after any roll, also your own: the die is rolled again.",
    "back-at-ya": "When Grow or Wildlife is played on you: it lands on whoever played it.",
    "fertilizer": "A rival turns two chopped cards back.",
    "rain-dance": "Every rival turns one chopped card back.",
    "stampede": "All the wildlife at your tree moves to a rival’s tree.",
    "sticky-fingers": "Take a card, unseen, from a rival’s hand.",
    "chainsaw": "Chop one card without a roll, but never the last one.",
    "repellent": "The hippy at your tree moves to a tree that has none.",
}
WILDLIFE_RULE = (
    "Takes {penalty} off every roll at its tree, until a chop hits or a turn is skipped."
)
FREE_JERK_RULE = "In your turn, or before a rival’s roll: {rule}"
JERK_NAME = "{name} (Jerk card)"
MINUS = "−{amount}"
PLUS = "+{amount}"

HEADING = "First to chop {tree} cards wins"
SCORE = "{chopped}/{tree}"
RESULT = "{chopped} of {tree} chopped"
DECK = "Deck: {cards}"
DISCARDS = "Played: {cards}"
NEXT_ROLL = {
    "SOME": text("The roll needs {needs} or more: {chance}"),
    "SIX": text("The roll needs a 6: {chance}"),
    "SURE": text("The roll cannot miss"),
    "NONE": text("The roll cannot hit"),
}
ANOTHER_ROLL = {
    "SOME": text("Chop Again needs {needs} or more: {chance}"),
    "SIX": text("Chop Again needs a 6: {chance}"),
    "SURE": text("Chop Again cannot miss"),
    "NONE": text("Chop Again cannot hit"),
}
SUMS = ("{sum}: miss", "{sum}: hit!", "{sum}: critical chop!")
BOUNCED = "{die}, but the Rubber Axe bounces off"
ROLL_OFF = "The highest roll starts."
ROLLS_OFF = "{name} rolls for the start."
WORTH = ("miss", "hit", "×2")

CHOP = "Chop!"
CHOP_NOTE = "Throw the die, or press Space."
CHOP_HINDERED = "Wildlife takes {penalty} off the roll."
SKIP = "Skip"
SKIP_NOTE = "Wildlife leaves; the turn ends."
PASS = "Pass"
PASS_NOTES = {
    "ROLL": "Let the die roll. (P)",
    "ROLLED": "Let the roll stand. (P)",
    "AIMED": "Let the card land. (P)",
    "CARD": "End the turn. (P)",
}
JERK = "Jerk!"
JERK_KEY = "Key {key}"
CALLED_NOTE = "Called"
ASK_ME = "Stop for my Jerk card (J)"
WAIT_FOR_US = "Wait for us at every roll"
WASTED = {
    "super-axe": "No roll is left that the Super Axe could help.",
    "again": "That roll could not hit.",
    "grow": "That tree is still whole, so nothing would grow.",
}

CALLED = "{name}, play a Jerk card, or pass."
CALLED_LATER = "{name}, play a Jerk card, or pass. Earlier seats may still call first."
WAITS = {
    "ROLL": "{name} is about to roll. Call “Jerk!” now, or carry on.",
    "ROLLED": "{name} rolled {die}. Call “Jerk!” now, or carry on.",
    "AIMED": "{target}, a card is flying at your tree! Call “Jerk!” now, or carry on.",
}
COULD_WIN = "This roll could win the game! {prompt}"
WINS = "This roll wins the game! {prompt}"

MISS = "Miss!"
BOING = "Boing!"
CRITICAL = "Critical chop!"
TIMBER = "Timber!"
SKIPPED = "Skip"
STARTS = "Starts!"
