"""The list of games, in the order of the home screen."""

from scenes.games import awimbawe, jalape_no, jungle_brunch, lumberjerks
from scenes.table.listing import GameBox

BOXES: dict[str, GameBox] = {
    game.BOX.key: game.BOX for game in (awimbawe, jungle_brunch, lumberjerks, jalape_no)
}
