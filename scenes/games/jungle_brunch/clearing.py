"""The picnic in the clearing: one long blanket, with the dishes of each kind of plant."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from game.narration.jungle_brunch.words import KINDS
from game.rules.jungle_brunch.cards import Kind, Plant
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import capitalized, signed
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import art, plant_tip, portrait
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Decorated, Piece, Pose
from scenes.kit.render.canvas import Canvas, Drawing, OffscreenCanvas
from scenes.kit.render.cards import paint_empty_place, zoom_to_fit
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import bold, title
from scenes.kit.render.tiled import TableMap

_LABEL_WIDTH, _BLANKET_DEPTH = 92, 84
_MOST_SIDE_BY_SIDE = 5
"""Any more would cover each other's values, so then equal dishes are stacked."""
_MOST_AT_FULL_SIZE, _CLOSE_ZOOM = 4, 0.8
_MOST_IN_A_ROW, _TIERED_ZOOM = 6, 0.72
"""House rules can make more dishes that all differ. They then stand in two rows."""
_FEW_PLANTS = 8


@dataclass(frozen=True)
class Dish(Drawing):
    """A plant card as it is served: on a plate, with its points."""

    plant: Plant
    size = 76, 92

    def paint(self, canvas: OffscreenCanvas) -> None:
        points, tag = self.plant.points, Box(17, 65, 42, 27)
        canvas.art(art("platter"), Box(0, 54, 76, 22))
        canvas.art(portrait(self.plant), Box(1, 0, 74, 74))
        canvas.panel(tag, theme.GOLD if points else "#d9d3c8", 9, theme.INK)
        canvas.text(signed(points), tag, title(21, theme.INK))


@dataclass(frozen=True)
class _Copies(Drawing):
    count: int
    size = Dish.size

    def paint(self, canvas: OffscreenCanvas) -> None:
        tag = Box(21, 42, 34, 22)
        canvas.panel(tag, theme.CREAM, 8, theme.INK, 1.5)
        canvas.text(words.COPIES.format(count=self.count), tag, bold(18, theme.INK))


def plant_pieces(layout: TableMap, view: JungleBrunchView) -> Iterator[Piece]:
    for kind in Kind:
        plants = [plant for plant in view.plants if plant.kind is kind]
        yield from _dishes(_serving_room(layout[kind]), plants)


def blanket_box(layout: TableMap) -> Box:
    return layout["plants"].cut_bottom(_BLANKET_DEPTH)[0]


def paint_picnic(canvas: Canvas, layout: TableMap, view: JungleBrunchView, back: Picture) -> None:
    blanket = blanket_box(layout)
    canvas.art(art("blanket"), blanket)
    if not view.diners:  # At lunch the queue stands there.
        hem = Box.around(blanket.at(0.5, 1), 400, 22).moved(0, 3)
        canvas.pill(words.SHARED_FOOD, hem, bold(16, theme.INK), theme.CREAM, theme.INK)
    for kind in Kind:
        box = layout[kind]
        icon, name = box.inset(10, 9).cut_left(_LABEL_WIDTH - 8)[0].cut_top(36)
        canvas.art(art(f"menu-{kind}"), icon.moved(3, 0))
        canvas.text(capitalized(KINDS[kind]), name.moved(2, -2), bold(17, theme.INK))
        if all(plant.kind is not kind for plant in view.plants):
            room = _serving_room(box).moved(0, -4)
            canvas.pill(words.NONE_LEFT, room, bold(17, theme.SOFT_INK), theme.CREAM, theme.TAN)
    deck = layout["plant-deck"]
    if view.plants_left:
        canvas.draw(Decorated(back), deck.center, zoom=zoom_to_fit(back, deck))
    else:
        paint_empty_place(canvas, deck, radius=8)
    few = view.plants_left < _FEW_PLANTS
    ink, plate = (theme.WHITE, theme.RED) if few else (theme.INK, theme.CREAM)
    count = deck.cut_bottom(26)[0].inset(-11, 0).moved(0, 4)
    canvas.panel(count, plate, 13, theme.INK)
    canvas.text(words.PLANTS_LEFT.format(count=view.plants_left), count.inset(4, 0), bold(16, ink))


def _serving_room(part: Box) -> Box:
    return part.cut_left(_LABEL_WIDTH)[1].cut_right(4)[1]


def _dishes(room: Box, plants: list[Plant]) -> Iterator[Piece]:
    crowded = len(plants) > _MOST_SIDE_BY_SIDE
    stacks = list(Counter(plants).items()) if crowded else [(plant, 1) for plant in plants]
    tiers = 1 if len(stacks) <= _MOST_IN_A_ROW else 2
    zoom = _TIERED_ZOOM if tiers > 1 else _CLOSE_ZOOM if len(stacks) > _MOST_AT_FULL_SIZE else 1
    w, h = (side * zoom for side in Dish.size)
    pitch = min(w, (room.w - w) / max(1, len(stacks) - 1))
    for index, (plant, copies) in sorted(enumerate(stacks), key=lambda each: -(each[0] % tiers)):
        y = room.bottom - h / 2 - 6 - index % tiers * 0.7 * h
        piece = Piece(
            Dish(plant),
            Pose((room.x + w / 2 + pitch * index, y), zoom),
            ("plants", plant.kind),
            about=plant,
            tip=plant_tip(plant),
            marks=(_Copies(copies),) if copies > 1 else (),
        )
        yield from [piece] * copies
