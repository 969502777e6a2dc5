"""What the house rules' dialog says."""

from game.text import counted, text

TITLE = text("House rules for {game}")
THE_GAME = text("The game", context="page of the house rules")
YOUR_BOX = text("The cards in your box")
CHANGED = counted("{count} change", "{count} changes")
FOR_NEW_GAMES = text("These rules are kept for new games. A game that has begun keeps its own.")
KEYS = text("{next} or the arrows move on. A number key sets the number.")

SWITCH = {False: text("No", context="house rule"), True: text("Yes", context="house rule")}
NEEDS_PLAYERS = text("It takes {count} players or more.")
STANDARD = text("standard", context="value of a house rule")
SHORT = text("short", context="length of a game")
CHOSEN_LENGTH = text("{label}: {value}")

FIELD_OF = text("{card}, {field}")
WAS = text("{field} (was {standard})")
OUT_OF_RANGE = text("That cannot be {value}. It must be from {least} to {most}.")

RESET = text("Back to the standard values")
RESET_QUESTION = text("All your house rules for {game} will be forgotten.")
RESET_NO = text("Keep mine", context="house rules")
RESET_YES = text("Forget them", context="house rules")
