"""What the home screen, the seats screen and the settings say."""

from game.text import counted, text

TAGLINE = text("Four wild card games for the whole family")
PLAYERS = counted("{fewest} to {count} player", "{fewest} to {count} players")
EXACT_PLAYERS = counted("{count} player", "{count} players")
CONTINUE = text("Continue", context="button")
HOW_TO_PLAY = text("How to play")
HISTORY = text("History", context="past games")
SCOREBOARD = text("Scoreboard")
GAME_NIGHT = text("Game night")
NIGHT_GOES_ON = text("Carry on playing.")
NIGHT_POINTS = text("Tonight’s points")
TRAIL = text("The trail", context="a row of games to win, one after another")
PEOPLE = text("People", context="the family")
SETTINGS = text("Settings")
QUIT = text("Quit", context="button")

PLAY = text("Play", context="start a game")
MINUTES = counted("About {count} minute", "About {count} minutes")
LESSON = text("Lesson")
FIRST_LESSON = text("New to this game?")
FIRST_LESSON_NOTE = text("Learn it in five minutes.")
RULES = text("Rules")
HOUSE_RULES = text("House rules")
STANDARD_RULES = text("None chosen", context="house rules")
OPEN_HANDS = text("Open hands", context="house rule: people see each other’s cards")
OPEN_HANDS_EXPLAINED = text(
    "For small children: people see each other’s cards, with no curtain. Computers never look."
)
OWN_CARDS = text("Our own cards", context="house rule")
SHORTER = text("Shorter game")
LONGER = text("Longer game")
STARTER_OPEN = text("That player goes first. Press to say who, or leave it to chance.")
STARTER = text("{name} goes first. Press to choose somebody else.")
DEAL = text("Play a deal again")
CHOSEN_DEAL = text("Deal {number}", context="noun: how the cards were dealt")
DEAL_NOTE = text(
    "A finished game shows its deal number. Type it here to get the same cards again, "
    "as a practice game. Leave the box empty for new cards."
)
DEAL_NUMBER = text("Deal number, if you have one")
DONE = text("Done", context="button")

ALL_UNFINISHED = counted("All {count} unfinished game", "All {count} unfinished games")
ONE_UNFINISHED = text("See the unfinished game")
UNFINISHED = text("Unfinished games of {title}")
MOVES = text("Moves so far: {count}")
PRACTICE = text("Practice", context="kind of game")
RESUME = text("Resume", context="button")
GIVE_UP = text("Give up", context="button")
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
GENERAL_TAB = text("General", context="settings")
SOUND_TAB = text("Sound", context="settings")
GAMES_TAB = text("Games", context="settings")
CONTROLS_TAB = text("Controls", context="settings: keys and buttons")
MUSIC = text("Music", context="volume")
EFFECTS = text("Sound effects", context="volume")
READ_ALOUD = text("Read aloud")
VOLUMES = {
    0: text("Off", context="volume"),
    40: text("Quiet", context="volume"),
    70: text("Normal", context="volume"),
    100: text("Loud", context="volume"),
}
REDUCED_MOTION = text("Reduced motion")
FULL_SCREEN = text("Full screen")
TABLE_TALK = text("Computers talk", context="setting: the computer characters speak")
LARGER_TEXT = text("Larger text")
SWITCH = {False: text("Off", context="switch"), True: text("On", context="switch")}

LANGUAGE = text("Language")
OWN_LANGUAGE = text("English", context="not “English”, but this language’s own name for itself")
MODEL_MADE = text("A computer model made the translations. No native speaker has checked them.")
