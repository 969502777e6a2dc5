"""What the home screen and the seats screen say."""

TAGLINE = "Four wild card games for the whole family"
PLAYERS = "{fewest} to {most} players"
EXACT_PLAYERS = "{most} players"
CONTINUE = "Continue"
HOW_TO_PLAY = "How to play"
HISTORY = "History"
STATISTICS = "Statistics"
SETTINGS = "Settings"
QUIT = "Quit"
BACK = "Back"

WHO_PLAYS = "Who is playing?"
PERSON = "Person"
ADD_SEAT = "Add a seat"
REMOVE_SEAT = "Remove this seat"
PLAY = "Play"
LESSON = "Lesson"
FIRST_LESSON = "New to this game?"
FIRST_LESSON_NOTE = "Learn it in five minutes."
RULES = "Rules"
DEAL_NUMBER = "Deal no. (optional)"
BY_CHANCE = "Leave it to chance"
OPTION_NEEDS = "Needs {fewest} or more players."
RIVAL = "{name}: {level}"
CHARACTERS = {
    "easy": "{name} is still learning.",
    "medium": "{name} plays a fair game.",
    "hard": "{name} rarely slips.",
    "expert": "{name} has seen it all.",
}

ALL_UNFINISHED = "All {count} unfinished games"
ONE_UNFINISHED = "See the unfinished game"
UNFINISHED = "Unfinished games of {title}"
MOVES = "Moves so far: {count}"
PRACTICE = "Practice"
RESUME = "Resume"
GIVE_UP = "Give up"
NEWER_GAMES = "Newer games"
OLDER_GAMES = "Older games"
PAGE = "Page {number} of {count}"
GIVE_UP_TITLE = "Give up this game?"
GIVE_UP_NOTE = "The game will move to the history, and nobody wins it."
KEEP_GAME = "Keep it"
SAVE_GONE = "That game is not here any more. It may have ended in another window."

SAVING = "Saving…"
SAVING_NOTE = "Wildtable will close as soon as your last moves are saved."
NOT_SAVED = "Your game is not saved"
NOT_SAVED_NOTE = "Your last moves cannot be saved ({cause}).\nIf you quit now, they will be lost."
STAY = "Stay"
QUIT_ANYWAY = "Quit anyway"

SPEED = "Speed"
SPEEDS = {"relaxed": "Relaxed", "normal": "Normal", "fast": "Fast", "instant": "Instant"}
VOLUME = "Volume"
VOLUMES = {0: "Off", 40: "Quiet", 70: "Normal", 100: "Loud"}
REDUCED_MOTION = "Reduced motion"
FULL_SCREEN = "Full screen (F11)"
LARGER_TEXT = "Larger text"
SWITCH = {False: "Off", True: "On"}
