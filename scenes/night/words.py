"""What is said on a game night."""

from game.deeds import Deed
from game.text import counted, text

SHORT_GAMES = text("Short games")
SHORT_NOTE = text("Fewer rounds, where a game has them.")
USUAL_RULES = text("The usual rules")
ADD_GAME = text("Add a game")
WHICH_GAME = counted("Games for {count} player", "Games for {count} players")
TAKE_OUT = text("Leave this game out")
HOW_POINTS = text("You get 1 point for playing, 2 for each player you beat, and 1 for each tie.")

FIRST_GAME = text("Let the games begin!")
IN_FRONT = counted("{names} is in front!", "{names} are in front!")
ALL_LEVEL = text("Everybody has the same points!")
POINTS = counted("{count} point", "{count} points", context="spoken after a name")
GAIN = text("+{count}")
WON_BY = text("Won by {names}")
BEGUN = text("This game has begun.")
COMES_NEXT = text("This game is next.")
PLAY_GAME = text("Play {title}")
CONTINUE_GAME = text("Continue {title}")
END_NIGHT = text("End the night")
END_TITLE = text("End the night now?")
END_NOTE = text("Only the games that you have finished will count.")
PLAY_ON = text("Play on", context="button: go on playing")

WHO_WINS = text("And the night goes to…")
CHAMPIONS = counted("{names} wins the night!", "{names} win the night!")
ALL_WIN = text("Everybody wins the night!")
GOOD_NIGHT = text("Good night!")
ANOTHER_NIGHT = text("Another night")

AWARDS = {
    Deed.MOUSE_OVER_ELEPHANT: (
        text("Small but Mighty", context="award"),
        counted(
            "Scared an elephant with a mouse once.",
            "Scared an elephant with a mouse {count} times.",
        ),
    ),
    Deed.EAGLE_FLIGHT: (
        text("Frequent Flyer", context="award"),
        counted("Flew away from {count} fight.", "Flew away from {count} fights."),
    ),
    Deed.PUSH: (
        text("Furniture Mover", context="award"),
        counted(
            "Shoved {count} card with a rhinoceros.", "Shoved {count} cards with a rhinoceros."
        ),
    ),
    Deed.BLOCK: (
        text("Big Hugger", context="award"),
        counted("Wrapped a snake around {count} card.", "Wrapped a snake around {count} cards."),
    ),
    Deed.CHOP_MISSED: (
        text("Friend of the Trees", context="award"),
        counted("Swung the axe and missed once.", "Swung the axe and missed {count} times."),
    ),
    Deed.CRITICAL: (
        text("Toothpick Maker", context="award"),
        counted("Made {count} critical chop.", "Made {count} critical chops."),
    ),
    Deed.CARD_STOLEN: (
        text("Just Borrowing", context="award"),
        counted("Borrowed {count} card.", "Borrowed {count} cards."),
    ),
    Deed.CARD_GIVEN: (
        text("Lovely Neighbour", context="award"),
        counted(
            "Sent {count} surprise present to another tree.",
            "Sent {count} surprise presents to other trees.",
        ),
    ),
    Deed.RAN_AWAY: (
        text("Speedy Feet", context="award"),
        counted("Ran away from a snake once.", "Ran away from a snake {count} times."),
    ),
    Deed.PREY_CAUGHT: (
        text("No Table Manners", context="award"),
        counted("Pounced on {count} guest at brunch.", "Pounced on {count} guests at brunch."),
    ),
    Deed.WAS_CAUGHT: (
        text("Simply Delicious", context="award"),
        counted("Was somebody’s brunch once.", "Was somebody’s brunch {count} times."),
    ),
    Deed.PLANT_EATEN: (
        text("Salad Champion", context="award"),
        counted("Munched {count} plant.", "Munched {count} plants."),
    ),
    Deed.PEPPER_TAKEN: (
        text("Fire Breather", context="award"),
        counted("Bravely took {count} pepper.", "Bravely took {count} peppers."),
    ),
    Deed.PEPPER_PASSED: (
        text("Generous Chef", context="award"),
        counted("Served {count} pepper to a friend.", "Served {count} peppers to friends."),
    ),
    Deed.COOL_ROUND: (
        text("Cool Cucumber", context="award"),
        counted(
            "Got through {count} round without a point.",
            "Got through {count} rounds without a point.",
        ),
    ),
    Deed.PEPPER_DEALT: (
        text("Pepper Magnet", context="award"),
        counted("Was dealt {count} pepper.", "Was dealt {count} peppers."),
    ),
    Deed.HOT_TRICK: (
        text("Extra Spicy", context="award"),
        counted("Took a heap of peppers once.", "Took a heap of peppers {count} times."),
    ),
    Deed.LONE_TRICK: (
        text("Table for One", context="award"),
        counted(
            "Led {count} card that nobody followed.", "Led {count} cards that nobody followed."
        ),
    ),
    Deed.TRICK_DODGED: (
        text("After You!", context="award"),
        counted("Politely let {count} trick go by.", "Politely let {count} tricks go by."),
    ),
    Deed.DISH_TAKEN: (
        text("Second Helpings", context="award"),
        counted(
            "Gobbled up {count} trick in the cantina.", "Gobbled up {count} tricks in the cantina."
        ),
    ),
    Deed.LEFTOVER: (
        text("Doggy Bag", context="award"),
        counted("Took {count} leftover card home.", "Took {count} leftover cards home."),
    ),
    Deed.WIN: (
        text("Needs a Bigger Shelf", context="award"),
        counted("Won {count} game.", "Won {count} games."),
    ),
    Deed.SECOND_PLACE: (
        text("Silver Collector", context="award"),
        counted("Came second in {count} game.", "Came second in {count} games."),
    ),
    Deed.GAME_PLAYED: (
        text("Good Sport", context="award"),
        counted("Played {count} game to the very end.", "Played {count} games to the very end."),
    ),
}
"""For each deed, the award's name and what it is for."""
