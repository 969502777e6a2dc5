"""What the Jungle Brunch table says."""

BLURB = "Send your animals to lunch, without becoming it."
CREDIT = "A game by Luca Bellini and Luca Borsa, published by Giochi Uniti."
OUR_VALUES = "The strengths and points on the cards are our own."
STARTER_QUESTION = "Who had breakfast earliest?"
PLANT_CHOICE = "Which plant an animal eats"
TAKE_BEST = "The best one"
LET_ME_PICK = "Let me pick"

RULES = {
    "elephant": "Eats nuts, or else bananas. Nothing hunts it.",
    "tiger": "Catches the strongest lone buffalo or monkey, even its own player’s.",
    "buffalo": "Eats grass, or else bananas.",
    "monkey": "Eats bananas, or else nuts, or else grass.",
    "snake": "Before lunch, it scares the strongest lone animals away.",
    "vulture": "Comes last, and takes a rival’s lone buffalo or monkey that got no real meal. "
    "With two players, failing that, it takes the one that fed last.",
    "warthog": "Comes after the others, and digs up two of the leftover bananas and grass.",
    "bat": "Before lunch, it lands on a lone plant eater and takes 2 from its strength.",
    "cub": "Goes with an elephant, a buffalo or a monkey, and eats right after that parent.",
}
PREY_RULE = "{rule} As prey it is worth {points} points."
PLANT_RULE = "It is worth {points} points to the player whose animal eats it."
HUNGER_RULE = (
    "It scores nothing, yet it counts as {kind} on a menu. "
    "A vulture that takes its eater gets it too, as a bonus point."
)
ABUNDANCE_RULE = "An extra plant, worth {points} points. It does not count when the table is laid."
FOOD_PILE = "{name}’s food pile"
FOOD_LINE = "{food}: {points}"
FOOD_CARDS = "Food cards: {count}"
NO_FOOD = "Nothing has been eaten yet."
LUNCH_TIP = "{rule}\n{headline}: {reason}"
HUNGER = "Hunger"
ABUNDANCE = "Abundance"
HUNGER_NAME = "Hunger ({kind})"
ABUNDANCE_NAME = "Abundance ({kind})"
PACK_LEADER = "Pack Leader"
PACK_LEADER_RULE = "Plays first in this round. Animals of equal strength eat in turn from here."
FIERCE_HUNTER = "Fierce Hunter"
FIERCE_HUNTER_RULE = "Goes to the first player whose animal eats. They lead the next round."

HEADING = "Round {round} of {rounds}"
PLANTS_LEFT = "{count} left"
NONE_LEFT = "None left"
COPIES = "\N{MULTIPLICATION SIGN}{count}"
GAIN = "+{points}"
LOSS = "−{points}"
LEADS_NEXT = "Leads next round!"
FACE_UP = "Face up"
FACE_DOWN = "Face down"
HERD = "Safe herd"
DRAINED = "Bat: {before} → {after}"
LEGEND = "The animals take turns from left to right.\n“Lone” means not in a herd."

CONFIRM = "Send to lunch"
TURN_OVER = "Turn the cards over"
TURNING = "Who else is coming to lunch?"
SWAP = "Swap"
NEEDS_UP = "Now put an animal on the face-up place."
NEEDS_DOWN = "Now put an animal on the face-down place."
NEEDS_PARENT = "The cub needs an elephant, a buffalo or a monkey beside it."
PLACE_TAKEN = "That place is taken. Use the free one, or take its card back first."
PAIR_READY = "Send these two to lunch, or change them first."
HERD_READY = "These two make a herd of strength {strength}: safe from harm, but with only one meal."

FORECAST = "{animal}, as things stand"
WOULD_EAT = "It would eat {food}."
WOULD_HAVE_EATEN = "Left alone, it would eat {food}."
WOULD_CATCH = "It would catch the {prey}."
WOULD_LOSE_OWN = "It would catch its own player’s {prey}, for no points."
WOULD = {
    "UNFED": "It would find nothing to eat.",
    "FLED": "It would run away unfed.",
    "TAKEN_BY_TIGER": "A tiger would catch it.",
    "TAKEN_BY_VULTURE": "A vulture would take it.",
    "LOST_MEAL": "Its parent would get no meal, so neither would it.",
}
WOULD_NOT_QUEUE = {
    "bat": "It would eat nothing, but could weaken a plant eater.",
    "snake": "It would eat nothing, but could spoil another animal’s lunch.",
    "cub": "It would need a parent beside it.",
}
THREATS = {
    "BAT": "A bat could weaken it ({names}).",
    "SNAKE": "A snake would scare it ({names}).",
    "TIGER": "A tiger is hunting ({names}).",
    "VULTURE": "A vulture is watching ({names}).",
    "EATS_FIRST": "Others get to its food first ({names}).",
}
NO_THREAT = "Nothing on show threatens it."
ITS_MEAL = "Its meal"
THREAT = "Threat"
RIVAL = "Eats first"

# A note under an animal in the queue has a headline, and a reason of at most five short lines.
WAITING = "Waiting"
PLANS = {
    "elephant": "Wants nuts, or else bananas.",
    "tiger": "Wants the strongest lone buffalo or monkey.",
    "buffalo": "Wants grass, or else bananas.",
    "monkey": "Wants bananas, or else nuts, or else grass.",
    "snake": "Will scare off the strongest lone animals.",
    "vulture": "Wants a rival’s lone buffalo or monkey that got no real meal.",
    "warthog": "Wants two leftovers: bananas or grass.",
    "bat": "Will land on a lone animal, and weaken it.",
    "cub": "Will eat right after its parent, the {parent}.",
}
DUEL_VULTURE_PLAN = "Wants a rival’s lone buffalo or monkey: a starving one, or the last to feed."
ONE_MEAL = "{reason} One meal per herd."
ATE = "Ate {kind}"
ATE_HUNGER = "Hunger card"
BEST_FAVOURITE = "Its menu starts with {kind}: it took the best."
CHOSE_FAVOURITE = "Its menu starts with {kind}: it chose this."
ATE_INSTEAD = "Found no {missed} left, so ate {kind}."
HUNGER_INSTEAD = "Found no {missed} left, so took this empty card."
ONLY_HUNGER = "Must take {kind} first, and only this empty card was left."
CHOSE_HUNGER = "Chose this, which counts as {kind}."
CUB_FOLLOWED = "Ate after its parent, from the {parent}’s menu."
DUG = {1: "Dug once", 2: "Dug twice"}
DUG_UP = "A warthog takes two leftovers: bananas or grass."
DUG_ALL = "It may take two, but no more bananas or grass were left."
HUNGRY = "Went hungry"
NOTHING_LEFT = "Found no {menu} left."
NO_PREY = {
    "tiger": "No lone buffalo or monkey was left.",
    "vulture": "No rival had a lone buffalo or monkey weak enough to take.",
}
NO_PARENT = {
    "FLED": "A cub eats only after its parent, which ran away.",
    "TAKEN_BY_TIGER": "A cub eats only after its parent, which was caught first.",
    "TAKEN_BY_VULTURE": "A cub eats only after its parent, which went hungry.",
    "UNFED": "A cub eats only after its parent, which went hungry.",
}
RAN = "Ran away"
RAN_BECAUSE = "No lone animal was stronger, so the snake scared it off."
HISSED = "Hissed"
SCARED = "A snake eats nothing, but scares off the strongest lone animals."
SCARED_NOBODY = "No lone animal with strength was there to scare."
LANDED = "Landed"
DRAINED_HOST = (
    "A bat eats nothing. It cut the strength of {name}’s {host} from {before} to {after}."
)
HARMLESS = "Sits on {name}’s warthog, which has no strength to lose."
FLEW_ON = "Flew on"
NO_HOST = "No lone plant eater was free to land on."
CAUGHT = "Caught prey"
SOME_PREY = "a {species}"
CAUGHT_STRONGEST = "Took the strongest lone prey: {prey}."
CAUGHT_OWN = "The strongest lone prey was its own {prey}: no points."
CAUGHT_UNFED = "Took {prey}, which had gone hungry."
CAUGHT_STARVED = "Took {prey}. Its hunger card is a bonus: +{bonus}."
CAUGHT_LAST = "With two players it takes the last prey to feed, {prey}, and its plant."
EATEN = "Was caught"
ATE_THEN_EATEN = "Ate, then caught"
EATEN_FIRST = "Taken by {hunter} before its turn to eat."
EATEN_UNFED = "Got no meal, and was taken by {hunter}."
EATEN_AFTER = "Its meal scores, but then {hunter} took it."
SCAVENGED_UNFED = "Found no food left, so {hunter} took it."
SCAVENGED_STARVED = "Got only a hunger card for {kind}, so {hunter} took it."
SCAVENGED_LAST = "Fed last, so {hunter} took it and its plant."

SUMMARY_TITLE = "Lunch {round} is over"
COLUMNS = ("Lunch", "Total")
NEXT_LEADER = "{name} ate first and is the Fierce Hunter, who leads the next round."
FIRST_TO_EAT = "{name} ate first and is the Fierce Hunter."
NOBODY_ATE = "Nobody ate, so the Pack Leader stays."
BECAME = {
    "FED": "The {animal} ate {food}.",
    "UNFED": "The {animal} went hungry.",
    "FLED": "The {animal} ran from the snake.",
    "TAKEN_BY_TIGER": "The {animal} was caught by a tiger.",
    "TAKEN_BY_VULTURE": "The {animal} was taken by a vulture.",
    "LOST_MEAL": "The {animal} had no fed parent to follow.",
    "IDLE": "The {animal} found nobody to bother.",
}
WORKED = {"bat": "The bat landed.", "snake": "The snake scared the strongest away."}
ATE_AND_CAUGHT = "The {animal} ate {food}, then a tiger caught it."
ATE_OWN = "The {animal} ate {food} from its own side, for no points."
RESULT = "Points: {points}, food cards: {cards}"
TIE_BROKEN = "Points are equal, so the most food cards win."
OUT_OF_PLANTS = "The plants ran out before the last lunch."
TIE_SHARED = "Points and food cards are equal, so the win is shared."
