"""A game's rules, cut into pages that fit the screen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules import Ruleset
from game.teaching.rulebook import Point, rulebook
from game.text import Words, sentences
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import body, bold
from scenes.kit.ui.grids import grid
from scenes.learning import words
from scenes.learning.figures import Figure, figures, paint_figures
from scenes.table.listing import GameListing

_ROWS = 3
_GAP = 8


class Article(NamedTuple):
    """One rule or card on a page."""

    head: Words
    text: Words
    figures: Sequence[Figure]


class Format(NamedTuple):
    """The columns and type sizes of a page."""

    columns: int
    figure_width: float
    gap: float
    head_size: float
    text_size: float


_WIDE, _NARROW = Format(1, 376, 26, 23, 20), Format(2, 112, 14, 21, 18)


@dataclass(frozen=True)
class Page:
    """One screenful of a chapter of the rules."""

    chapter: Words
    heading: Words
    entries: Sequence[Article]
    format: Format
    note: Words

    def paint(self, canvas: Canvas, box: Box) -> None:
        if self.note:
            note, box = box.cut_top(28, 4)
            canvas.text(self.note, note, body(18, theme.SOFT_INK, "left"))
        cells = grid(box, self.format.columns, _ROWS, _GAP)
        for cell, entry in zip(cells, self.entries, strict=False):
            canvas.panel(cell, theme.SAND, 16)
            picture, room = cell.inset(12, 10).cut_left(self.format.figure_width, self.format.gap)
            paint_figures(canvas, picture, entry.figures)
            self._write(canvas, room, entry)

    def _write(self, canvas: Canvas, room: Box, entry: Article) -> None:
        """The head and the text as one block, in the middle of the room's height."""
        top, rest = room.cut_top(32)
        head = canvas.fitted(entry.head, top, bold(self.format.head_size, theme.DARK_GREEN, "left"))
        text = canvas.fitted(entry.text, rest, body(self.format.text_size, theme.INK, "left"))
        y = room.center[1] - (top.h + text.size[1]) / 2
        canvas.draw(head, (room.x + head.w / 2, y + top.h / 2 - 2))
        canvas.draw(text, (room.x + text.w / 2, y + top.h + text.size[1] / 2))


def pages(listing: GameListing, ruleset: Ruleset) -> list[Page]:
    def entries(points: Sequence[Point]) -> list[Article]:
        return [_article(listing, point, ruleset) for point in points]

    book = rulebook(listing.key, ruleset)
    cards = [Article(*tip, [Figure(picture)]) for picture, tip in listing.load().gallery(ruleset)]
    return [
        *(page for each in book.chapters for page in _cut(each.title, entries(each.points), _WIDE)),
        *_cut(words.GALLERY, cards, _NARROW),
        *_cut(words.OURS, entries(book.ours), _NARROW, words.OURS_NOTE),
    ]


def _article(listing: GameListing, point: Point, ruleset: Ruleset) -> Article:
    """A worked example keeps the standard cards, and says so where the table's are others."""
    own = figures(listing, point, ruleset)
    if point.example and own != (standard := figures(listing, point, listing.rules.ruleset())):
        return Article(point.head, sentences([point.text, words.STANDARD_EXAMPLE]), standard)
    return Article(point.head, point.text, own)


def _cut(chapter: Words, entries: list[Article], form: Format, note: Words = "") -> Iterator[Page]:
    room = _ROWS * form.columns
    starts = range(0, len(entries), room)
    for number, start in enumerate(starts, 1):
        counted = words.PAGE.format(title=chapter, number=number, count=len(starts))
        heading = counted if len(starts) > 1 else chapter
        yield Page(chapter, heading, entries[start : start + room], form, note)
