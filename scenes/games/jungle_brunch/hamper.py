"""A seat's food pile: a picnic hamper, with the latest food looking out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.narration.jungle_brunch.words import KINDS, SPECIES
from game.rules.jungle_brunch.cards import Animal, Food
from game.text import Message, capitalized, lines
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import art, portrait
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece, Pose, Tip
from scenes.kit.render.canvas import Drawing, OffscreenCanvas
from scenes.kit.render.cards import CARD
from scenes.kit.render.pictures import Art
from scenes.table.props import prop

_HAMPER = Art(art("hamper"))
_SLOTS = ((0.5, 0.29), (0.3, 0.34), (0.7, 0.34))
_MORSEL = 0.5
"""Of the hamper's width."""


@dataclass(frozen=True)
class Morsel(Drawing):
    """What a food card turns into as it goes into a hamper."""

    food: Food
    size = CARD.w, CARD.w

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.art(portrait(self.food.card), canvas.box)


def hamper_pieces(box: Box, seat: int, name: str, pile: Sequence[Food]) -> Iterator[Piece]:
    """Each new morsel takes the slot of the oldest on show, which sinks out of sight."""
    zoom = box.w * _MORSEL / CARD.w
    for index, food in enumerate(pile):
        sunk = index < len(pile) - len(_SLOTS)
        slot = (0.5, 0.75) if sunk else _SLOTS[index % len(_SLOTS)]
        pose = Pose(box.at(*slot), zoom / 3 if sunk else zoom)
        yield Piece(Morsel(food), pose, ("food", seat), food.card)
    yield prop(_HAMPER, box, "hamper", ("hamper", seat), pile_tip(name, pile))


def pile_tip(name: str, pile: Sequence[Food]) -> Tip:
    return Tip(words.FOOD_PILE.format(name=name), lines(_contents(pile)))


def _contents(pile: Sequence[Food]) -> Iterator[Message]:
    points: dict[Message, list[str]] = {}
    for card, worth in pile:
        name = SPECIES[card.species] if isinstance(card, Animal) else KINDS[card.kind]
        points.setdefault(name, []).append(str(worth))
    for food, figures in sorted(points.items(), key=lambda each: each[0].english):
        yield words.FOOD_LINE.format(food=capitalized(food), points=" + ".join(figures))
    yield words.FOOD_CARDS.format(count=len(pile)) if pile else words.NO_FOOD
