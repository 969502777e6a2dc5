"""Why an answer, a record or a deal number is refused, and what a nameless seat is called."""

from game.text import counted, text

OUT_OF_TURN = text("It is somebody else’s turn.")
STALE = text("The game has moved on since that was chosen.")

UNKNOWN_GAME = text("{game} is an unknown game; the games are {games}.")
SEAT_COUNT = counted(
    "The record names {count} seat for {players}.", "The record names {count} seats for {players}."
)
PLAYERS = counted("{count} player", "{count} players", context="whom seats are for")
BAD_STEP = text("step {number} ({step}): {cause}")
IN_FILE = text("{file}: {cause}")
NO_DEAL = text("{text} is not a deal number. Check each letter and digit.")
PERSON = text("Player {number}", context="in place of a name")
