"""What the Jungle Brunch table says."""

from game.text import counted, text

LENGTH = text("Length of the game")
LENGTH_EXPLAINED = text("Brunch ends after this many rounds, or when the plants run out.")
LENGTH_AMOUNT = counted("{count} round", "{count} rounds")
BOX_STRONG = text("Elephants, tigers")
BOX_PREY = text("Buffalo, monkeys")
BOX_ANIMALS_NOTE = text("We made these numbers up. If you own the box, copy one player’s cards.")
BOX_PLANTS_NOTE = text("Copy the points from your box, in any order. Hunger cards stay at 0.")
BOX_FIELDS = {
    "strength": text("Strength", context="number on a card"),
    "points": text("Points", context="number on a card"),
}
BLURB = text("Send your animals to lunch. Do not let them be lunch!")
CREDIT = text("A game by Luca Bellini and Luca Borsa, published by Giochi Uniti.")
OUR_VALUES = text("The strengths and points on the cards are our own.")
STARTER_QUESTION = text("Who had breakfast earliest?")
PLANT_CHOICE = text("Which plant an animal eats")
TAKE_BEST = text("The best one", context="a plant")
LET_ME_PICK = text("Let me pick")

RULES = {
    "elephant": text("Eats nuts, or else bananas. Nothing hunts it."),
    "tiger": text("Catches the strongest lone buffalo or monkey, even its own player’s."),
    "buffalo": text("Eats grass, or else bananas."),
    "monkey": text("Eats bananas, or else nuts, or else grass."),
    "snake": text("Before lunch, it scares the strongest lone animals away."),
    "vulture": text(
        "Comes last, and takes a rival’s lone buffalo or monkey that got no real meal. "
        "If there is none and only two play, it takes the one that ate last."
    ),
    "warthog": text("Comes after the others, and digs up two of the leftover bananas and grass."),
    "bat": text("Before lunch, it lands on a lone plant eater and takes 2 from its strength."),
    "cub": text("Goes with an elephant, a buffalo or a monkey, and eats right after that parent."),
}
PREY_RULE = counted("As prey it is worth {count} point.", "As prey it is worth {count} points.")
PLANT_RULE = counted(
    "It is worth {count} point to the player whose animal eats it.",
    "It is worth {count} points to the player whose animal eats it.",
)
HUNGER_RULE = text(
    "It scores nothing, yet it counts as {kind} on a menu. "
    "A vulture that takes its eater gets it too, as a bonus point."
)
ABUNDANCE_RULE = counted(
    "An extra plant, worth {count} point. It comes on top of the usual plants.",
    "An extra plant, worth {count} points. It comes on top of the usual plants.",
)
FOOD_PILE = text("{name}’s food pile")
FOOD_LINE = text("{food}: {points}", context="a kind of food and its points")
FOOD_CARDS = text("Food cards: {count}")
NO_FOOD = text("Nothing has been eaten yet.")
LUNCH_TIP = text("{headline}: {reason}", context="what became of an animal, and why")
HUNGER = text("Hunger", context="name on a card")
ABUNDANCE = text("Abundance", context="name on a card")
HUNGER_NAME = text("Hunger ({kind})")
ABUNDANCE_NAME = text("Abundance ({kind})")
PACK_LEADER = text("Pack Leader", context="title of the player who starts a round")
PACK_LEADER_RULE = text(
    "Plays first in this round. Animals of equal strength eat in turn from here."
)
FIERCE_HUNTER = text("Fierce Hunter", context="title of the player who ate first")
FIERCE_HUNTER_RULE = text("Goes to the first player whose animal eats. They lead the next round.")

HEADING = text("Round {round} of {rounds}")
PLANTS_LEFT = counted("{count} left", "{count} left", context="plant cards")
SHARED_FOOD = text("Food for everybody")
NONE_LEFT = text("None left", context="plant cards")
COPIES = "\N{MULTIPLICATION SIGN}{count}"
FACE_UP = text("Face up", context="a card")
FACE_DOWN = text("Face down", context="a card")
HERD = text("Safe herd")
HERD_RULE = text("A herd is safe from bats, snakes, tigers and vultures.")
LONE_RULE = text("It is lone: it is not in a herd.")
WHOSE_HAND = text("{name}’s cards")

ROSTER_SIGN = text("Animals left", context="animals that are still to be played")
ROSTER_TITLE = text("Which animals are left?")
ROSTER_LEGEND = text("Crossed-out animals have been played. The others may still come to lunch.")
ROSTER_ROW = counted("{name} has {count} animal left", "{name} has {count} animals left")

SAY_HERD = text("{name}’s two animals make a safe herd.")
SAY_LANDED = text("{bat} lands on {host}.")
SAY_RAN = text("{who} runs away!")
SAY_QUEUE = text("The strongest eats first.")
SAY_ATE = text("{who} eats {kind}.")
SAY_DUG = text("{who} digs up {kind}.")
SAY_HUNGER = text("{who} gets only scraps.")
SAY_UNFED = text("{who} finds nothing it likes.")
SAY_NO_MORE = text("{who} finds no more.")
SAY_STRANDED = text("{who} cannot eat, because its parent did not.")
SAY_NO_PREY = text("{who} finds no prey.")
SAY_CAUGHT = text("{who} catches {prey}!")
SAY_CAUGHT_OWN = text("Oops! {who} catches its own {prey}.")
SAY_FIRST = text("{name} ate first, and is the Fierce Hunter.")

CONFIRM = text("Send to lunch")
TURN_OVER = text("Turn the cards over")
TURNING = text("Who else is coming to lunch?")
SWAP = text("Swap", context="button")
NEEDS_UP = text("Now put an animal on the face-up place.")
NEEDS_DOWN = text("Now put an animal on the face-down place.")
NEEDS_PARENT = text("The cub needs an elephant, a buffalo or a monkey beside it.")
PAIR_READY = text("Send these two to lunch, or change them first.")
HERD_READY = text(
    "These two make a herd of strength {strength}: safe from harm, but with only one meal."
)

FORECAST = text("{animal}, as it looks now")
WOULD_EAT = text("It would eat {food}.")
WOULD_HAVE_EATEN = text("Left alone, it would eat {food}.")
WOULD_CATCH = text("It would catch the {prey}.")
WOULD_LOSE_OWN = text("It would catch its own player’s {prey}, for no points.")
WOULD = {
    "UNFED": text("It would find nothing to eat."),
    "FLED": text("It would run away hungry."),
    "TAKEN_BY_TIGER": text("A tiger would catch it."),
    "TAKEN_BY_VULTURE": text("A vulture would take it."),
    "LOST_MEAL": text("Its parent would get no meal, so neither would it."),
}
WOULD_NOT_QUEUE = {
    "bat": text("It would eat nothing, but could weaken a plant eater."),
    "snake": text("It would eat nothing, but could spoil another animal’s lunch."),
    "cub": text("It would need a parent beside it."),
}
THREATS = {
    "BAT": text("A bat could weaken it ({names})."),
    "SNAKE": text("A snake would scare it ({names})."),
    "TIGER": text("A tiger is hunting ({names})."),
    "VULTURE": text("A vulture is watching ({names})."),
    "EATS_FIRST": text("Others get to its food first ({names})."),
}
NO_THREAT = text("No face-up animal is a danger to it.")
ITS_MEAL = text("Its meal", context="tag on a card")
THREAT = text("Danger", context="tag on a card")
RIVAL = text("Eats first", context="tag on a card")

# The tip of an animal in the queue has a headline and a reason.
WAITING = text("Waiting", context="what became of an animal")
PLANS = {
    "elephant": text("Wants nuts, or else bananas."),
    "tiger": text("Wants the strongest lone buffalo or monkey."),
    "buffalo": text("Wants grass, or else bananas."),
    "monkey": text("Wants bananas, or else nuts, or else grass."),
    "snake": text("Will scare off the strongest lone animals."),
    "vulture": text("Wants a rival’s lone buffalo or monkey that got no real meal."),
    "warthog": text("Wants two leftovers: bananas or grass."),
    "bat": text("Will land on a lone animal, and weaken it."),
    "cub": text("Will eat right after its parent, the {parent}."),
}
DUEL_VULTURE_PLAN = text(
    "Wants a rival’s lone buffalo or monkey: a hungry one, or the last to eat."
)
ONE_MEAL = text("One meal per herd.")
ATE = text("Ate {kind}", context="what became of an animal")
ATE_HUNGER = text("Hunger card", context="what became of an animal")
BEST_FAVOURITE = text("Its menu starts with {kind}: it took the best.")
CHOSE_FAVOURITE = text("Its menu starts with {kind}: it chose this.")
ATE_INSTEAD = text("Found no {missed} left, so ate {kind}.")
HUNGER_INSTEAD = text("Found no {missed} left, so took this empty card.")
ONLY_HUNGER = text("Must take {kind} first, and only this empty card was left.")
CHOSE_HUNGER = text("Chose this, which counts as {kind}.")
CUB_FOLLOWED = text("Ate after its parent, from the {parent}’s menu.")
DUG = {
    1: text("Dug once", context="what became of an animal"),
    2: text("Dug twice", context="what became of an animal"),
}
DUG_UP = text("A warthog takes two leftovers: bananas or grass.")
DUG_ALL = text("It may take two, but no more bananas or grass were left.")
HUNGRY = text("Went hungry", context="what became of an animal")
NOTHING_LEFT = text("Found no {menu} left.")
NO_PREY = {
    "tiger": text("No lone buffalo or monkey was left."),
    "vulture": text("No rival had a lone buffalo or monkey weak enough to take."),
}
NO_PARENT = {
    "FLED": text("A cub eats only after its parent, which ran away."),
    "TAKEN_BY_TIGER": text("A cub eats only after its parent, which was caught first."),
    "TAKEN_BY_VULTURE": text("A cub eats only after its parent, which went hungry."),
    "UNFED": text("A cub eats only after its parent, which went hungry."),
}
RAN = text("Ran away", context="what became of an animal")
RAN_BECAUSE = text("No lone animal was stronger, so the snake scared it off.")
HISSED = text("Hissed", context="what became of an animal")
SCARED = text("A snake eats nothing, but scares off the strongest lone animals.")
SCARED_NOBODY = text("No lone animal with strength was there to scare.")
LANDED = text("Landed", context="what became of an animal")
DRAINED_HOST = text("A bat eats nothing. It cut the strength of {host} from {before} to {after}.")
HARMLESS = text("Sits on {host}, which has no strength to lose.")
FLEW_ON = text("Flew on", context="what became of an animal")
NO_HOST = text("No lone plant eater was free to land on.")
CAUGHT = text("Caught prey", context="what became of an animal")
CAUGHT_STRONGEST = text("Took the strongest lone prey: {prey}.")
CAUGHT_OWN = text("The strongest lone prey was its own {prey}: no points.")
CAUGHT_UNFED = text("Took {prey}, which had gone hungry.")
CAUGHT_STARVED = text("Took {prey}. Its hunger card is a bonus: +{bonus}.")
CAUGHT_LAST = text("With two players it takes the prey that ate last, {prey}, and its plant.")
EATEN = text("Was caught", context="what became of an animal")
ATE_THEN_EATEN = text("Ate, then caught", context="what became of an animal")
EATEN_FIRST = text("Taken by {hunter} before its turn to eat.")
EATEN_UNFED = text("Got no meal, and was taken by {hunter}.")
EATEN_AFTER = text("Its meal scores, but then {hunter} took it.")
SCAVENGED_UNFED = text("Found no food left, so {hunter} took it.")
SCAVENGED_STARVED = text("Got only a hunger card for {kind}, so {hunter} took it.")
SCAVENGED_LAST = text("Ate last, so {hunter} took it and its plant.")

SUMMARY_TITLE = text("Round {round} is over")
COLUMNS = (
    text("Lunch", context="column of a score sheet"),
    text("Total", context="column of a score sheet"),
)
CHOOSE_AN_ANIMAL = text("Choose an animal to find out why.")
# Each stands beside the picture of the animal that it tells of.
DEED_ATE = text("Ate {food}.")
DEED_HUNGER = text("Got only scraps.")
DEED_UNFED = text("Went hungry.")
DEED_IDLE = text("Found nobody to bother.")
DEED_CAUGHT = text("Caught {who}.")
DEED_CAUGHT_BY = text("Caught by {who}.")
DEED_ATE_AND_CAUGHT = text("Ate, then {who} caught it.")
DEED_LANDED = text("Landed on {who}.")
DEED_SCARED = text("Scared off {who}.")
DEED_SCARED_SEVERAL = counted("Scared off {count} animal.", "Scared off {count} animals.")
DEED_RAN = text("Ran from {who}.")
DEED_RAN_FROM_SEVERAL = counted("Ran from {count} snake.", "Ran from {count} snakes.")

FEAST = text("The feast")
FEAST_BEGINS = text("Everybody is invited to the feast!")
FEAST_HELPING = counted(
    "{name} brings {count} point of food.", "{name} brings {count} points of food."
)
BEST_LUNCH = counted(
    "{name}’s best lunch was in round {round}: {count} point.",
    "{name}’s best lunch was in round {round}: {count} points.",
)
MOST_CATCHES = counted(
    "{name}’s hunters caught {count} animal from other players.",
    "{name}’s hunters caught {count} animals from other players.",
)
MOST_FIRSTS = counted(
    "{name} was first to eat at {count} lunch.", "{name} was first to eat at {count} lunches."
)
WON_A_LUNCH = text("In round {round}, {name} ate better than anybody. Well done!")
NEVER_GAVE_UP = text("{name} came to every lunch, and never gave up.")
BEST_ANIMALS = {
    "elephant": counted(
        "{name}’s elephants brought home {count} point. Well done!",
        "{name}’s elephants brought home {count} points. Well done!",
    ),
    "tiger": counted(
        "{name}’s tigers brought home {count} point. Well done!",
        "{name}’s tigers brought home {count} points. Well done!",
    ),
    "buffalo": counted(
        "{name}’s buffalo brought home {count} point. Well done!",
        "{name}’s buffalo brought home {count} points. Well done!",
    ),
    "monkey": counted(
        "{name}’s monkeys brought home {count} point. Well done!",
        "{name}’s monkeys brought home {count} points. Well done!",
    ),
    "vulture": counted(
        "{name}’s vulture brought home {count} point. Well done!",
        "{name}’s vulture brought home {count} points. Well done!",
    ),
    "warthog": counted(
        "{name}’s warthog brought home {count} point. Well done!",
        "{name}’s warthog brought home {count} points. Well done!",
    ),
    "cub": counted(
        "{name}’s cub brought home {count} point. Well done!",
        "{name}’s cub brought home {count} points. Well done!",
    ),
}
RESULT = text("Points: {points}, food cards: {cards}")
TIE_BROKEN = text("Points are equal, so the most food cards win.")
OUT_OF_PLANTS = text("The plants ran out before the last lunch.")
TIE_SHARED = text("Points and food cards are equal, so the win is shared.")

PHONE_PLANTS = text("The food", context="the plants on the table")
PHONE_ANIMALS = text("Who comes to lunch")
PHONE_FACE_UP = text("Tap the animal to play face up.")
PHONE_FACE_DOWN = text("Now tap the animal to play face down.")

LIES_UP = text("{name}’s face-up animal", context="spoken: where a card lies")
LIES_DOWN = text("{name}’s face-down animal", context="spoken: where a card lies")
PAIR_OF = text("{name} has {up} face up, and {down} face down.")
AN_ANIMAL = text("an animal", context="one that lies face down")
NOT_PLAYED = text("{name} has not played yet.")
STRENGTH = text("strength {strength}", context="spoken after the name of an animal")
PLANTS_IN_DECK = counted(
    "{count} plant is left in the deck.", "{count} plants are left in the deck."
)
