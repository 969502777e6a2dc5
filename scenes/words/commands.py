"""What the command line says."""

DESCRIPTION = "Four family card games. With no command, opens the home screen."
EPILOGUE = "A record given alone, as when it is dropped on the app, is opened as with play."
COMMANDS_TITLE = "commands"
COMMANDS = {
    "play": "Go straight to a table, or carry on from a record.",
    "replay": "Tell a recorded game.",
    "advise": "Print the step that a computer level would take at the end of a record.",
    "arena": "Play computer against computer, and print each player's share of the wins.",
}
ERROR = "wildtable: {cause}"
ERROR_TITLE = "Wildtable cannot do that"
ONE_RECORD_AT_A_TIME = "Wildtable opens one record at a time, but was given {count}."
OPTION = "play {title} with {option}"

PLAY_WHAT = "a game ({games}) or a record"
PLAY_SEATS = "who sits where, clockwise, with commas between: {sitters}"
PLAY_SEED = "the deal number: the same number gives the same deals and dice"
PLAY_SPEED = "the speed of the animations, for this run"
NEITHER_GAME_NOR_FILE = "{what} is neither a file nor a game; the games are {games}."
OPTIONS_ARE_FIXED = "A record's options cannot be changed."
UNKNOWN_SITTER = "{word} cannot take a seat; choose among {sitters}."

REPLAY_FILES = "a record"
REPLAY_JSON = "print every position as JSON, one line a file"
