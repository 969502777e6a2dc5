"""The card on which a seat is given its award."""

from game.deeds import Deed
from game.family.awards import Award
from game.text import Words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import body, title
from scenes.night import words

_NARROW = 190
EMBLEMS = {
    Deed.MOUSE_OVER_ELEPHANT: "awimbawe/mouse-cheering",
    Deed.EAGLE_FLIGHT: "awimbawe/eagle-flying",
    Deed.PUSH: "awimbawe/rhinoceros",
    Deed.BLOCK: "awimbawe/snake",
    Deed.CHOP_MISSED: "lumberjerks/grow",
    Deed.CRITICAL: "lumberjerks/axe",
    Deed.CARD_STOLEN: "lumberjerks/sticky-fingers",
    Deed.CARD_GIVEN: "lumberjerks/squirrel",
    Deed.RAN_AWAY: "jungle_brunch/snake",
    Deed.PREY_CAUGHT: "jungle_brunch/tiger",
    Deed.WAS_CAUGHT: "jungle_brunch/meat",
    Deed.PLANT_EATEN: "jungle_brunch/bananas",
    Deed.PEPPER_TAKEN: "jalape_no/flame",
    Deed.PEPPER_PASSED: "jalape_no/pepper-green",
    Deed.COOL_ROUND: "jalape_no/milk",
    Deed.PEPPER_DEALT: "jalape_no/pepper-red",
    Deed.HOT_TRICK: "jalape_no/salsa",
    Deed.LONE_TRICK: "jalape_no/candle",
    Deed.TRICK_DODGED: "jalape_no/dish-blue-1",
    Deed.DISH_TAKEN: "jalape_no/nachos",
    Deed.LEFTOVER: "jalape_no/dish-yellow-1",
    Deed.WIN: "night/cup",
    Deed.SECOND_PLACE: "night/medal-silver",
    Deed.GAME_PLAYED: "night/star",
}


def award_words(award: Award) -> tuple[Words, Words]:
    """Its name, and what it is for."""
    name, reason = words.AWARDS[award.deed]
    return name, reason.format(count=award.times)


def paint_award(canvas: Canvas, box: Box, award: Award) -> None:
    """The emblem is beside the words, or on a narrow card beside the award's name."""
    name, reason = award_words(award)
    canvas.panel(box, theme.CREAM, 14, theme.INK, 3)
    room, narrow = box.inset(7), box.w < _NARROW
    if narrow:
        top, below = room.cut_top(46)
        emblem, top = top.cut_left(36, 1)
    else:
        emblem, room = room.cut_left(min(84, room.w * 0.32), 4)
        canvas.panel(Box.around(emblem.center, emblem.w), theme.LIGHT_GOLD, emblem.w / 2)
        top, below = room.cut_top(48)
    canvas.art(EMBLEMS[award.deed], Box.around(emblem.center, emblem.w))
    canvas.text(name, top, title(17 if narrow else 22, theme.RED))
    canvas.text(reason, below, body(15 if narrow else 17, theme.INK))
