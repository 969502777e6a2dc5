"""What the home screen and the seats screen say."""

from game.text import counted, text

TAGLINE = text("Four wild card games for the whole family")
PLAYERS = counted("{fewest} to {count} player", "{fewest} to {count} players")
EXACT_PLAYERS = counted("{count} player", "{count} players")
CONTINUE = text("Continue", context="button")
HOW_TO_PLAY = text("How to play")
HISTORY = text("History", context="past games")
STATISTICS = text("Statistics")
SETTINGS = text("Settings")
QUIT = text("Quit", context="button")
BACK = text("Back", context="button")

WHO_PLAYS = text("Who is playing?")
PERSON = text("Person", context="who takes a seat")
ADD_SEAT = text("Add a seat")
REMOVE_SEAT = text("Remove this seat")
PLAY = text("Play", context="start a game")
LESSON = text("Lesson")
FIRST_LESSON = text("New to this game?")
FIRST_LESSON_NOTE = text("Learn it in five minutes.")
RULES = text("Rules")
DEAL_NUMBER = text("Deal no. (optional)")
BY_CHANCE = text("Leave it to chance")
OPTION_NEEDS = counted("Needs {count} or more players.", "Needs {count} or more players.")
RIVAL = text("{name}: {level}", context="character and level")
CHARACTERS = {
    "easy": text("{name} is still learning."),
    "medium": text("{name} plays a fair game."),
    "hard": text("{name} rarely slips."),
    "expert": text("{name} has seen it all."),
}

ALL_UNFINISHED = counted("All {count} unfinished game", "All {count} unfinished games")
ONE_UNFINISHED = text("See the unfinished game")
UNFINISHED = text("Unfinished games of {title}")
MOVES = text("Moves so far: {count}")
PRACTICE = text("Practice", context="kind of game")
RESUME = text("Resume", context="button")
GIVE_UP = text("Give up", context="button")
NEWER_GAMES = text("Newer games")
OLDER_GAMES = text("Older games")
PAGE = text("Page {number} of {count}")
GIVE_UP_TITLE = text("Give up this game?")
GIVE_UP_NOTE = text("The game will move to the history, and nobody wins it.")
KEEP_GAME = text("Keep it", context="an unfinished game")
SAVE_GONE = text("That game is not here any more. It may have ended in another window.")

SAVING = text("Saving…")
SAVING_NOTE = text("Wildtable will close as soon as your last moves are saved.")
NOT_SAVED = text("Your game is not saved")
NOT_SAVED_NOTE = text(
    "Your last moves cannot be saved ({cause}).\nIf you quit now, they will be lost."
)
STAY = text("Stay", context="button")
QUIT_ANYWAY = text("Quit anyway")

SPEED = text("Speed", context="of animations")
SPEEDS = {
    "relaxed": text("Relaxed", context="speed"),
    "normal": text("Normal", context="speed"),
    "fast": text("Fast", context="speed"),
    "instant": text("Instant", context="speed"),
}
VOLUME = text("Volume", context="loudness")
VOLUMES = {
    0: text("Off", context="volume"),
    40: text("Quiet", context="volume"),
    70: text("Normal", context="volume"),
    100: text("Loud", context="volume"),
}
REDUCED_MOTION = text("Reduced motion")
FULL_SCREEN = text("Full screen (F11)")
TABLE_TALK = text("Computers talk")
LARGER_TEXT = text("Larger text")
SWITCH = {False: text("Off", context="switch"), True: text("On", context="switch")}
