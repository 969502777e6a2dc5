"""One game of the run, as a small card."""

from dataclasses import dataclass

from game.family.night import NightGame
from game.rules import GAMES
from game.text import Words
from scenes.games.catalogue import LISTINGS
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import Vignette
from scenes.kit.render.text import body, bold
from scenes.kit.ui.widgets import Button
from scenes.menus.option_cards import summary
from scenes.night import words


@dataclass(frozen=True, kw_only=True)
class GameCard(Button):
    """A button that shows a game."""

    game: str

    def paint_content(self, canvas: Canvas, face: Box, ink: theme.Colour, alpha: float) -> None:
        paint_game(canvas, face.inset(5), self.game, self.note)


def rules_of(game: NightGame) -> Words:
    return summary(LISTINGS[game.game], game.options) if game.options else words.USUAL_RULES


def paint_game(canvas: Canvas, box: Box, game: str, note: Words) -> None:
    """A game's cover, with its title and a note beside it."""
    cover, rest = box.cut_left(min(box.h, box.w * 0.3), 6)
    canvas.draw(Vignette(cover.w, cover.h, 9, LISTINGS[game].cover), cover.center)
    name, below = rest.cut_top(rest.h * 0.42)
    canvas.text(GAMES[game].title, name, bold(min(24, box.h * 0.3), theme.INK))
    canvas.text(note, below, body(16, theme.INK))
