"""The table of LumberJerks."""

from scenes.games.lumberjerks import words
from scenes.table.listing import GameListing, GameParts, OptionWords, Preference


def _load() -> GameParts:
    from scenes.games.lumberjerks import box, faces, phone, table, teller

    return GameParts(
        table.compose,
        faces.gallery,
        faces.specimen,
        phone.describe,
        teller.LumberJerksTeller,
        box.pages,
    )


LISTING = GameListing(
    key="lumberjerks",
    load=_load,
    blurb=words.BLURB,
    credit=words.CREDIT,
    usual_players=3,
    moves=14,
    note=words.OUR_CARDS,
    starter_question=words.STARTER_QUESTION,
    options={"hippies": OptionWords(words.HIPPIES, words.HIPPIES_EXPLAINED)},
    preferences=(
        Preference("ask", words.ASK_SETTING, words.ASK_CHOICES),
        Preference("beat", words.WAIT_SETTING, words.WAIT_CHOICES),
    ),
)
