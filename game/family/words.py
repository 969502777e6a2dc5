"""Why a name or a chair is refused, and what is said about the people's file."""

from game.text import text

NO_NAME = text("Type a name first.")
NAME_TAKEN = text("There is already somebody called {name}. Try another name.")
NOT_SAVED = text("The people cannot be saved ({cause}). Wildtable keeps trying.")
BAD_VALUES = text("Wildtable cannot use {names} in {file}. Everything else in it is kept.")
NO_CHAIR = text("Every chair has a person on it. Take somebody off first.")
NIGHT_NOT_SAVED = text("The game night cannot be saved ({cause}). Wildtable keeps trying.")
