"""The table of Jalape-NO!."""

from scenes.games.jalape_no import words
from scenes.table.listing import GameListing

LISTING = GameListing(
    key="jalape-no",
    blurb=words.BLURB,
    credit=words.CREDIT,
    usual_players=4,
)
