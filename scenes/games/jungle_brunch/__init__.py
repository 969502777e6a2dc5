"""The table of Jungle Brunch."""

from scenes.games.jungle_brunch import words
from scenes.table.listing import GameListing, GameParts, OptionWords, Preference

_PLANT_CHOICE = Preference(
    "plants", words.PLANT_CHOICE, {"best": words.TAKE_BEST, "pick": words.LET_ME_PICK}
)


def _load() -> GameParts:
    from scenes.games.jungle_brunch import box, faces, phone, table, teller

    return GameParts(
        table.compose,
        faces.gallery,
        faces.specimen,
        phone.describe,
        teller.JungleBrunchTeller,
        box.pages,
    )


LISTING = GameListing(
    key="jungle-brunch",
    load=_load,
    blurb=words.BLURB,
    credit=words.CREDIT,
    usual_players=3,
    moves=23,
    better_scores=1,
    options={"rounds": OptionWords(words.LENGTH, words.LENGTH_EXPLAINED, words.LENGTH_AMOUNT)},
    note=words.OUR_VALUES,
    starter_question=words.STARTER_QUESTION,
    preferences=(_PLANT_CHOICE,),
)
