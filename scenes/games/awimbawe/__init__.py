"""The table of Awimbawé."""

from scenes.games.awimbawe import words
from scenes.table.listing import GameListing, GameParts, OptionWords


def _load() -> GameParts:
    from scenes.games.awimbawe import faces, phone, table, teller

    return GameParts(
        table.compose, faces.gallery, faces.specimen, phone.describe, teller.AwimbaweTeller
    )


LISTING = GameListing(
    key="awimbawe",
    load=_load,
    blurb=words.BLURB,
    credit=words.CREDIT,
    usual_players=2,
    moves=56,
    options={"wins": OptionWords(words.LENGTH, words.LENGTH_EXPLAINED, words.LENGTH_AMOUNT)},
)
