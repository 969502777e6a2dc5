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
OUTPUT_FAILED = "wildtable: The output cannot be written: {cause}."
ERROR_TITLE = "Wildtable cannot do that"
ONE_RECORD_AT_A_TIME = "Wildtable opens one record at a time, but was given {count}."
OPTION = "play {title} with {option}"

PLAY_WHAT = "a game ({games}) or a record"
PLAY_SEATS = "who sits where, clockwise, with commas between: {sitters}"
PLAY_SEED = "the deal number: the same one gives the same deals and dice, as a practice game"
PLAY_SPEED = "the speed of the animations, for this run"
NEITHER_GAME_NOR_FILE = "{what} is neither a file nor a game; the games are {games}."
OPTIONS_ARE_FIXED = "A record's options cannot be changed."
UNKNOWN_SITTER = "{word} cannot take a seat; choose among {sitters}."

REPLAY_FILES = "a record"
REPLAY_JSON = "print every position as JSON, one line a file"

ADVISE_FILE = "the record of an unfinished game"
ADVISE_LEVEL = "the level that is asked (default: %(default)s)"
ADVISE_SEED = "search a fixed amount instead of a fixed time, so that the answer repeats"
GAME_IS_OVER = "The game is over, so there is no step to advise."
CHANCE_IS_NEXT = "Chance acts next, with a “{kind}” step, so there is no step to advise."

ARENA_GAME = "the game to play"
ARENA_SEATS = "a player for each seat, separated by commas; each is one of {players}"
ARENA_GAMES = "how many games to play (default: %(default)s)"
ARENA_SEED = "the seed of the deals and of the players' thoughts (default: %(default)s)"
ARENA_THINK = "the most processor time for a move; without it the result repeats for a seed"
ARENA_JSON = "print one line of JSON"
UNKNOWN_PLAYER = "{name} is not a computer player; the players are {players}."
TOO_FEW_GAMES = "The arena needs at least one game, not {games}."
BAD_THINKING_TIME = "The time to think must be more than 0 seconds, not {seconds}."
ARENA_PROGRESS = "Played {played} of {games} games."
ARENA_SHARE = "{name:<6} won {wins:6.1%} (95% interval: {low:.1%} to {high:.1%})."
