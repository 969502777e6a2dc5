"""What the LumberJerks table says."""

from game.text import counted, text

BLURB = text("Chop your tree down first, and be a jerk about it.")
CREDIT = text(
    "A game by Alexander Delfino, Austin Mace and Dave Collinson, published by Howling Hog Games."
)
OUR_CARDS = text("Most Jerk and Wildlife cards are our own design.")
STARTER_QUESTION = text("Who is wearing the most plaid?")
HIPPIES = text("Play with hippies")
HIPPIES_EXPLAINED = text("A hippy makes your tree grow back faster. Roll a 6 to shoo it away.")

ASK_SETTING = text("When to ask for my Jerk card")
ASK_CHOICES = {
    "matters": text("Only when it matters", context="when to ask"),
    "always": text("Always", context="when to ask"),
}
WAIT_SETTING = text("Time to call “Jerk!” among friends")
WAIT_CHOICES = {"short": text("A short moment"), "waits": text("As long as we like")}

CAPTIONS = {
    "again": text("Roll once more", context="caption on a card"),
    "grow": text("They lose 1 chop", context="caption on a card"),
    "hippy": text("They lose 1 more", context="caption on a card"),
    "super-axe": text("+2 on your rolls", context="caption on a card"),
    "rubber-axe": text("Their rolls fail", context="caption on a card"),
    "butterfingers": text("Redo any roll", context="caption on a card"),
    "back-at-ya": text("Send a card back", context="caption on a card"),
    "fertilizer": text("They lose 2 chops", context="caption on a card"),
    "rain-dance": text("Rivals lose 1 chop", context="caption on a card"),
    "stampede": text("Pass on wildlife", context="caption on a card"),
    "sticky-fingers": text("Steal a card", context="caption on a card"),
    "chainsaw": text("Chop 1 for free", context="caption on a card"),
    "repellent": text("Pass on a hippy", context="caption on a card"),
}
WILDLIFE_CAPTION = text("−{penalty} on their rolls", context="caption on a card")
RULES = {
    "again": text("Roll to chop once more. That ends your turn."),
    "grow": text("One card of a rival’s tree grows back, so they must chop it again."),
    "hippy": text(
        "When its tree grows back, one more card grows. "
        "When that player rolls a 6, it moves to another tree."
    ),
    "super-axe": text("In your turn: add 2 to your rolls for the rest of the turn."),
    "rubber-axe": text("Before a rival’s roll: their rolls fail for the rest of the turn."),
    "butterfingers": text("Right after any roll, even your own: the die is rolled again."),
    "back-at-ya": text("When Grow or Wildlife is played on you: it lands on whoever played it."),
    "fertilizer": text("Two cards of a rival’s tree grow back."),
    "rain-dance": text("One card of every rival’s tree grows back."),
    "stampede": text("All the wildlife at your tree moves to a rival’s tree."),
    "sticky-fingers": text("Take a card from a rival’s hand, without looking."),
    "chainsaw": text("Chop one card without a roll, but never the last one."),
    "repellent": text("The hippy at your tree moves to a tree that has none."),
}
WILDLIFE_RULE = text(
    "Takes {penalty} off every roll at its tree, until a chop hits or a turn is skipped."
)
FREE_JERK_RULE = text("In your turn, or before a rival’s roll: {rule}")
BOX_WILDLIFE = text("Wildlife", context="group of cards")
BOX_WILDLIFE_NOTE = counted(
    "The box has {boxed} wildlife cards. Here you have {count} card.",
    "The box has {boxed} wildlife cards. Here you have {count} cards.",
)
BOX_JERKS = text("Jerk cards")
BOX_JERKS_NOTE = text("We made most of these up. Leave out any that you do not want.")
BOX_PENALTY = text("Off each roll", context="number on a card")
BOX_COUNT = text("How many", context="copies of a card")
BOX_IN = text("In the deck")
LEFT_OUT = text("Left out", context="across a card")
JERK_NAME = text("{name} (Jerk card)")

HEADING = counted("First to chop {count} card wins", "First to chop {count} cards wins")
RESULT = counted(
    "{count} of {tree} chopped", "{count} of {tree} chopped", context="cards of a tree"
)
DECK = text("Deck: {cards}", context="pile of cards")
DISCARDS = text("Played: {cards}", context="pile of cards")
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
SUMS = (text("{sum}: miss"), text("{sum}: hit!"), text("{sum}: critical chop!"))
BOUNCED = text("{die}, but the Rubber Axe bounces off")
ROLL_OFF = text("The highest roll starts.")
ROLLS_OFF = text("{name} rolls for the start.")
WORTH = (
    text("miss", context="what a face of the die would do"),
    text("hit", context="what a face of the die would do"),
    text("×2", context="what a face of the die would do"),
)

CHOP = text("Chop!", context="button")
CHOP_NOTE = text("Roll the die.")
CHOP_HINDERED = text("Wildlife takes {penalty} off the roll.")
SKIP = text("Skip", context="button")
SKIP_NOTE = text("Wildlife leaves; the turn ends.")
PASS = text("Pass", context="button")
PASS_NOTES = {
    "ROLL": text("Let the die roll."),
    "ROLLED": text("Keep this roll."),
    "AIMED": text("Let the card land."),
    "CARD": text("End the turn."),
}
JERK = text("Jerk!", context="the call for a Jerk card")
JERK_KEY = text("Key {key}", context="on the keyboard")
CALLED_NOTE = text("Called", context="has called “Jerk!”")
ASK_ME = text("Stop for my Jerk card")
WAIT_FOR_US = text("Wait for us at every roll")
WASTED = {
    "super-axe": text("No roll is left that the Super Axe could help."),
    "again": text("That roll could not hit."),
    "grow": text("That tree is still whole, so nothing would grow."),
}

CALLED = text("{name}, play a Jerk card, or pass.")
CALLED_LATER = text("{name}, play a Jerk card, or pass. Players before you may still call first.")
NOTHING_FITS = text("{name}, none of your cards fits now, so pass.")
HOW_TO_CALL = text("The others may press “Jerk!” to play a Jerk card.")
WAITS = {
    "ROLL": text("{name} is about to roll. Call “Jerk!” now, or carry on."),
    "ROLLED": text("{name} rolled {die}. Call “Jerk!” now, or carry on."),
    "AIMED": text("{target}, a card is flying at your tree! Call “Jerk!” now, or carry on."),
}
COULD_WIN = text("This roll could win the game!")
WINS = text("This roll wins the game!")

BIGGEST = text("The biggest LumberJerk!")
CAME_BACK = counted(
    "{name} was {count} card behind, and still won.",
    "{name} was {count} cards behind, and still won.",
)
NEVER_MISSED = counted(
    "{name} swung {count} time, and never missed.", "{name} swung {count} times, and never missed."
)
CRITICALS = counted("{name} made {count} critical chop.", "{name} made {count} critical chops.")
SWINGS = counted(
    "{name} chopped the tree down in {count} swing.",
    "{name} chopped the tree down in {count} swings.",
)
JERK_CARDS = counted("{name} played {count} Jerk card.", "{name} played {count} Jerk cards.")
ANIMALS_SENT = counted(
    "{name} sent {count} animal up other people’s trees.",
    "{name} sent {count} animals up other people’s trees.",
)
CAME_CLOSE = counted(
    "{name} came within {count} card of winning. So close!",
    "{name} came within {count} cards of winning. So close!",
)
ANIMALS_HOSTED = counted(
    "{name} gave {count} animal a lovely home.",
    "{name} gave {count} animals a lovely home.",
)
KEPT_SWINGING = counted(
    "{name} swung the axe {count} time, and never gave up.",
    "{name} swung the axe {count} times, and never gave up.",
)

MISS = text("Miss!", context="shout over a tree")
BOING = text("Boing!", context="shout over a tree")
CRITICAL = text("Critical chop!", context="shout over a tree")
TIMBER = text("Timber!", context="shout over a tree")
SKIPPED = text("Skip", context="shout over a tree")
STARTS = text("Starts!", context="shout over a tree")

PHONE_TREES = text("The trees")
PHONE_TREE = text("{name}’s tree")
PHONE_CHOPPED = text("{chopped} of {tree} chopped")
PHONE_AIMED = text("On its way to {name}’s tree")
PHONE_WHOSE_TREE = text("Now tap a tree.")
PHONE_THROW = text("Flick the die, or tap it.")

AT_TREE = text("at {name}’s tree", context="spoken: where an animal sits")
TURN_OF = text("It is {name}’s turn.")
IN_PLAY = text("In play", context="before a list of cards that are having an effect")
DIE_SHOWS = text("The die shows {die}.")
LAST_PLAYED = text("Played last", context="before a list of cards")
