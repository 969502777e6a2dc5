"""The sentences of Awimbawé."""

from game.text import counted, text

# A refusal names a land, and finds it here by its English.
LANDS = {
    "G": text("grassland", context="land"),
    "D": text("desert", context="land"),
    "M": text("mountain", context="land"),
    "P": text("plains", context="land"),
}
ANIMALS = {
    1: text("mouse", context="animal"),
    2: text("rhinoceros", context="animal"),
    3: text("cheetah", context="animal"),
    4: text("hyena", context="animal"),
    5: text("snake", context="animal"),
    6: text("elephant", context="animal"),
}
LAND_CARDS = {
    "G1": text("grassland mouse", context="card"),
    "G2": text("grassland rhinoceros", context="card"),
    "G3": text("grassland cheetah", context="card"),
    "G4": text("grassland hyena", context="card"),
    "G5": text("grassland snake", context="card"),
    "G6": text("grassland elephant", context="card"),
    "D1": text("desert mouse", context="card"),
    "D2": text("desert rhinoceros", context="card"),
    "D3": text("desert cheetah", context="card"),
    "D4": text("desert hyena", context="card"),
    "D5": text("desert snake", context="card"),
    "D6": text("desert elephant", context="card"),
    "M1": text("mountain mouse", context="card"),
    "M2": text("mountain rhinoceros", context="card"),
    "M3": text("mountain cheetah", context="card"),
    "M4": text("mountain hyena", context="card"),
    "M5": text("mountain snake", context="card"),
    "M6": text("mountain elephant", context="card"),
    "P1": text("plains mouse", context="card"),
    "P2": text("plains rhinoceros", context="card"),
    "P3": text("plains cheetah", context="card"),
    "P4": text("plains hyena", context="card"),
    "P5": text("plains snake", context="card"),
    "P6": text("plains elephant", context="card"),
}
EAGLE_CARD = text("eagle {rank}", context="card")

DEALT = text("Round {round} is dealt.")
FEWER_CROWNS = text("{name} shows fewer crowns, and leads.")
KEEPS_OPENING = text("{name} lost the last round, and chooses to lead.")
GIVES_OPENING = text("{name} lost the last round, and makes {leader} lead.")
CHEETAH_LEADER = text("{name}’s cheetah decides that {leader} leads next.")
PLAYED = text("{name} plays the {card}.")
FIGHTS = text("{name}’s eagle fights.")
FLEES = text("{name}’s eagle flees to its own pile.")
PUSHED = text("{name}’s rhinoceros pushes the {card} from pile {source} under pile {target}.")
PUSHED_UNSEEN = text(
    "{name}’s rhinoceros pushes a hidden card from pile {source} under pile {target}."
)
BLOCKED = text("{name}’s snake blocks {rival}’s {card}.")
BLOCKED_UNSEEN = text("{name}’s snake blocks a card in {rival}’s hand.")
DECLINED = text("{name} lets the {animal} rest.")
TRICK_DECIDED = {
    "HIGHER_RANK": text("{name} wins the trick: the {card} is higher."),
    "MOUSE_OVER_ELEPHANT": text("{name} wins the trick: the mouse scares the elephant!"),
    "EAGLE_FOUGHT": text("{name} wins the trick: a fighting eagle beats any land card."),
    "EAGLE_FLED": text("{name} wins the trick, because the eagle fled."),
    "NOT_FOLLOWED": text("{name} wins the trick, because the {card} was not followed."),
}
HYENAS = {
    1: text("{name} takes a first hyena."),
    2: text("{name} now has two hyenas."),
    3: text("{name} now has three hyenas."),
    4: text("{name} takes the fourth hyena!"),
}
TURNED_UP = text("{name} turns up the {card}.")
WON_BY_CROWNS = counted(
    "{name} wins the round, {count} crown to {rival_crowns}.",
    "{name} wins the round, {count} crowns to {rival_crowns}.",
)
WON_BY_HYENAS = text("{name} wins the round, because {rival} took all four hyenas.")

PROMPT_LEAD = text("{name}, play any card from the hand or the top of a pile.")
PROMPT_LEAD_LATE = text("{name}, lead with any card.")
PROMPT_ANSWER = text("{name}, answer the {card}.")
PROMPT_FOLLOW = {
    "G": text("{name}, play a green grassland card."),
    "D": text("{name}, play a yellow desert card."),
    "M": text("{name}, play a mountain card."),
    "P": text("{name}, play a brown plains card."),
    "E": text("{name}, play an eagle too."),
}
PROMPT_EAGLE = text("{name}, you cannot match that colour, so play an eagle.")
PROMPT_ANY = text("{name}, you cannot match that colour, so play any card.")
PROMPTS = {
    "OPENING": text("{name}, choose who leads this round."),
    "EAGLE": text("{name}, does the eagle fight or flee?"),
    "RHINOCEROS": text("{name}, push one of {rival}’s top cards under another pile."),
    "CHEETAH": text("{name}, choose who leads the next trick."),
    "SNAKE": text("{name}, block one of {rival}’s top cards, or a card in their hand."),
}

STEP_PLAY = text("Play the {card}.")
STEP_LEAD = text("Let {leader} lead.")
STEP_FIGHT = text("Let the eagle fight.")
STEP_FLEE = text("Let the eagle flee.")
STEP_PUSH = text("Push the top of pile {source} under pile {target}.")
STEP_BLOCK = text("Block the top of pile {pile}.")
STEP_BLOCK_HAND = text("Block a card in the hand.")
STEP_PASS = text("Do not use the power.")
