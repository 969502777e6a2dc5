"""The table of Awimbawé."""

from scenes.games.awimbawe import words
from scenes.table.listing import GameListing, GameParts


def _load() -> GameParts:
    from scenes.games.awimbawe import faces, table

    return GameParts(table.compose, faces.gallery, faces.specimen)


LISTING = GameListing(
    key="awimbawe",
    load=_load,
    blurb=words.BLURB,
    credit=words.CREDIT,
    usual_players=2,
)
