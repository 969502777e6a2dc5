"""What only reading aloud says."""

from game.text import text

ON = text(
    "Reading aloud is on. {next} moves from one thing to the next, and {confirm} chooses. "
    "{table} reads the whole screen, {again} says it again, and {switch} turns reading off."
)
OFF = text("Reading aloud is off.")
TABLE_KEYS = text(
    "{hand} says your hand. Press it twice to hear what the cards do. "
    "{table} says the table, {scores} says the scores, and {hint} gives a hint."
)
ENDS_KEYS = text("{first} and {last} go to the first and the last card that you may play.")
NO_SPEECH = text("Wildtable cannot read aloud, because no voice on this computer answers.")
NO_GAME = text("No game is being played.")
NO_CARDS = text("There are no cards in your hand.")

ROLES = {
    "BUTTON": text("button", context="spoken kind of control"),
    "TICK_BOX": text("tick box", context="spoken kind of control"),
    "TAB": text("tab", context="spoken kind of control"),
    "TEXT_BOX": text("text box", context="spoken kind of control"),
    "CHART": text("chart", context="spoken kind of control"),
    "PLACE": text("place", context="spoken kind of control"),
}
CHOSEN = text("chosen", context="spoken state of a control")
TICKED = text("ticked", context="spoken state of a control")
NOT_TICKED = text("not ticked", context="spoken state of a control")
DISABLED = text("not available", context="spoken state of a control")
SHORTCUT = text("press {key}", context="spoken after a button: its key")
SPACE = text("space", context="spoken name of the gap between words")
DELETED = text("{letters} deleted", context="spoken in a text box")

SEATED = text("Players", context="spoken before the names of those who have a chair")
RIVAL = text("{name} ({level})", context="spoken: a computer character and its level")

FACE_DOWN = text("A face-down card")
NOT_NOW = text("not allowed now", context="spoken after the name of a card")
WITH_RULE = text("{card}. {rule}", context="a card's name, and then its rule")
SAYS = text("{name} says: “{line}”")
BROWSING = text("Move from card to card to hear what each does. Then go back to the game.")
FIGURE = text("{column}: {figure}", context="a column of a score sheet, and its number")
TAB_TO_ASK = text("Move to an animal to hear why.")
LATEST_FIRST = text("The latest comes first.")

LOOKING_IN_SECRET = text("Everybody can hear me, so I keep quiet about {name}’s cards.")
SECRET_CARD = text("That is a secret.")
HAND_IS_SECRET = text(
    "Everybody can hear me, so I do not read secret cards. "
    "To hear yours, choose open hands before the game, or play against the computer."
)
