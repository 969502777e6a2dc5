"""The faces of Jalape-NO!'s cards, and the small pictures that stand for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from game.narration.jalape_no.narrator import card_name
from game.rules import Ruleset
from game.rules.jalape_no.cards import CARDS, DECKS, PEPPER, PEPPER_POINTS, PEPPERS, Card, Colour
from game.text import Words, capitalized, listed
from scenes.games.jalape_no import words
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.motion.pieces import Tip
from scenes.kit.render.canvas import Drawing, OffscreenCanvas
from scenes.kit.render.cards import CARD, CardFace, CardShaped, Sign
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import bold, title

_BADGES = {
    Colour.RED: "#c0231c",
    Colour.YELLOW: "#8f7200",
    Colour.GREEN: "#237a35",
    Colour.BLUE: "#2368b8",
    Colour.PURPLE: "#7440b0",
    Colour.ORANGE: "#c25400",
}
_HEATS = 3
"""A dish is drawn calm, sweating or in flames, by how likely its rank is to take a trick."""


def shape(colour: Colour) -> str:
    return _art("shape", colour)


@cache
def face(card: Card, players: int) -> Picture:
    if card.is_pepper:
        return Pepper(card.colour)
    heat = 1 + _HEATS * (card.rank - PEPPER - 1) // (DECKS[players][-1].rank - PEPPER)
    return _face(card, f"{_art('dish', card.colour)}-{heat}", words.DISHES[card.colour])


def tip(card: Card) -> Tip:
    rule = words.PEPPER_RULE if card.is_pepper else words.DISH_RULE
    text = rule.format(pepper=card_name(PEPPERS[card.colour]), count=PEPPER_POINTS)
    return Tip(capitalized(card_name(card)), text)


def tally_tip(colour: Colour, ranks: Sequence[int], costly: bool) -> Tip:
    rule = words.TAKEN_COSTLY if costly else words.TAKEN_HARMLESS
    taken, pepper = listed(map(str, ranks)), card_name(PEPPERS[colour])
    return Tip(words.TAKEN[colour], rule.format(ranks=taken, pepper=pepper))


def gallery(_: Ruleset) -> list[tuple[Picture, Tip]]:
    dishes = [Card(colour, 3 * place) for place, colour in enumerate(Colour, 1)]
    return [(face(card, max(DECKS)), tip(card)) for card in (*PEPPERS.values(), *dishes)]


def specimen(name: str, _: Ruleset) -> Picture:
    """The face of the card with this notation."""
    return face(CARDS[name], max(DECKS))


@dataclass(frozen=True)
class Pepper(CardShaped):
    """Framed in its colour, so that it stands out in a trick."""

    colour: Colour

    def paint(self, canvas: OffscreenCanvas) -> None:
        portrait, name = _art("pepper", self.colour), words.PEPPERS[self.colour]
        canvas.panel(CARD, _BADGES[self.colour], self.corner, theme.CREAM, 1)
        canvas.draw(_face(PEPPERS[self.colour], portrait, name), CARD.center, zoom=0.9)


@dataclass(frozen=True)
class Stub(Drawing):
    """A card's rank and shape alone, where its face would be too small to read."""

    card: Card
    plain: bool = False
    """For a card that costs nothing."""

    size = 18, 31

    def paint(self, canvas: OffscreenCanvas) -> None:
        rank, sign = canvas.box.cut_top(16)
        canvas.panel(canvas.box, theme.CREAM, 3, theme.SOFT_INK, 0.5)
        if not self.plain:
            canvas.panel(rank, _BADGES[self.card.colour], 3, theme.CREAM, 0.7)
        ink = theme.SOFT_INK if self.plain else theme.WHITE
        canvas.text(str(self.card.rank), rank.inset(-4), bold(15, ink))
        canvas.art(shape(self.card.colour), sign.inset(1))


@dataclass(frozen=True)
class Tally(Drawing):
    """How many cards of a colour a seat has taken. It is lit if they cost points."""

    seat: int
    """Keeps the board from mistaking one seat's tally for another's."""
    colour: Colour
    count: int
    costly: bool
    w: float

    @property
    def size(self) -> Point:
        return self.w, 26

    def paint(self, canvas: OffscreenCanvas) -> None:
        fill, ink = (theme.CREAM, theme.RED) if self.costly else ("#54392b", theme.CREAM)
        figure = words.COST.format(points=self.count) if self.costly else str(self.count)
        sign, room = canvas.box.inset(2).cut_left(self.w * (0.4 if len(figure) < 3 else 0.28), 1)
        canvas.panel(canvas.box, fill, 7)
        canvas.art(shape(self.colour), sign)
        canvas.text(figure, room, bold(18, ink))


@dataclass(frozen=True)
class Price(CardShaped):
    """Lies on a card that costs its holder points, on the edge that a fan leaves in view."""

    points: int

    def paint(self, canvas: OffscreenCanvas) -> None:
        tag = Box(2, 78, 38, 30)
        canvas.panel(tag, theme.RED, 9, theme.CREAM, 2)
        canvas.text(words.COST.format(points=self.points), tag, title(23, theme.WHITE))


@dataclass(frozen=True)
class Emblem(CardShaped):
    """Lies on a small pepper: its shape, on its left edge or else all over it."""

    colour: Colour
    whole: bool

    def paint(self, canvas: OffscreenCanvas) -> None:
        if self.whole:
            canvas.panel(CARD, _BADGES[self.colour], self.corner, theme.CREAM, 3)
        plate = Box.around(CARD.center, 94) if self.whole else Box(0, 0, 56, 64)
        canvas.panel(plate, theme.CREAM, 14, _BADGES[self.colour], 4)
        canvas.art(shape(self.colour), Box.around(plate.center, plate.w * 0.82))


@dataclass(frozen=True)
class HandCount(CardShaped):
    """Lies on the top card of a face-down hand."""

    count: int

    def paint(self, canvas: OffscreenCanvas) -> None:
        disc = Box.around(CARD.center, 80)
        canvas.panel(disc, theme.CREAM, disc.h, theme.INK, 3)
        canvas.text(str(self.count), disc, title(50, theme.INK))


@dataclass(frozen=True)
class Helping(Drawing):
    """A pepper on top of the cards that it makes costly."""

    faces: tuple[Picture, ...]
    spread: float
    """How far the cards may reach out from under it."""
    marks: tuple[Picture, ...]

    @property
    def size(self) -> Point:
        return CARD.w + min(self.spread, 18 * (len(self.faces) - 1)), CARD.h

    def paint(self, canvas: OffscreenCanvas) -> None:
        pitch = (canvas.box.w - CARD.w) / max(1, len(self.faces) - 1)
        for place, picture in enumerate(self.faces):
            box = CARD.moved(pitch * place, 0)
            canvas.draw(picture, box.center)
            canvas.panel(box, None, CardShaped.corner, theme.SOFT_INK, 1)
        for mark in self.marks:
            canvas.draw(mark, canvas.box.cut_right(CARD.w)[0].center)


def _art(kind: str, colour: Colour) -> str:
    return f"jalape_no/{kind}-{colour.name.lower()}"


def _face(card: Card, portrait: str, name: Words) -> CardFace:
    return CardFace(
        backdrop=_art("backdrop", card.colour),
        portrait=portrait,
        name=name,
        badge=str(card.rank),
        badge_colour=_BADGES[card.colour],
        edge=(Sign(shape(card.colour), size=25, plate=theme.CREAM),),
    )
