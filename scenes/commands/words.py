"""What the command line says."""

from game.text import counted, text

DESCRIPTION = text("Four family card games. With no command, opens the home screen.")
EPILOGUE = text("A record given alone, as when it is dropped on the app, is opened as with play.")
COMMANDS_TITLE = text("commands")
COMMANDS = {
    "play": text("Go straight to a table, or carry on from a record."),
    "replay": text("Tell a recorded game."),
    "advise": text("Print the step that a computer level would take at the end of a record."),
    "arena": text("Play computer against computer, and print each player's share of the wins."),
}
ERROR = text("wildtable: {cause}")
OUTPUT_FAILED = text("wildtable: The output cannot be written: {cause}.")
ERROR_TITLE = text("Wildtable cannot do that")
ONE_RECORD_AT_A_TIME = text("Wildtable opens one record at a time, but was given {count}.")
OPTIONS = {
    "wins": text("the rounds that win a match of Awimbawé: 1 to 3"),
    "rounds": text("the rounds of Jalape-NO! (1 to 5) or Jungle Brunch (3 to 10)"),
    "hippies": text("play LumberJerks with hippies"),
    "open-hands": text("people see one another's cards, with no curtain; computers do not look"),
}

PLAY_WHAT = text("a game ({games}) or a record")
PLAY_SEATS = text("who sits where, clockwise, with commas between: {sitters}")
PLAY_SEED = text("the deal number: the same one gives the same deals and dice, as a practice game")
PLAY_SPEED = text("the speed of the animations, for this run")
NEITHER_GAME_NOR_FILE = text("{what} is neither a file nor a game; the games are {games}.")
OPTIONS_ARE_FIXED = text("A record's options cannot be changed.")
UNKNOWN_SITTER = text("{word} cannot take a seat; choose among {sitters}.")

REPLAY_FILES = text("a record")
REPLAY_JSON = text("print every position as JSON, one line a file")

ADVISE_FILE = text("the record of an unfinished game")
ADVISE_LEVEL = text("the level that is asked (default: %(default)s)")
ADVISE_SEED = text("search a fixed amount instead of a fixed time, so that the answer repeats")
GAME_IS_OVER = text("The game is over, so there is no step to advise.")
CHANCE_IS_NEXT = text("Chance acts next, with a “{kind}” step, so there is no step to advise.")

ARENA_GAME = text("the game to play")
ARENA_SEATS = text("a player for each seat, separated by commas; each is one of {players}")
ARENA_GAMES = text("how many games to play (default: %(default)s)")
ARENA_SEED = text("the seed of the deals and of the players' thoughts (default: %(default)s)")
ARENA_THINK = text("the most processor time for a move; without it the result repeats for a seed")
ARENA_JSON = text("print one line of JSON")
UNKNOWN_PLAYER = text("{name} is not a computer player; the players are {players}.")
TOO_FEW_GAMES = text("The arena needs at least one game, not {games}.")
BAD_THINKING_TIME = text("The time to think must be more than 0 seconds, not {seconds}.")
ARENA_PROGRESS = counted("Played {played} of {count} game.", "Played {played} of {count} games.")
ARENA_SHARE = text("{name:<6} won {wins:6.1%} (95% interval: {low:.1%} to {high:.1%}).")
PLAY_LISTEN = text("where phones reach this computer; port 0 takes a free port")
LISTEN_NEEDS_PHONES = text("--listen is for phones. Put “phone” among the --seats.")
LANGUAGE = text("the language to speak: {codes}")
UNKNOWN_LANGUAGE = text("There is no language {code}. There are {codes}.")
