"""What the people's page, the seating and the scoreboard say."""

from game.text import counted, text

PEOPLE = text("People", context="the family")
PEOPLE_NOTE = text("Make each person once. They keep their name, face and wins in every game.")
NEW_PERSON = text("New person")
NAME = text("Type a name")
FACE = text("Face {number}", context="a portrait to choose")
DONE = text("Done", context="button")
CANCEL = text("Cancel", context="button")
CHANGE_PERSON = text("Change {name}", context="button: edit a person")
CHANGE_NOTE = text("Change", context="a person's name or face")
REMOVE = text("Remove", context="a person")
REMOVE_TITLE = text("Remove {name}?")
REMOVE_NOTE = text("Their games are kept, and you can bring them back at any time.")
KEEP = text("Keep them", context="a person")
MERGE = text("Same person as…")
MERGE_TITLE = text("Who is {name} really?")
MERGE_QUESTION = text("Is {name} really {other}?")
MERGE_NOTE = text("All of {name}’s games will count for {other}. You can take this back later.")
MERGE_NO = text("No", context="button")
MERGE_YES = text("Yes, join them")
GONE = text("Removed or joined")
GONE_NOTE = text("Choose somebody to bring them back, with all their games.")
WAS_REMOVED = text("Removed", context="a person")
WAS_MERGED = text("Joined with {name}")

RIVALS = text("Computer rivals")
GUEST = text("Guest")
GUEST_NOTE = text("A guest can play at once, with no name.")
NEW_PERSON_NOTE = text("Choose a name and a face once, and keep your wins in every game.")
EMPTY_CHAIR = text("Empty chair")
CHAIR = text("{name}’s chair")
STAND_UP = text("Take {name} off the chair")
LEVEL_AND_HABIT = text("{level}, {habit}", context="a computer character")
HABITS = {
    "bold": text("bold", context="habit"),
    "careful": text("careful", context="habit"),
    "vengeful": text("gets even", context="habit"),
}
HABIT_NOTES = {
    "bold": text("{name} loves to take a risk."),
    "careful": text("{name} likes to stay safe."),
    "vengeful": text("{name} gets back at whoever got in the way."),
}
LEVEL_NOTES = {
    "easy": text("{name} is still learning."),
    "medium": text("{name} plays a fair game."),
    "hard": text("{name} rarely slips."),
    "expert": text("{name} has seen it all."),
}
WHO_PLAYS = text("Who is playing? Choose a card below, or drag it to a chair.")
WHO_SITS_HERE = text("Choose who sits here, or another chair to swap with.")
NEEDS_MORE = counted(
    "This table needs {count} more player.", "This table needs {count} more players."
)

SCOREBOARD = text("Scoreboard")
NO_RESULTS_NOTE = text("Everybody’s wins, streaks and records will be shown here.")
GUESTS = text("Guests")
COUNT = text("{count:,}", context="a number by itself")
NOTHING = "–"
AFRESH = text("Clear the scores")
AFRESH_TITLE = text("Start the scores again?")
AFRESH_NOTE = text(
    "Everybody goes back to no wins. The games stay in the history, "
    "and you can bring the old scores back."
)
KEEP_SCORES = text("Keep the scores")
OLD_SCORES = text("Old scores back")
SINCE = text("Counted since {date}.")
HELP_SIGN = text("A light bulb marks wins with a hint or an undo.")
FACE_ROLLED = counted(
    "a {face} came up {count} time", "a {face} came up {count} times", context="spoken: a die"
)
WITH_HELP = text("With help", context="spoken for the light bulb beside a win")

WINS = text("Wins", context="sheet of the scoreboard")
OF_GAMES = counted("in {count:,} game", "in {count:,} games", context="after a number of wins")
STREAK = counted("{count:,} in a row", "{count:,} in a row", context="wins")
BEST_STREAK = counted("Best: {count:,} in a row", "Best: {count:,} in a row", context="wins")
PRACTICE = counted("{count:,} practice game", "{count:,} practice games")
ABANDONED = counted("{count:,} given up", "{count:,} given up", context="games")

HEAD_TO_HEAD = text("Head to head")
TOGETHER = counted("{count:,} game together", "{count:,} games together")
AHEAD_NOTE = text("A game counts for whichever of the two finished ahead.")
NO_RIVALRIES = text("When two people play together, their wins are compared here.")

LEVELS = text("Computers", context="wins against them")
WON_OF = text("{won:,} of {played:,}", context="games won")
LEVELS_NOTE = text("A game counts under the strongest computer at its table.")
NO_LEVELS = text("Play against a computer, and your wins are counted here.")

RECORDS = text("Records", context="best results")
FEATS = {
    "streak": text("Most wins in a row"),
    "games": text("Most games played"),
    "level": text("Strongest rival beaten"),
    "score": text("Best score in {title}"),
    "margin": text("Biggest win in {title}"),
}
RECORDS_NOTE = text("Points count only with the standard rules.")
NO_RECORDS = text("Make a person and finish a game to set the first record.")

ALL_ROLLS = text("All rolls", context="of the die")
LATEST_ROLLS = text("Last game’s rolls")
ROLL_COUNT = text("Rolls: {count:,}", context="of the die")
FAIR_DIE = text("With a fair die, most bars end in the band around the line.")
NO_ROLLS = text("Nobody has rolled yet.")
USE_PHONES = text("Use phones")
