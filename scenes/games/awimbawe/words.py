"""What the Awimbawé table says."""

from game.text import counted, text

LENGTH = text("Length of the game")
LENGTH_EXPLAINED = text("The first to win this many rounds takes the throne.")
LENGTH_AMOUNT = counted("First to {count} win", "First to {count} wins")
BLURB = text("Two heirs duel for the lion’s crown. Beware the hyenas!")
CREDIT = text("A game by Mathieu Roussel, published by Explor8.")

EAGLE = text("Eagle", context="name on a card")
RULES = {
    1: text("The lowest card, yet it beats the elephant of its own land."),
    2: text("May push one of the opponent’s top cards under another pile."),
    3: text("Its player chooses who leads the next trick."),
    4: text("Whoever takes all four hyenas loses the round at once."),
    5: text("May block one of the opponent’s cards for their next play."),
    6: text("The highest of its land, but it loses to that land’s mouse."),
}
EAGLE_RULE = text("Against a land card it fights and wins, or flees to its own player’s pile.")
CARD_CROWNS = text("Crowns: {crowns}.")
BLOCKED = text("The snake is blocking it.")
HEIRS = (text("White tiger", context="name on a card"), text("Panther", context="name on a card"))
HEIR_RULE = text("Winning a round turns the heir to gold. Enough rounds win the throne.")
LEAD = text("The lead", context="the right to play first")
LEAD_RULE = text("Whoever has the paw plays the first card of the trick.")

HEADING = text("Round {round}, trick {trick} of {tricks}")
PILE = text("Pile {number}")
CROWNS_LOST = "−{crowns}"
CROWNS_GAINED = "+{crowns}"
HYENA_WARNING = text("One more hyena loses!")
THIRD_HYENA = text("Three hyenas!")
FOURTH_HYENA = text("Four hyenas!")

FIGHT = text("Fight", context="button: what the eagle does")
FIGHT_NOTE = text("Win the trick, and take both cards.")
FLEE = text("Flee", context="button: what the eagle does")
FLEE_NOTE = text("Lose the trick, but keep the eagle.")
LEADS = text("{name} leads", context="button: who plays first")
NO_PUSH = text("Do not push")
NO_BLOCK = text("Do not block")

SUMMARY_TITLE = text("Round {round} is over")
CARDS_WON = text("The cards won, each over its crowns")
COLUMNS = (
    text("Hyenas", context="column of a score sheet"),
    text("Crowns", context="column of a score sheet"),
    text("Rounds", context="column of a score sheet"),
)
ROUNDS_WON = text("Rounds won: {rounds}")
ROUNDS_OF = text("Rounds won: {rounds} of {needed}")
