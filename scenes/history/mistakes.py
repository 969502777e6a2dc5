"""A costly decision as a review shows it: what was played, over what Expert prefers."""

from typing import Any, NamedTuple

from game.ai.levels import Level
from game.analysis.review import Comparison
from game.narration.words import CHARACTERS
from game.rules import Step
from game.text import Words, percent
from scenes.history import words
from scenes.history.chances import paint_badge
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Decorated
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import zoom_to_fit
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import body, bold, title
from scenes.kit.theme import Colour
from scenes.table.avatar import portrait
from scenes.table.offers import pieces_of
from scenes.table.table import Table

EXPERT = CHARACTERS[Level.EXPERT]


class _Option(NamedTuple):
    who: Words
    sentence: Words
    pictures: list[Picture]
    chance: float
    colour: Colour


class MistakeCard:
    """Shows one mistake: the move that was made, over the better one."""

    def __init__(
        self, box: Box, rank: int, heading: Words, mistake: Comparison, table: Table[Any]
    ) -> None:
        """`table` lies as it did when the decision was made."""
        self.box, self.mistake = box, mistake
        self.buttons, rest = box.inset(12, 10).cut_bottom(48, 8)
        self._head, self._body = rest.cut_top(32, 4)
        decision, narrator = mistake.decision, table.context.narrator
        self._rank, self._heading = rank, heading
        self.advice = narrator.suggest(mistake.other, decision.view)
        offers = list(table.offers.make(decision.view, decision.legal))

        def pictures(step: Step, otherwise: Picture) -> list[Picture]:
            cards = [piece.picture for piece in pieces_of(step, offers) if piece.tip]
            return list(dict.fromkeys(cards))[:2] or [otherwise]

        seat = decision.view.viewer
        self._options = (
            _Option(
                words.PLAYED.format(name=table.context.names[seat]),
                narrator.suggest(decision.played, decision.view),
                pictures(decision.played, table.context.avatar(seat, 60)),
                mistake.played_chance,
                theme.RED,
            ),
            _Option(
                words.PREFERRED.format(expert=EXPERT),
                self.advice,
                pictures(mistake.other, expert_portrait(60)),
                mistake.other_chance,
                theme.GREEN,
            ),
        )

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box, theme.SAND, 16)
        badge, heading = self._head.cut_left(30, 8)
        paint_badge(canvas, self._rank, badge.center)
        canvas.text(self._heading, heading, bold(19, theme.INK, "left"))
        width = max(len(option.pictures) for option in self._options) * 28 + 36
        for option, box in zip(self._options, self._body.rows(2, 6), strict=True):
            _paint_option(canvas, option, box, width)


def expert_portrait(side: float) -> Picture:
    return portrait("tuck", side, theme.TAN)


def _paint_option(canvas: Canvas, option: _Option, box: Box, width: float) -> None:
    canvas.panel(box, theme.CREAM, 12)
    cards, rest = box.inset(8, 5).cut_left(width, 10)
    for index, picture in enumerate(option.pictures):
        zoom = min(1, zoom_to_fit(picture, cards._replace(w=64)))
        x = cards.center[0] + 28 * (index - (len(option.pictures) - 1) / 2)
        canvas.draw(Decorated(picture), (x, cards.center[1]), zoom=zoom)
    top, sentence = rest.cut_top(28)
    chance, who = top.cut_right(58, 4)
    canvas.text(option.who, who, bold(17, option.colour, "left"))
    canvas.text(percent(option.chance), chance, title(22, option.colour, "right"))
    canvas.text(option.sentence, sentence, body(18, theme.INK, "left"))
