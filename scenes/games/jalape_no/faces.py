"""The faces of Jalape-NO!'s cards, and the small pictures that stand for them."""

from dataclasses import dataclass
from functools import cache

from game.narration.jalape_no.narrator import card_name
from game.rules import Ruleset
from game.rules.jalape_no.cards import CARDS, DECKS, PEPPER, PEPPER_POINTS, PEPPERS, Card, Colour
from game.text import Words, capitalized
from scenes.games.jalape_no import words
from scenes.kit import theme
from scenes.kit.geometry import Point
from scenes.kit.motion.pieces import Tip
from scenes.kit.render.canvas import Drawing, OffscreenCanvas
from scenes.kit.render.cards import CARD, CardFace, CardShaped, Sign
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import bold

BADGES = {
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


def pepper_portrait(colour: Colour) -> str:
    return _art("pepper", colour)


@cache
def face(card: Card, players: int) -> Picture:
    if card.is_pepper:
        return Pepper(card.colour)
    heat = 1 + _HEATS * (card.rank - PEPPER - 1) // (DECKS[players][-1].rank - PEPPER)
    return _face(card, f"{_art('dish', card.colour)}-{heat}", words.DISHES[card.colour])


@cache
def tip(card: Card) -> Tip:
    rule = words.PEPPER_RULE if card.is_pepper else words.DISH_RULE
    text = rule.format(pepper=card_name(PEPPERS[card.colour]), count=PEPPER_POINTS)
    return Tip(capitalized(card_name(card)), text)


def gallery(_: Ruleset) -> list[tuple[Picture, Tip]]:
    dishes = [Card(colour, 3 * place) for place, colour in enumerate(Colour, 1)]
    return [(face(card, max(DECKS)), tip(card)) for card in (*PEPPERS.values(), *dishes)]


def specimen(name: str, _: Ruleset) -> Picture:
    """The face of the card with this notation."""
    return face(CARDS[name], max(DECKS))


@dataclass(frozen=True)
class Pepper(CardShaped):
    """On embers and framed in its colour, so that it looks like no dish."""

    colour: Colour

    def paint(self, canvas: OffscreenCanvas) -> None:
        portrait, name = pepper_portrait(self.colour), words.PEPPERS[self.colour]
        canvas.panel(CARD, BADGES[self.colour], self.corner, theme.CREAM, 1)
        canvas.draw(_face(PEPPERS[self.colour], portrait, name), CARD.center, zoom=0.94)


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
            canvas.panel(rank, BADGES[self.card.colour], 3, theme.CREAM, 0.7)
        ink = theme.SOFT_INK if self.plain else theme.WHITE
        canvas.text(str(self.card.rank), rank.inset(-4), bold(15, ink))
        canvas.art(shape(self.card.colour), sign.inset(1))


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
        backdrop="jalape_no/backdrop-pepper" if card.is_pepper else _art("backdrop", card.colour),
        portrait=portrait,
        name=name,
        badge=str(card.rank),
        badge_colour=BADGES[card.colour],
        edge=(Sign(shape(card.colour), size=25, plate=theme.CREAM),),
    )
