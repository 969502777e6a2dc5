"""The table of Jalape-NO!."""

from scenes.games.jalape_no import words
from scenes.table.listing import GameListing, GameParts, OptionWords


def _load() -> GameParts:
    from scenes.games.jalape_no import faces, phone, table, teller

    return GameParts(
        table.compose, faces.gallery, faces.specimen, phone.describe, teller.JalapeNoTeller
    )


LISTING = GameListing(
    key="jalape-no",
    load=_load,
    blurb=words.BLURB,
    credit=words.CREDIT,
    usual_players=4,
    moves=58,
    better_scores=-1,
    options={"rounds": OptionWords(words.LENGTH, words.LENGTH_EXPLAINED, words.LENGTH_AMOUNT)},
)
