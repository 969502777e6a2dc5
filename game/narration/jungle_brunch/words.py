"""The sentences of Jungle Brunch."""

from game.text import text

SPECIES = {
    "elephant": text("elephant", context="animal"),
    "tiger": text("tiger", context="animal"),
    "buffalo": text("buffalo", context="animal"),
    "monkey": text("monkey", context="animal"),
    "snake": text("snake", context="animal"),
    "vulture": text("vulture", context="animal"),
    "warthog": text("warthog", context="animal"),
    "bat": text("bat", context="animal"),
    "cub": text("cub", context="animal"),
}
STRONG_ANIMALS = {
    "elephant": text("elephant {strength}", context="card"),
    "tiger": text("tiger {strength}", context="card"),
    "buffalo": text("buffalo {strength}", context="card"),
    "monkey": text("monkey {strength}", context="card"),
}
HERDS = {
    "elephant": text("elephant herd", context="animal"),
    "tiger": text("tiger herd", context="animal"),
    "buffalo": text("buffalo herd", context="animal"),
    "monkey": text("monkey herd", context="animal"),
    "snake": text("snake herd", context="animal"),
    "vulture": text("vulture herd", context="animal"),
    "warthog": text("warthog herd", context="animal"),
    "bat": text("bat herd", context="animal"),
}
OWNED = {
    "elephant": text("{name}’s elephant", context="a player’s animal"),
    "tiger": text("{name}’s tiger", context="a player’s animal"),
    "buffalo": text("{name}’s buffalo", context="a player’s animal"),
    "monkey": text("{name}’s monkey", context="a player’s animal"),
    "snake": text("{name}’s snake", context="a player’s animal"),
    "vulture": text("{name}’s vulture", context="a player’s animal"),
    "warthog": text("{name}’s warthog", context="a player’s animal"),
    "bat": text("{name}’s bat", context="a player’s animal"),
    "cub": text("{name}’s cub", context="a player’s animal"),
}
OWNED_HERDS = {
    "elephant": text("{name}’s elephant herd", context="a player’s animal"),
    "tiger": text("{name}’s tiger herd", context="a player’s animal"),
    "buffalo": text("{name}’s buffalo herd", context="a player’s animal"),
    "monkey": text("{name}’s monkey herd", context="a player’s animal"),
    "snake": text("{name}’s snake herd", context="a player’s animal"),
    "vulture": text("{name}’s vulture herd", context="a player’s animal"),
    "warthog": text("{name}’s warthog herd", context="a player’s animal"),
    "bat": text("{name}’s bat herd", context="a player’s animal"),
}
KINDS = {
    "grass": text("grass", context="plant"),
    "bananas": text("bananas", context="plant"),
    "nuts": text("nuts", context="plant"),
}
PLANTS = {
    "grass": text("grass worth {points}", context="card"),
    "bananas": text("bananas worth {points}", context="card"),
    "nuts": text("nuts worth {points}", context="card"),
}
HUNGER = text("a hunger card ({kind})", context="card")

ROUND_BEGAN = text("Round {round} begins, with {name} as Pack Leader.")
PAIR_PLAYED = text("{name} plays the {up} face up and the {down} face down.")
PAIR_HIDDEN = text("{name} plays the {up} face up, and a card face down.")
REVEALED = text("The face-down cards turn: {cards}.")
TURNED = text("{animal} ({name})", context="a card that turns face up, and whose it is")
HERD_FORMED = text(
    "{name}’s two {species} cards form a safe herd, with the lower strength, {strength}."
)
BAT_LANDED = text("{bat} lands on {host}, whose strength drops to {strength}.")
BAT_ON_WARTHOG = text("{bat} lands on {host}, which has no strength to lose.")
NO_HOST = text("{bat} finds no lone animal to land on.")
SNAKE_HISSED = text("{name}’s snake hisses at the strongest lone animals.")
SNAKES_HISSED = text("The snakes of {names} hiss at the strongest lone animals.")
NOBODY_SCARED = text("The hissing scares nobody: no lone animal has any strength.")
RAN_AWAY = text("{who} runs from the snake: at {strength}, no lone animal is stronger.")
QUEUE_FIXED = text("Lunch is served, from the strongest down.")
ATE_FAVOURITE = text("{who} eats its favourite food: {plant}.")
ATE_INSTEAD = text("{who} finds no {missed} left, and eats {plant}.")
ATE_HUNGER = text("{who} takes a hunger card, which counts as {kind} on its menu.")
CUB_ATE = text("{who} follows its parent, and eats {plant}.")
WARTHOG_DUG = {
    1: text("{who} digs among the leftovers, and takes {plant}."),
    2: text("{who} digs a second time, and takes {plant}."),
}
WENT_UNFED = text("{who} goes hungry: it finds no {menu} left.")
NO_SECOND_DIG = text("{who} digs again, but finds no {menu} left.")
CUB_LOST_MEAL = {
    "FLED": text("{who} gets nothing, because its parent ran away."),
    "TAKEN_BY_TIGER": text("{who} gets nothing, because a tiger took its parent."),
    "UNFED": text("{who} gets nothing, because its parent went hungry."),
}
HUNTED = {
    "STRONGEST": text("{who} takes the strongest prey, {prey}, after its meal: +{points}."),
    "ATE_HUNGER": text("{who} takes {prey}, and its hunger card as a bonus point: +{points}."),
    "WENT_UNFED": text("{who} takes {prey}, which went hungry: +{points}."),
    "FED_LAST": text("{who} takes {prey}, the last to feed, and its plant: +{points}."),
}
HUNTED_BEFORE_MEAL = text("{who} takes the strongest prey, {prey}, before its meal: +{points}.")
HUNTED_AFTER_NO_MEAL = text("{who} takes the strongest prey, {prey}, which went hungry: +{points}.")
HUNTED_OWN = text("{who} takes the strongest prey, its own {animal}, for no points.")
NO_PREY = {
    "tiger": text("{who} goes hungry: no lone buffalo or monkey is left."),
    "vulture": text("{who} circles in vain: no rival’s lone buffalo or monkey is weak."),
}
FIERCE_HUNTER = text("{name} eats first, wins the Fierce Hunter badge, and will lead next round.")
ROUND_ENDED = text("Round {round} feeds {gains}.")
GAIN = text("{name} +{points}", context="one of the gains of a round")
NOBODY_ATE = text("Nobody ate in round {round}, so the Pack Leader stays.")
ENDINGS = {
    "LAST_ROUND": text("That was the last round, so brunch is over."),
    "OUT_OF_PLANTS": text("The plants have run out, so brunch is over."),
}
TIE_BROKEN = text("Points are equal, so the food cards decide: {counts}.")
COUNT = text("{cards} for {name}", context="how many food cards a player has")

PROMPT_PLAY = text("{name}, play one animal face up and one face down.")
PROMPT_BAT = text("{name}, choose a lone animal for the bat to land on.")
PROMPT_EAT = text("{name}, choose a plant for the {animal}.")
PROMPT_HUNT = text("{name}, choose who the {animal} catches.")

STEP_PLAY = text("Play the {up} face up and the {down} face down.")
STEP_BAT = text("Land the bat on {who}.")
STEP_EAT = text("Take {plant}.", context="advice: eat this plant")
STEP_HUNT = text("Take {who}.", context="advice: catch this animal")
