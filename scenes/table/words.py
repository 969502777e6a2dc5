"""What every table says."""

from game.text import counted, text

MENU = text("Menu")
LOG = text("Log", context="what has happened in a game")
LAST_TRICK = text("Last trick", context="the trick before this one")
LOOK = text("Explain the cards")
RULES = text("Rules")
PHONES = text("Phones")
PHONE_AWAY = counted("The phone of {names} is away.", "The phones of {names} are away.")
HINT = text("Hint")
UNDO = text("Undo")
HINT_COMING = text("{expert} is thinking about it…")
HINT_GIVEN = text("{expert} the expert says: “{advice}”")
RUNNER_UP = text("{expert}’s second choice: “{advice}”")
SECOND_CHOICE = text("Second choice", context="button for the next best move")
FIRST_CHOICE = text("First choice", context="button for the best move")
WHY_NOT = text("Why not…?", context="button to ask about another move")
WHICH_MOVE = text("Which move do you want to ask about?")
LISTENING = text("Try any move, and {expert} says why not. It will not really be played.")
ASKED_ABOUT = text("You are only asking about: “{advice}”")
SAME_CHOICE = text("That is {expert}’s choice too! {reason}")
STOP_ASKING = text("Back to playing")
THINKING = text("{name} is thinking…")
CURTAIN_PROMPT = text("Pass the screen to {name}.")
LOOK_AWAY = text("{name}, ask the others to look away.")
LOOK_AGAIN = text("Everybody may look again!")
ALL_LOOKING = text("Is everybody looking?")
ONE_LOOKS = text("Only {name} may look.")
ALL_LOOK = text("Everybody may look.")
MY_CARDS = text("My cards")
OWN_CARDS = text("{name}, these are your cards. Keep them secret!")
HIDE_CARDS = text("Hide my cards")
MY_PAD = text("My gamepad")
WHOSE_PAD = text("Whose gamepad is this?")
WHOSE_PAD_NOTE = text("Choose your name. From then on, {call} on this gamepad calls out for you.")
UNDO_TITLE = text("Take a move back?")
UNDO_QUESTION = text("The last move was {name}’s. {name}, do you want to take it back?")
UNDO_YES = text("Take it back", context="a move")
UNDO_NO = text("Leave it", context="a move")
CURTAIN_TITLE = text("Only {name} may look now.")
CURTAIN_BUTTON = text("Show the cards")
BAD_DROP = text("Drop the card on one of the places that light up.")
CHOOSE_TARGET = text("Now choose one of the lit places, or press {back} to take it back.")
ONCE_MORE = text("Do it again to go ahead.")
LOOKING = text("Move from card to card with {arrows}. {back} goes back to the game.")

LOG_TITLE = text("What has happened")
EMPTY_LOG = text("Nothing has happened yet.")
EARLIER = text("Earlier", context="button that scrolls")
LATER = text("Later", context="button that scrolls")
LAST_TRICK_TITLE = text("The last trick", context="the trick before this one")
TRICK_WINNER = text("{name} took it.", context="a trick")

PAUSED = text("Paused", context="a game")
RESUME = text("Resume", context="button")
SETTINGS = text("Settings")
LANGUAGE = text("Language")
NEW_GAME = text("New game")
NEW_GAME_TITLE = text("Start a new game?")
NEW_GAME_NOTE = text("This game is saved, and stays with your unfinished games.")
LEAVE = text("Save and go home")
KEYS = text("Choose with {arrows}. {confirm} plays, and {hurry} hurries.")
CARRY_ON = text("Carry on", context="button")

GOALS = text("Goals", context="what wins the stars of a game")
RESULT = text("Who won?")
SCORES = text("Scores", context="button")
FINAL_SCORES = text("The final scores")
LAST_ROUND = text("The last round", context="button")
REMATCH = text("Rematch", context="button: another game with the same players")
SAME_DEAL = text("Same deal again")
REVIEW = text("Review", context="noun: the study of a finished game")
DEAL = text("Deal {number}", context="noun: how the cards were dealt")
DEAL_COPIED = text("The deal number {number} has been copied.")
DEAL_NOT_COPIED = text("Copying did not work. The deal number is {number}.")
HOME = text("Home", context="button")
POINTS = text("Points: {points}")

DATE = text("{day} {month} {year}, {hour:02}:{minute:02}", context="date and time")
MONTHS = (
    text("Jan", context="short month in a date"),
    text("Feb", context="short month in a date"),
    text("Mar", context="short month in a date"),
    text("Apr", context="short month in a date"),
    text("May", context="short month in a date"),
    text("Jun", context="short month in a date"),
    text("Jul", context="short month in a date"),
    text("Aug", context="short month in a date"),
    text("Sep", context="short month in a date"),
    text("Oct", context="short month in a date"),
    text("Nov", context="short month in a date"),
    text("Dec", context="short month in a date"),
)

LABELLED = text("{label}: {things}.", context="spoken: a heading and a list")
NONE = text("none", context="spoken in place of an empty list")
HAND_OF = text("{name}’s hand", context="of cards")
IN_HAND = text("in {name}’s hand", context="spoken: where a card lies")
CARDS = counted("{count} card", "{count} cards")
PLAYED_BY = text("{card} from {name}", context="spoken: a card and who played it")
