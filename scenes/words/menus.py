"""What the home screen and the seats screen say."""

TITLE = "Wildtable"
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
CLOSE = "Close"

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

START_OVER = "Start a new game?"
UNFINISHED = "A game of {title} is still unfinished.\nA new game would take its place."
KEEP_GAME = "Continue it"
NEW_GAME = "New game"

SPEED = "Speed"
SPEEDS = {"relaxed": "Relaxed", "normal": "Normal", "fast": "Fast", "instant": "Instant"}
VOLUME = "Volume"
VOLUMES = {0: "Off", 40: "Quiet", 70: "Normal", 100: "Loud"}
REDUCED_MOTION = "Reduced motion"
FULL_SCREEN = "Full screen (F11)"
LARGER_TEXT = "Larger text"
SWITCH = {False: "Off", True: "On"}
