"""What the home screen and the seats screen say."""

TITLE = "Wildtable"
TAGLINE = "Four wild card games for the whole family"
PLAYERS = "{fewest} to {most} players"
EXACT_PLAYERS = "{most} players"
CONTINUE = "Continue"
QUIT = "Quit"
BACK = "Back"
CLOSE = "Close"

WHO_PLAYS = "Who is playing?"
PERSON = "Person"
ADD_SEAT = "Add a seat"
REMOVE_SEAT = "Remove this seat"
PLAY = "Play"
BY_CHANCE = "Leave it to chance"
OPTION_NEEDS = "Needs {fewest} or more players."
CHARACTERS = {
    "easy": "{name} is still learning.",
    "medium": "{name} plays a fair game.",
    "hard": "{name} rarely slips.",
    "expert": "{name} has seen it all.",
}
