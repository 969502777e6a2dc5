"""Where the trees, the animals and the cards of a view lie."""

from collections.abc import Hashable, Iterator

from game.rules.lumberjerks.cards import HIPPY, RUBBER_AXE, SUPER_AXE, Card
from game.rules.lumberjerks.view import LumberJerksView
from scenes.games.lumberjerks import tree
from scenes.games.lumberjerks.faces import TreeVisitor, face, tip
from scenes.kit.geometry import Box, clamp
from scenes.kit.motion.pieces import Piece, Pose, fan, placed, row
from scenes.kit.render.pictures import Art
from scenes.table.context import TableContext

HEAP = 3
"""How many of the discards are on show."""
_FIGURE_PITCH = 0.75
"""The least share of a figure's height that the next one leaves in view."""


def lay_out(context: TableContext[LumberJerksView], view: LumberJerksView) -> Iterator[Piece]:
    for seat in range(view.players):
        if seat not in view.winners:
            yield from tree.pieces(context.spot("tree", seat), seat, view.scores[seat])
    for seat in range(view.players):
        yield from _figures(context, view, seat)
    if view.winners:
        return
    for index, card in list(enumerate(view.discards))[-HEAP:]:
        pose = placed(context.back, context.map["discards"], (index * 7) % 11 - 5)
        yield card_piece(context, card, pose, "discards")
    axes = [SUPER_AXE] * view.super_axe + [RUBBER_AXE] * view.rubber_axe
    for index, axe in enumerate(axes):
        art, box = Art(context.art(axe)), context.map["axes"]
        pose = placed(art, box.moved(0, index * box.h))
        yield Piece(art, pose, "axes", axe, kind="axe", tip=tip(axe, context.ruleset))
    for seat, hand in enumerate(view.hands):
        near = seat == context.near_seat(view)
        # Only a playback leaves the sky free of speech and of buttons.
        aloft = any(hand) and not context.ruleset.open_hands
        far = context.spot("open-hand" if aloft else "cards", seat)
        in_line = row(far, len(hand), 3, align=0.5 if aloft else 0)
        poses = fan(context.map["hand"], len(hand), -0.06) if near else in_line
        for held, pose in zip(hand, poses, strict=True):
            yield card_piece(context, held, pose, ("hand", seat), fanned=near and held is not None)
    if view.aim:
        box = context.spot("tree", view.aim.target).inset(24)
        yield card_piece(context, view.aim.card, placed(context.back, box, -7), "aimed")


def card_piece(
    context: TableContext[LumberJerksView],
    card: Card | None,
    pose: Pose,
    zone: Hashable,
    fanned: bool = False,
) -> Piece:
    if card is None:
        return Piece(context.back, pose, zone)
    rule = tip(card, context.ruleset)
    return Piece(face(card, context.ruleset), pose, zone, card, tip=rule, fanned=fanned)


def _figures(
    context: TableContext[LumberJerksView], view: LumberJerksView, seat: int
) -> Iterator[Piece]:
    """A hippy sits at the foot of the tree, and wildlife in its branches until it falls."""
    if view.hippies[seat]:
        yield _visitor(view, HIPPY, context.spot("hippy", seat), ("hippy", seat))
    if seat not in view.winners:
        for card, perch in zip(view.wildlife[seat], _perches(context, view, seat), strict=True):
            yield _visitor(view, card, perch, ("wildlife", seat))


def _perches(context: TableContext[LumberJerksView], view: LumberJerksView, seat: int) -> list[Box]:
    """Upwards from the lowest branches that are left. Many animals sit closer, and smaller."""
    box, count = context.spot("wildlife", seat), len(view.wildlife[seat])
    side = min(box.w, box.h / (1 + _FIGURE_PITCH * max(0, count - 1)))
    pitch = min(side, (box.h - side) / max(1, count - 1))
    _, lowest = tree.bough_at(context.spot("tree", seat), view.scores[seat] + 1)
    y = clamp(lowest - side * 0.7, box.y + pitch * (count - 1), box.bottom - side)
    return [Box(box.x, y - pitch * index, side, side) for index in range(count)]


def _visitor(view: LumberJerksView, card: Card, box: Box, zone: Hashable) -> Piece:
    figure, rule = TreeVisitor(card, view.ruleset.penalty_of.get(card, 0)), tip(card, view.ruleset)
    return Piece(figure, placed(figure, box), zone, card, kind=f"{card}-figure", tip=rule)
