"""The sentences of Awimbawé."""

LANDS = {"G": "grassland", "D": "desert", "M": "mountain", "P": "plain"}
ANIMALS = {1: "mouse", 2: "rhinoceros", 3: "cheetah", 4: "hyena", 5: "snake", 6: "elephant"}
LAND_CARD = "{land} {animal}"
EAGLE_CARD = "eagle {rank}"

DEALT = "Round {round} is dealt."
FEWER_CROWNS = "{name} shows fewer crowns, and leads."
KEEPS_OPENING = "{name} lost the last round, and chooses to lead."
GIVES_OPENING = "{name} lost the last round, and makes {leader} lead."
CHEETAH_LEADER = "{name}’s cheetah decides that {leader} leads next."
PLAYED = "{name} plays the {card}."
FIGHTS = "{name}’s eagle fights."
FLEES = "{name}’s eagle flees to its own pile."
PUSHED = "{name}’s rhinoceros pushes the {card} from pile {source} under pile {target}."
PUSHED_UNSEEN = "{name}’s rhinoceros pushes a hidden card from pile {source} under pile {target}."
BLOCKED = "{name}’s snake blocks {rival}’s {card}."
BLOCKED_UNSEEN = "{name}’s snake blocks a card in {rival}’s hand."
DECLINED = "{name} lets the {animal} rest."
TRICK_DECIDED = {
    "HIGHER_RANK": "{name} wins the trick: the {card} is higher.",
    "MOUSE_OVER_ELEPHANT": "{name} wins the trick: the mouse scares the elephant!",
    "EAGLE_FOUGHT": "{name} wins the trick: a fighting eagle beats any land card.",
    "EAGLE_FLED": "{name} wins the trick, because the eagle fled.",
    "NOT_FOLLOWED": "{name} wins the trick, because the {card} was not followed.",
}
HYENAS = {
    1: "{name} takes a first hyena.",
    2: "{name} now has two hyenas.",
    3: "{name} now has three hyenas. One more loses the round!",
    4: "{name} takes the fourth hyena!",
}
TURNED_UP = "{name} turns up the {card}."
WON_BY_CROWNS = "{name} wins the round, {crowns} crowns to {rival_crowns}."
WON_BY_HYENAS = "{name} wins the round, because {rival} took all four hyenas."

PROMPT_LEAD = "{name}, play any card from the hand or the top of a pile."
PROMPT_FOLLOW = "{name}, answer the {card}, with a card of its colour if possible."
PROMPTS = {
    "OPENING": "{name}, choose who leads this round.",
    "EAGLE": "{name}, does the eagle fight or flee?",
    "RHINOCEROS": "{name}, push one of {rival}’s top cards under another pile.",
    "CHEETAH": "{name}, choose who leads the next trick.",
    "SNAKE": "{name}, point at a top card or the hand of {rival} to block.",
}

STEP_PLAY = "Play the {card}."
STEP_LEAD = "Let {leader} lead."
STEP_FIGHT = "Let the eagle fight."
STEP_FLEE = "Let the eagle flee."
STEP_PUSH = "Push the top of pile {source} under pile {target}."
STEP_BLOCK = "Block the top of pile {pile}."
STEP_BLOCK_HAND = "Block a card in the hand."
STEP_PASS = "Leave the power unused."
