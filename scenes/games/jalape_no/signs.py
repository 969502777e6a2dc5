"""The things on the cloth that say how the trick stands."""

from game.rules.jalape_no.cards import DECKS
from game.rules.jalape_no.view import JalapeNoView
from game.text import Words, lines, signed
from scenes.games.jalape_no import words
from scenes.games.jalape_no.faces import shape
from scenes.games.jalape_no.stakes import stake
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import bold, title
from scenes.table.context import TableContext

_DISH_HEIGHT = 70


class Signs:
    """Paints the led colour on a plate, the trick's cost in a bowl, and the last-trick warning."""

    def __init__(self, context: TableContext[JalapeNoView]) -> None:
        self._context = context

    def paint(self, canvas: Canvas, view: JalapeNoView) -> None:
        self._paint_led(canvas, view)
        self._paint_cost(canvas, view)
        self._paint_warning(canvas, view)

    def _paint_led(self, canvas: Canvas, view: JalapeNoView) -> None:
        top = DECKS[view.players][-1].rank
        caption = (words.LED[view.led] if view.led else words.NOT_LED).format(top=top)
        plate = self._paint_dish(canvas, "led", "plate", caption)
        if view.led:
            canvas.art(shape(view.led), Box.around(plate.center, plate.h * 0.56))

    def _paint_cost(self, canvas: Canvas, view: JalapeNoView) -> None:
        if not (cost := stake(view, self._context.near_seat(view))):
            return
        sentence = words.TRICK_COSTS if cost.points else words.TRICK_IS_FREE
        caption = sentence.format(name=self._context.names[cost.seat], count=cost.points)
        dish = self._paint_dish(canvas, "cost", "salsa" if cost.points else "milk", caption)
        if cost.points:
            figure = signed(cost.points)
            canvas.text(figure, dish.moved(0, 12), title(34, theme.WHITE, outline=theme.INK))

    def _paint_warning(self, canvas: Canvas, view: JalapeNoView) -> None:
        box = self._context.map["warning"]
        if not view.may_end_round:
            # Larger text leaves no room for more, and a red tag explains itself when pointed at.
            explains = view.round == 1 and canvas.text_scale == 1
            goal = lines([words.GOAL, words.RED_POINTS]) if explains else words.GOAL
            canvas.text(goal, box, bold(17))
            return
        sure = view.ends_round
        fill, ink = (theme.RED, theme.WHITE) if sure else (theme.SAND, theme.INK)
        sign, sentence = box.inset(6).cut_top(22)
        canvas.panel(box, fill, 14, theme.INK, 2.5)
        canvas.art("icons/warning", sign, ink)
        canvas.text(words.LAST_TRICK if sure else words.MAYBE_LAST_TRICK, sentence, bold(17, ink))

    def _paint_dish(self, canvas: Canvas, name: str, art: str, caption: Words) -> Box:
        """Larger text takes its room from the dish. Returns where the dish is."""
        dish, below = self._context.map[name].cut_top(_DISH_HEIGHT / canvas.text_scale)
        canvas.art(self._context.art(art), dish)
        canvas.text(caption, below, bold(17))
        return dish
