"""The table of Awimbawé."""

from scenes.games.awimbawe import words
from scenes.table.listing import GameListing

LISTING = GameListing(
    key="awimbawe",
    blurb=words.BLURB,
    credit=words.CREDIT,
    usual_players=2,
)
