"""The sentences of LumberJerks."""

CARDS = {
    "again": "Chop Again",
    "grow": "Grow",
    "squirrel": "Squirrel",
    "owl": "Owl",
    "fox": "Fox",
    "bear": "Bear",
    "hippy": "Hippy",
    "super-axe": "Super Axe",
    "rubber-axe": "Rubber Axe",
    "butterfingers": "Butterfingers",
    "back-at-ya": "Back at Ya",
    "fertilizer": "Fertilizer",
    "rain-dance": "Rain Dance",
    "stampede": "Stampede",
    "sticky-fingers": "Sticky Fingers",
    "chainsaw": "Chainsaw",
    "repellent": "Repellent",
}
ANIMALS = {"squirrel": "squirrel", "owl": "owl", "fox": "fox", "bear": "bear", "hippy": "hippy"}
WILDLIFE = "wildlife"

ODDS = "needs {needs} or more: {percent}%"
ODDS_SIX = "needs a 6: {percent}%"
ODDS_SURE = "cannot miss"
ODDS_NONE = "cannot hit"
PLUS_AXE = "{sum} + {bonus} axe"
MINUS_WILDLIFE = "{sum} − {penalty} {wildlife}"
EQUALS = "{sum} = {result}"
EQUALS_NEGATIVE = "{sum} = −{result}"

DEALT = "Everyone is dealt two cards."
SKIPS = "{name} skips the turn to be rid of the wildlife."
MUST_SKIP = "{name} must skip: with wildlife at −{penalty}, even a 6 would miss."
CHOPS = "{name} swings, and {odds}."
SETTLED = {
    "MISS": "{name} rolls {sum}: a miss.",
    "BOUNCED": "{name} rolls {die}, but the Rubber Axe bounces off.",
    "HIT": "{name} rolls {sum}: a hit!",
    "CRITICAL": "{name} rolls {sum}: a critical chop, worth two cards!",
}
CHOPPED = "{name} has chopped {after} of {tree}."
TIMBER = "Timber! {name}’s tree comes down."
GROWS = "{name}’s tree grows back from {before} chopped to {after}."
GROWS_WITH_HIPPY = "With the hippy’s help, {name}’s tree grows back from {before} to {after}."
UNTOUCHED = "{name}’s tree is still whole, so nothing grows."
WILDLIFE_LEFT = "The wildlife leaves {name}’s tree."
DREW = "{name} draws {card}."
DREW_UNSEEN = "{name} draws a card."
SHUFFLED = "The discards are shuffled into a new deck."
PLAYED = {
    "super-axe": "{name} plays the Super Axe: +2 on every roll of this turn.",
    "rubber-axe": "{name} plays the Rubber Axe: every roll of this turn fails.",
    "butterfingers": "{name} plays Butterfingers: the die is rolled again.",
    "back-at-ya": "{name} plays Back at Ya: the card turns round!",
    "rain-dance": "{name} plays Rain Dance: every other tree grows.",
    "chainsaw": "{name} plays the Chainsaw, and cuts without a roll.",
}
PLAYS = "{name} plays {card}."
PLAYS_ON = "{name} plays {card} on {target}."
SENDS = "{name} sends the {animal} to {target}’s tree."
WILDLIFE_LANDED = "The {animal} settles at {target}’s tree: −{penalty} on each roll."
HIPPY_LANDED = "The hippy hugs {target}’s tree, which will now grow back faster."
STAMPEDED = "All of {name}’s wildlife runs to {target}’s tree."
STOLE = "{name} steals {target}’s {card}."
STOLE_UNSEEN = "{name} steals a card from {target}."
SHOOED = "{name} rolled a 6, and shoos the hippy to {target}’s tree."
REPELLED = "The hippy flees from {name}’s tree to {target}’s."
PASSED = "{name} has no card that could end the turn, and passes."

PROMPT_CHOP = "{name}, throw the die to chop!"
PROMPT_CHOP_OR_SKIP = "{name}, chop, or skip this turn to send the wildlife away."
PROMPT_MUST_SKIP = "{name}, with wildlife at −{penalty} even a 6 would miss: skip to be rid of it."
PROMPT_CARD = "{name}, play a card to end the turn."
PROMPT_PASS = "{name}, play a Jerk card, or pass to end the turn."
PROMPT_BEFORE_ROLL = "{name}, play a Jerk card before {target} rolls?"
PROMPT_REROLL = "{name}, play Butterfingers on {target}’s {die}?"
PROMPT_REROLL_OWN = "{name}, play Butterfingers to roll that {die} again?"
PROMPT_SEND_BACK = "{name}, send {target}’s {card} back with Back at Ya?"
PROMPT_SHOO = "{name}, choose a tree to shoo the hippy to."

STEP_CHOP = "Chop."
STEP_SKIP = "Skip the turn."
STEP_PLAY = "Play {card}."
STEP_PLAY_ON = "Play {card} on {target}."
STEP_SHOO = "Shoo the hippy to {target}’s tree."
STEP_PASS = "Pass."
