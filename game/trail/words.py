"""What goals ask for, and what badges are called."""

from game.deeds import Deed
from game.text import counted, text

STOP = text("Stop {number}", context="noun: a place on the trail")

GOALS = {
    Deed.WIN: text("Win the game."),
    Deed.LEAD: text("Win by {count} or more."),
    Deed.TRICK: counted("Win {count} trick.", "Win {count} tricks."),
    Deed.CROWNS: counted(
        "End a round with {count} crown or more.", "End a round with {count} crowns or more."
    ),
    Deed.MOUSE_TRICK: counted("Win {count} trick with a mouse.", "Win {count} tricks with mice."),
    Deed.MOUSE_OVER_ELEPHANT: text("Beat an elephant with a mouse."),
    Deed.EAGLE_FIGHT: text("Answer with an eagle, and fight."),
    Deed.EAGLE_FLIGHT: text("Answer with an eagle, and flee."),
    Deed.PUSH: counted(
        "Push {count} card with a rhinoceros.", "Push {count} cards with a rhinoceros."
    ),
    Deed.BLOCK: counted("Block {count} card with a snake.", "Block {count} cards with snakes."),
    Deed.LEAD_GIVEN: text("Play a cheetah, and make your rival lead."),
    Deed.HYENAS_GIVEN: counted(
        "Make your rival take {count} hyena in a round.",
        "Make your rival take {count} hyenas in a round.",
    ),
    Deed.FOOD: counted("Collect {count} point of food.", "Collect {count} points of food."),
    Deed.FIERCE_HUNTER: counted(
        "Be the first to eat in {count} round.", "Be the first to eat in {count} rounds."
    ),
    Deed.HERD_FED: counted(
        "Feed {count} herd. A herd is two of a kind.",
        "Feed {count} herds. A herd is two of a kind.",
    ),
    Deed.CUB_FED: text("Feed your cub."),
    Deed.TIGER_CATCH: counted(
        "Catch {count} rival animal with a tiger.", "Catch {count} rival animals with tigers."
    ),
    Deed.WARTHOG_PLANT: counted(
        "Dig up {count} plant with your warthog.", "Dig up {count} plants with your warthog."
    ),
    Deed.BAT_ON_RIVAL: text("Put your bat on a rival animal."),
    Deed.RIVAL_SCARED: text("Scare a rival animal away with your snake."),
    Deed.VULTURE_CATCH: text("Catch an animal with your vulture."),
    Deed.WILDLIFE_SENT: counted(
        "Send {count} animal to a rival’s tree.", "Send {count} animals to a rival’s tree."
    ),
    Deed.CHOP_AGAIN: counted("Play {count} Chop Again card.", "Play {count} Chop Again cards."),
    Deed.GROWN_BACK: counted(
        "Make a rival’s tree grow back by {count} card.",
        "Make a rival’s tree grow back by {count} cards.",
    ),
    Deed.CHOP_PAST_WILDLIFE: text("Chop a card with wildlife at your tree."),
    Deed.SKIP: text("Skip a turn to send your wildlife away."),
    Deed.CRITICAL: counted("Make {count} critical chop.", "Make {count} critical chops."),
    Deed.JERK_CARD: counted("Play {count} Jerk card.", "Play {count} Jerk cards."),
    Deed.HIPPY_SENT: text("Send a hippy to a rival’s tree."),
    Deed.DUCKS_IN_A_ROW: counted("Dodge {count} trick in a row.", "Dodge {count} tricks in a row."),
    Deed.PEPPER_PASSED: counted(
        "Pass {count} pepper to a rival.", "Pass {count} peppers to rivals."
    ),
    Deed.PEPPER_LED_AWAY: text("Lead a pepper, and make somebody else take that trick."),
    Deed.SAFE_TRICK: counted(
        "Take {count} trick that has no pepper in it.",
        "Take {count} tricks that have no pepper in them.",
    ),
    Deed.OFF_COLOUR: counted(
        "Run out of a colour, and throw away {count} other card.",
        "Run out of a colour, and throw away {count} other cards.",
    ),
    Deed.COOL_ROUND: counted(
        "End {count} round with no pepper.", "End {count} rounds with no pepper."
    ),
}
"""A sentence without a count serves only for an amount of 1."""

BADGES = {
    "first_win": text("First Win", context="badge"),
    "all_rounder": text("All-Rounder", context="badge"),
    "good_company": text("Good Company", context="badge"),
    "early_bird": text("Early Bird", context="badge"),
    "pathfinder": text("Pathfinder", context="badge"),
    "stargazer": text("Stargazer", context="badge"),
    "champion": text("Champion", context="badge"),
    "old_friends": text("Old Friends", context="badge"),
    "giant_tamer": text("Giant Tamer", context="badge"),
    "last_laugh": text("Last Laugh", context="badge"),
    "crown_jewels": text("Crown Jewels", context="badge"),
    "bulldozer": text("Bulldozer", context="badge"),
    "babysitter": text("Babysitter", context="badge"),
    "big_cat": text("Big Cat", context="badge"),
    "herder": text("Herder", context="badge"),
    "full_belly": text("Full Belly", context="badge"),
    "mighty_swing": text("Mighty Swing", context="badge"),
    "zookeeper": text("Zookeeper", context="badge"),
    "green_thumb": text("Green Thumb", context="badge"),
    "prankster": text("Prankster", context="badge"),
    "cool_head": text("Cool Head", context="badge"),
    "hot_potato": text("Hot Potato", context="badge"),
    "lying_low": text("Lying Low", context="badge"),
    "picky_eater": text("Picky Eater", context="badge"),
}
IN_ONE_GAME = text("In one game of {title}: {goal}")
WIN_ANY = text("Win any game.")
WIN_EACH = text("Win each of the games.")
PLAY_TOGETHER = counted(
    "Play {count} game with other people.", "Play {count} games with other people."
)
WIN_DAYS = counted("Win {count} deal of the day.", "Win {count} deals of the day.")
WALK_A_TRAIL = text("Win a star at every stop of one trail.")
WIN_STARS = counted("Win {count} star on the trails.", "Win {count} stars on the trails.")
BEAT_ONE = text("Win against {name}.")
BEAT_ALL = text("Win against every one of the computer players.")
