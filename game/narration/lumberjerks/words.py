"""The sentences of LumberJerks."""

from game.text import text

CARDS = {
    "again": text("Chop Again", context="card"),
    "grow": text("Grow", context="card"),
    "squirrel": text("Squirrel", context="card"),
    "owl": text("Owl", context="card"),
    "fox": text("Fox", context="card"),
    "bear": text("Bear", context="card"),
    "hippy": text("Hippy", context="card"),
    "super-axe": text("Super Axe", context="card"),
    "rubber-axe": text("Rubber Axe", context="card"),
    "butterfingers": text("Butterfingers", context="card"),
    "back-at-ya": text("Back at Ya", context="card"),
    "fertilizer": text("Fertilizer", context="card"),
    "rain-dance": text("Rain Dance", context="card"),
    "stampede": text("Stampede", context="card"),
    "sticky-fingers": text("Sticky Fingers", context="card"),
    "chainsaw": text("Chainsaw", context="card"),
    "repellent": text("Repellent", context="card"),
}
ANIMALS = {
    "squirrel": text("squirrel", context="animal"),
    "owl": text("owl", context="animal"),
    "fox": text("fox", context="animal"),
    "bear": text("bear", context="animal"),
    "hippy": text("hippy", context="animal"),
}
WILDLIFE = text("wildlife", context="animal")

SUM_WITH_AXE = text("{die} + {bonus} axe = {result}")
SUM_WITH_WILDLIFE = text("{die} − {penalty} {wildlife} = {result}")
SUM_WITH_BOTH = text("{die} + {bonus} axe − {penalty} {wildlife} = {result}")

DEALT = text("Everyone is dealt two cards.")
SKIPS = text("{name} skips the turn to be rid of the wildlife.")
MUST_SKIP = text("{name} must skip: with wildlife at −{penalty}, even a 6 would miss.")
CHOPS = {
    "SOME": text("{name} swings, and needs {needs} or more: {chance}."),
    "SIX": text("{name} swings, and needs a 6: {chance}."),
    "SURE": text("{name} swings, and cannot miss."),
    "NONE": text("{name} swings, and cannot hit."),
}
SETTLED = {
    "MISS": text("{name} rolls {sum}: a miss."),
    "BOUNCED": text("{name} rolls {die}, but the Rubber Axe bounces off."),
    "HIT": text("{name} rolls {sum}: a hit!"),
    "CRITICAL": text("{name} rolls {sum}: a critical chop, worth two cards!"),
}
CHOPPED = text("{name} has chopped {after} of {tree}.")
TIMBER = text("Timber! {name}’s tree comes down.")
GROWS = text("{name}’s tree grows back from {before} chopped to {after}.")
GROWS_WITH_HIPPY = text("With the hippy’s help, {name}’s tree grows back from {before} to {after}.")
UNTOUCHED = text("{name}’s tree is still whole, so nothing grows.")
WILDLIFE_LEFT = text("The wildlife leaves {name}’s tree.")
DREW = text("{name} draws {card}.")
DREW_UNSEEN = text("{name} draws a card.")
SHUFFLED = text("The discards are shuffled into a new deck.")
PLAYED = {
    "super-axe": text("{name} plays the Super Axe: +2 on every roll of this turn."),
    "rubber-axe": text("{name} plays the Rubber Axe: every roll of this turn fails."),
    "butterfingers": text("{name} plays Butterfingers: the die is rolled again."),
    "back-at-ya": text("{name} plays Back at Ya: the card turns round!"),
    "rain-dance": text("{name} plays Rain Dance: every other tree grows."),
    "chainsaw": text("{name} plays the Chainsaw, and cuts without a roll."),
}
PLAYS = text("{name} plays {card}.")
PLAYS_ON = text("{name} plays {card} on {target}.")
SENDS = text("{name} sends the {animal} to {target}’s tree.")
WILDLIFE_LANDED = text("The {animal} settles at {target}’s tree: −{penalty} on each roll.")
HIPPY_LANDED = text("The hippy hugs {target}’s tree, which will now grow back faster.")
STAMPEDED = text("All of {name}’s wildlife runs to {target}’s tree.")
STOLE = text("{name} steals {target}’s {card}.")
STOLE_UNSEEN = text("{name} steals a card from {target}.")
SHOOED = text("{name} rolled a 6, and shoos the hippy to {target}’s tree.")
REPELLED = text("The hippy flees from {name}’s tree to {target}’s.")
PASSED = text("{name} has no card that could end the turn, and passes.")

PROMPT_CHOP = text("{name}, roll the die to chop!")
PROMPT_CHOP_OR_SKIP = text("{name}, chop, or skip this turn to send the wildlife away.")
PROMPT_MUST_SKIP = text(
    "{name}, with wildlife at −{penalty} even a 6 would miss: skip to be rid of it."
)
PROMPT_CARD = text("{name}, play a card to end the turn.")
PROMPT_PASS = text("{name}, play a Jerk card, or pass to end the turn.")
PROMPT_BEFORE_ROLL = text("{name}, play a Jerk card before {target} rolls?")
PROMPT_REROLL = text("{name}, play Butterfingers on {target}’s {die}?")
PROMPT_REROLL_OWN = text("{name}, play Butterfingers to roll that {die} again?")
PROMPT_SEND_BACK = text("{name}, send {target}’s {card} back with Back at Ya?")
PROMPT_SHOO = text("{name}, choose a tree to shoo the hippy to.")

STEP_CHOP = text("Chop.", context="advice: swing the axe")
STEP_SKIP = text("Skip the turn.")
STEP_PLAY = text("Play {card}.")
STEP_PLAY_ON = text("Play {card} on {target}.")
STEP_SHOO = text("Shoo the hippy to {target}’s tree.")
STEP_PASS = text("Pass.", context="advice: play no card")
