"""The table of Jungle Brunch."""

from scenes.games.jungle_brunch import words
from scenes.table.listing import GameListing, Preference

PLANT_CHOICE = Preference(
    "plants", words.PLANT_CHOICE, {"best": words.TAKE_BEST, "pick": words.LET_ME_PICK}
)

LISTING = GameListing(
    key="jungle-brunch",
    blurb=words.BLURB,
    credit=words.CREDIT,
    usual_players=3,
    note=words.OUR_VALUES,
    starter_question=words.STARTER_QUESTION,
    preferences=(PLANT_CHOICE,),
)
