"""What the Awimbawé table says."""

from game.text import counted, text

LENGTH = text("Length of the game")
LENGTH_EXPLAINED = text("The first to win this many rounds takes the throne.")
LENGTH_AMOUNT = counted("First to {count} win", "First to {count} wins")
BLURB = text("Who will win the lion’s throne? Watch out for the hyenas!")
CREDIT = text("A game by Mathieu Roussel, published by Explor8.")

EAGLE = text("Eagle", context="name on a card")
RULES = {
    1: text("The lowest card, yet it beats the elephant of its own land."),
    2: text("May push one of the rival’s top cards under another pile."),
    3: text("Its player chooses who leads the next trick."),
    4: text("Whoever takes all four hyenas loses the round at once."),
    5: text("May block one of the rival’s cards, until they have played another."),
    6: text("The highest of its land, but it loses to that land’s mouse."),
}
EAGLE_RULE = text(
    "Against a land card it fights and wins, or flees to the cards that you have won."
)
CARD_CROWNS = text("Crowns: {crowns}.", context="the points on a card")
BLOCKED = text("The snake is blocking it.")
HEIRS = (text("White tiger", context="name on a card"), text("Panther", context="name on a card"))
HEIR_RULE = text("It climbs a step for each crown. Winning a round turns its crown to gold.")
THRONE = text("The empty throne")
THRONE_RULE = counted(
    "More crowns win a round, and {count} round wins the throne.",
    "More crowns win a round, and {count} rounds win the throne.",
)
GOAL_RULE = text("End the round with {crowns} crowns or more, and you win it.")
HYENAS_OF = text("Hyenas: {hyenas} of {fatal}")
LEAD = text("The lead", context="the right to play first")
LEAD_RULE = text("Whoever has the paw plays the first card of the trick.")

HEADING = text("Round {round}, trick {trick} of {tricks}")
PILE = text("Pile {number}", context="of cards")
HAND = text("Hand", context="the cards that a rival holds")
HAND_OF = text("{name}’s hand", context="of cards")
WON = text("Cards won", context="in tricks")
HYENA_WARNING = text("One more hyena loses!")
THIRD_HYENA = text("Three hyenas!")
FOURTH_HYENA = text("Four hyenas!")

FIGHT = text("Fight", context="button: what the eagle does")
FIGHT_NOTE = text("Win the trick, and take both cards.")
FLEE = text("Flee", context="button: what the eagle does")
FLEE_NOTE = text("Lose the trick. The eagle joins your won cards.")
LEADS = text("{name} leads", context="button: who plays first")
NO_PUSH = text("Do not push")
NO_BLOCK = text("Do not block")

SUMMARY_TITLE = text("Round {round} is over")
CARDS_WON = text("The cards won, and their crowns")
CROWNS = text("Crowns", context="column of a score sheet")
COLUMNS = (
    text("Hyenas", context="column of a score sheet"),
    CROWNS,
    text("Rounds", context="column of a score sheet"),
)
ROUNDS_WON = text("Rounds won: {rounds}")
ROUNDS_OF = text("Rounds won: {rounds} of {needed}")

CORONATION = text("The crowning")
ANIMALS_GATHER = text("All the animals gather at the throne.")
TAKES_THRONE = (
    text("{name}’s white tiger takes the throne!"),
    text("{name}’s panther takes the throne!"),
)
VERDICT = counted(
    "The throne is won, by {count} round to {lost}.",
    "The throne is won, by {count} rounds to {lost}.",
)
CAME_BACK = text("{name} lost the first round, and still won the throne.")
GAVE_HYENAS = text("{name} won a round by leaving {rival} all four hyenas.")
BEST_ROUND = counted(
    "{name} won a round with {count} crown.", "{name} won a round with {count} crowns."
)
SCARED_ELEPHANTS = counted(
    "{name}’s mouse scared {count} elephant away.", "{name}’s mice scared {count} elephants away."
)
RICHEST_TRICK = counted(
    "{name} took {count} crown in a single trick.", "{name} took {count} crowns in a single trick."
)
PLAYED_ON = text("{name} never gave up, and played to the very end.")

PHONE_TRICK = text("This trick", context="the cards that are being played")
PHONE_OWN_PILES = text("Your piles")
PHONE_RIVALS_CARDS = text("{name}’s piles and hand")
PHONE_EMPTY_PILE = text("Pile {number} is empty.")
PHONE_CARDS = counted("{count} card", "{count} cards")
PHONE_BLOCKED = text("Blocked", context="a card under a snake")
PHONE_UNDER_WHICH = text("Now tap the pile to push it under.")

ITS_RANK = text("It is a {rank}.", context="spoken: the number on the card just named")
RANKED = text("{card} {rank}", context="spoken: a card and its rank")
HIDDEN_CARD = text("a face-down card")
WHILE_BLOCKED = text("{card} (blocked)", context="spoken: a card under a snake")
ON_TOP_OF = text("on top of {card}", context="spoken: a card that lies under another")
PILE_OF = text("{name}’s pile {number}", context="of cards")
IN_PILE = text("in {name}’s pile {number}", context="spoken: where a card lies")
WON_BY = text("won by {name}", context="spoken: where a card lies")
ON_SIDE_OF = text("on {name}’s side", context="spoken: where a token lies")
