"""What the Awimbawé table says."""

BLURB = "Two heirs duel for the lion’s crown. Beware the hyenas!"
CREDIT = "A game by Mathieu Roussel, published by Explor8."

EAGLE = "Eagle"
RULES = {
    1: "The lowest card, yet it beats the elephant of its own land.",
    2: "May push one of the opponent’s top cards under another pile.",
    3: "Its player chooses who leads the next trick.",
    4: "Whoever takes all four hyenas loses the round at once.",
    5: "May block one of the opponent’s cards for their next play.",
    6: "The highest of its land, but it loses to that land’s mouse.",
}
EAGLE_RULE = "Against a land card it fights and wins, or flees to its own player’s pile."
CARD_TIP = "{rule}\nCrowns: {crowns}."
BLOCKED_TIP = "{tip}\nThe snake is blocking it."
HEIRS = ("White tiger", "Panther")
HEIR_RULE = "Winning a round turns the heir to gold. A second round wins the throne."
LEAD = "The lead"
LEAD_RULE = "Whoever has the paw plays the first card of the trick."

HEADING = "Round {round}, trick {trick} of {tricks}"
PILE = "Pile {number}"
CROWNS_LOST = "−{crowns}"
CROWNS_GAINED = "+{crowns}"
HYENA_WARNING = "One more hyena loses!"
THIRD_HYENA = "Three hyenas!"
FOURTH_HYENA = "Four hyenas!"

FIGHT = "Fight"
FIGHT_NOTE = "Win the trick, and take both cards."
FLEE = "Flee"
FLEE_NOTE = "Lose the trick, but keep the eagle."
LEADS = "{name} leads"
NO_PUSH = "Do not push"
NO_BLOCK = "Do not block"

SUMMARY_TITLE = "Round {round} is over"
CARDS_WON = "The cards won, each over its crowns"
COLUMNS = ("Hyenas", "Crowns", "Rounds")
ROUNDS_WON = "Rounds won: {rounds}"
ROUNDS_OF = "Rounds won: {rounds} of {needed}"
