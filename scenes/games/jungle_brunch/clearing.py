"""How the plants lie in the clearing."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from game.narration.jungle_brunch.words import KINDS
from game.rules.jungle_brunch.cards import BANANAS, GRASS, NUTS, Kind, Plant
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import capitalized
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import art, plant_face, plant_tip
from scenes.games.jungle_brunch.signs import Blanket, Copies, TuckedName
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Decorated, Piece, row
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import CARD, paint_empty_place, zoom_to_fit
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import body, bold
from scenes.kit.render.tiled import TableMap

_STRIPES = {GRASS: "#3f9d4f55", BANANAS: "#f0a81e55", NUTS: "#c9553055"}
_LABEL_WIDTH = 76
_ABUNDANCE_GAP = 10
_MOST_SIDE_BY_SIDE = 8
"""Any more would cover each other's values, so then equal cards are stacked."""
_FEW_PLANTS = 8


def plant_pieces(layout: TableMap, view: JungleBrunchView) -> Iterator[Piece]:
    for kind in Kind:
        plants = [plant for plant in view.plants if plant.kind is kind]
        yield from _group(layout[kind].inset(5).cut_left(_LABEL_WIDTH)[1], plants)


def paint_clearing(canvas: Canvas, layout: TableMap, view: JungleBrunchView, back: Picture) -> None:
    for kind in Kind:
        box = layout[kind]
        canvas.draw(Decorated(Blanket(box.w, box.h, _STRIPES[kind])), box.center)
        label, room = box.inset(5, 14).cut_left(_LABEL_WIDTH - 5)
        canvas.panel(label, theme.CREAM, 14, theme.TAN)
        icon, name = label.inset(0, 2).cut_top(46)
        canvas.art(art(f"menu-{kind}"), icon.inset(4))
        canvas.text(capitalized(KINDS[kind]), name.inset(4, 0), bold(16, theme.INK))
        if all(plant.kind is not kind for plant in view.plants):
            canvas.pill(words.NONE_LEFT, room, body(18, theme.INK), theme.CREAM, theme.TAN)
    deck = layout["plant-deck"]
    paint_empty_place(canvas, deck, radius=8)
    if view.plants_left:
        canvas.draw(Decorated(back), deck.center, zoom=zoom_to_fit(back, deck))
    count = deck.cut_bottom(26)[0].inset(-5, 0)
    canvas.panel(count, theme.RED if view.plants_left < _FEW_PLANTS else theme.INK, 12, theme.CREAM)
    canvas.text(words.PLANTS_LEFT.format(count=view.plants_left), count, bold(17))


def _group(box: Box, plants: list[Plant]) -> Iterator[Piece]:
    crowded = len(plants) > _MOST_SIDE_BY_SIDE
    stacks = list(Counter(plants).items()) if crowded else [(plant, 1) for plant in plants]
    poses = row(box._replace(w=box.w - _ABUNDANCE_GAP), len(stacks), 4, align=0)
    showing = [(b.at[0] - a.at[0]) / a.zoom for a, b in pairwise(poses)] + [CARD.w]
    for (plant, copies), pose, width in zip(stacks, poses, showing, strict=False):
        (x, y), face = pose.at, plant_face(plant)
        hidden = (TuckedName(face.face.name, round(width)),) if width < CARD.w else ()
        piece = Piece(
            face,
            pose._replace(at=(x + _ABUNDANCE_GAP * plant.abundance, y)),
            ("plants", plant.kind),
            about=plant,
            tip=plant_tip(plant),
            marks=(*hidden, Copies(copies)) if copies > 1 else hidden,
        )
        yield from [piece] * copies
