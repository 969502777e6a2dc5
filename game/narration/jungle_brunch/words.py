"""The sentences of Jungle Brunch."""

SPECIES = {
    "elephant": "elephant",
    "tiger": "tiger",
    "buffalo": "buffalo",
    "monkey": "monkey",
    "snake": "snake",
    "vulture": "vulture",
    "warthog": "warthog",
    "bat": "bat",
    "cub": "cub",
}
KINDS = {"grass": "grass", "bananas": "bananas", "nuts": "nuts"}
STRONG_ANIMAL = "{species} {strength}"
HERD = "{species} herd"
OWNED = "{name}’s {animal}"
PLANT = "{kind} worth {points}"
HUNGER = "a hunger card ({kind})"
EITHER = "{first} or {last}"

ROUND_BEGAN = "Round {round} begins, with {name} as Pack Leader."
PAIR_PLAYED = "{name} plays the {up} face up and the {down} face down."
PAIR_HIDDEN = "{name} plays the {up} face up, and a card face down."
REVEALED = "The face-down cards turn: {cards}."
HERD_FORMED = "{name}’s two {species} cards form a safe herd, with the lower strength, {strength}."
BAT_LANDED = "{bat} lands on {host}, whose strength drops to {strength}."
BAT_ON_WARTHOG = "{bat} lands on {host}, which has no strength to lose."
NO_HOST = "{bat} finds no lone animal to land on."
SNAKE_HISSED = "{names}’s snake hisses at the strongest lone animals."
SNAKES_HISSED = "The snakes of {names} hiss at the strongest lone animals."
NOBODY_SCARED = "The hissing scares nobody: no lone animal has any strength."
RAN_AWAY = "{who} runs from the snake: at {strength}, no lone animal is stronger."
QUEUE_FIXED = "Lunch is served, from the strongest down."
ATE_FAVOURITE = "{who} eats its favourite food: {plant}."
ATE_INSTEAD = "{who} finds no {missed} left, and eats {plant}."
ATE_HUNGER = "{who} takes a hunger card, which counts as {kind} on its menu."
CUB_ATE = "{who} follows its parent, and eats {plant}."
WARTHOG_DUG = {
    1: "{who} digs among the leftovers, and takes {plant}.",
    2: "{who} digs a second time, and takes {plant}.",
}
WENT_UNFED = "{who} goes hungry: it finds no {menu} left."
NO_SECOND_DIG = "{who} digs again, but finds no {menu} left."
CUB_LOST_MEAL = {
    "FLED": "{who} gets nothing, because its parent ran away.",
    "TAKEN_BY_TIGER": "{who} gets nothing, because a tiger took its parent.",
    "UNFED": "{who} gets nothing, because its parent went hungry.",
}
HUNTED = {
    "STRONGEST": "{who} takes the strongest prey, {prey}, after its meal: +{points}.",
    "ATE_HUNGER": "{who} takes {prey}, and its hunger card as a bonus point: +{points}.",
    "WENT_UNFED": "{who} takes {prey}, which went hungry: +{points}.",
    "FED_LAST": "{who} takes {prey}, the last to feed, and its plant: +{points}.",
}
HUNTED_BEFORE_MEAL = "{who} takes the strongest prey, {prey}, before its meal: +{points}."
HUNTED_AFTER_NO_MEAL = "{who} takes the strongest prey, {prey}, which went hungry: +{points}."
HUNTED_OWN = "{who} takes the strongest prey, its own {animal}, for no points."
NO_PREY = {
    "tiger": "{who} goes hungry: no lone buffalo or monkey is left.",
    "vulture": "{who} circles in vain: no rival’s lone buffalo or monkey is weak.",
}
FIERCE_HUNTER = "{name} eats first, wins the Fierce Hunter badge, and will lead next round."
ROUND_ENDED = "Round {round} feeds {gains}."
GAIN = "{name} +{points}"
NOBODY_ATE = "Nobody ate in round {round}, so the Pack Leader stays."
ENDINGS = {
    "LAST_ROUND": "That was the tenth round, so brunch is over.",
    "OUT_OF_PLANTS": "The plants have run out, so brunch is over.",
}
TIE_BROKEN = "Points are equal, so the food cards decide: {counts}."
COUNT = "{name} {cards}"

PROMPT_PLAY = "{name}, play one animal face up and one face down."
PROMPT_BAT = "{name}, choose a lone animal for the bat to land on."
PROMPT_EAT = "{name}, choose a plant for the {animal}."
PROMPT_HUNT = "{name}, choose the prey of the {animal}."

STEP_PLAY = "Play the {up} face up and the {down} face down."
STEP_BAT = "Land the bat on {who}."
STEP_EAT = "Take {plant}."
STEP_HUNT = "Take {who}."
