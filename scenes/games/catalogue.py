"""The list of games, in the order of the home screen."""

from scenes.games import awimbawe, jalape_no, jungle_brunch, lumberjerks
from scenes.table.listing import GameListing

LISTINGS: dict[str, GameListing] = {
    game.LISTING.key: game.LISTING for game in (awimbawe, jungle_brunch, lumberjerks, jalape_no)
}
