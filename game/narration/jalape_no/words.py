"""The sentences of Jalape-NO!"""

from game.text import counted, text

COLOURS = {
    "R": text("red", context="colour"),
    "Y": text("yellow", context="colour"),
    "G": text("green", context="colour"),
    "B": text("blue", context="colour"),
    "P": text("purple", context="colour"),
    "O": text("orange", context="colour"),
}
NUMBER_CARDS = {
    "R": text("red {rank}", context="card"),
    "Y": text("yellow {rank}", context="card"),
    "G": text("green {rank}", context="card"),
    "B": text("blue {rank}", context="card"),
    "P": text("purple {rank}", context="card"),
    "O": text("orange {rank}", context="card"),
}
PEPPER_CARDS = {
    "R": text("red pepper", context="card"),
    "Y": text("yellow pepper", context="card"),
    "G": text("green pepper", context="card"),
    "B": text("blue pepper", context="card"),
    "P": text("purple pepper", context="card"),
    "O": text("orange pepper", context="card"),
}

DEALT = text("Round {round} of {rounds} is dealt.")
PEPPER_LAID_OUT = text("{name} was dealt the {card}.")
MOST_POINTS = text("{name} took most points last round, and starts.")
LEADS = text("{name} starts with the {card}.")
PLAYS = text("{name} plays the {card}.")
HIGHEST = text("{name} takes the trick with the {card}.")
NOT_FOLLOWED = text("{name} takes the trick with the {card}, the only card of its colour.")
PEPPER_WON = text("{name} gets the {card}!")
PEPPERS_WON = text("{name} gets the {colours} peppers!")
HAND_RAN_OUT = text("{name}’s hand is empty, so the round ends.")
HANDS_RAN_OUT = text("Several hands are empty, so the round ends.")
LEFTOVER = text("{name}’s last card, the {card}, joins the pile.")
LEFTOVERS = counted(
    "{name}’s {count} leftover card joins the pile.",
    "{name}’s {count} leftover cards join the pile.",
)
SCORED = text("Round {round} costs {costs}.")
COST = text("{points} for {name}", context="one of the costs of a round")

PROMPT_LEAD = text("{name}, lead with any card or pepper.")
PROMPT_FOLLOW = text("{name}, play any {colour} card.")
PROMPT_FOLLOW_OR_PEPPER = text("{name}, play any {colour} card, or the {colour} pepper.")
PROMPT_DISCARD = text("{name}, no {colour} cards? Then play any card.")
PROMPT_DISCARD_OR_SHED = text("{name}, no {colour} cards? Play any card, or give a pepper away!")
PROMPT_DISCARD_OR_PEPPER = text("{name}, play any card from the hand, or the {colour} pepper.")
PROMPT_UNSEEN = text("{name}, play {colour} if you can.")

STEP_PLAY = text("Play the {card}.")
