"""How a view of Jungle Brunch lies on the table."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator
from game.rules.jungle_brunch.cards import ROUNDS, Animal, is_herd
from game.rules.jungle_brunch.diners import PLACES, Place
from game.rules.jungle_brunch.view import JungleBrunchView
from scenes.games.jungle_brunch import faces, words
from scenes.games.jungle_brunch.clearing import paint_clearing, plant_pieces
from scenes.games.jungle_brunch.draft import Draft
from scenes.games.jungle_brunch.hamper import hamper_pieces, paint_score
from scenes.games.jungle_brunch.queue import HERD_MARKS, queue_pieces, side, stalls, zone
from scenes.games.jungle_brunch.signs import Figure, Ribbon, Stall
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece, Pose, fan, placed, row
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import paint_empty_place
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import body, bold
from scenes.table.table import Table, TableContext

_SECRET = Ribbon(words.FACE_DOWN, theme.INK)
_BACKS_OVERLAP = 21
_PLATE = "#1f1b12"
"""Solid, because the jungle's flowers would show through the usual one."""


class JungleBrunchLayout(Table[JungleBrunchView]):
    def __init__(self, context: TableContext[JungleBrunchView], view: JungleBrunchView) -> None:
        super().__init__(context, view)
        self.narrator = JungleBrunchNarrator(self.names)
        self.draft = Draft()

    def heading(self, view: JungleBrunchView) -> str:
        return words.HEADING.format(round=max(1, view.round), rounds=ROUNDS)

    def pieces(self, view: JungleBrunchView) -> Iterator[Piece]:
        yield from queue_pieces(self.layout["queue"], view, self.narrator, self.text_scale)
        yield from plant_pieces(self.layout, view)
        for seat in range(view.players):
            yield from hamper_pieces(
                self.spot("food", seat), seat, self.names[seat], view.food[seat]
            )
            if not view.diners:
                yield from self._pair(view, seat)
            yield from self._hand(view, seat)
        yield from self._tokens(view)

    def paint(self, canvas: Canvas, view: JungleBrunchView) -> None:
        paint_clearing(canvas, self.layout, view, self.back)
        for seat in range(view.players):
            self._paint_plate(canvas, seat, view.actor == seat)
            if not view.diners:
                self._paint_mat(canvas, view, seat)
        if view.diners:
            canvas.panel(self.layout["legend"], _PLATE, 16, theme.FAINT, 1)
            canvas.text(words.LEGEND, self.layout["legend"].inset(12, 4), body(21))

    def paint_over(self, canvas: Canvas, view: JungleBrunchView, pointed: Piece | None) -> None:
        for seat, score in enumerate(view.scores):
            paint_score(canvas, self.spot("food", seat), score)

    def draft_in(self, view: JungleBrunchView, seat: int) -> Draft:
        """The half-made pair belongs to the viewer, while they have yet to play."""
        mine = view.viewer == view.actor == seat and view.pairs[seat] is None
        return self.draft if mine else Draft()

    def place_box(self, place: Place) -> Box:
        return self.spot(side(place.down), place.seat)

    def stall(self, view: JungleBrunchView, place: Place) -> Box:
        return stalls(self.layout["queue"], view)[place]

    def _paint_plate(self, canvas: Canvas, seat: int, active: bool) -> None:
        """The name ends at the hamper. The near seat has no hand here, and a larger portrait."""
        box, near = self.spot("seat", seat), seat == self.home
        rim = (theme.GOLD, 3) if active else (theme.FAINT, 1)
        canvas.panel(box, _PLATE, 16, *rim)
        room = box._replace(w=self.spot("food", seat).x - box.x).inset(6, 5)
        side = 56 if near else 36
        face, rest = (room if near else room.cut_top(side)[0]).cut_left(side, 6)
        canvas.draw(self.avatar(seat, side), face.center)
        style = bold(21, theme.GOLD if active else theme.CREAM, "left")
        canvas.text(self.names[seat], rest.cut_top(36)[0], style)

    def _paint_mat(self, canvas: Canvas, view: JungleBrunchView, seat: int) -> None:
        mat = self.spot("mat", seat)
        canvas.draw(Stall(mat.w, mat.h, seat, self.names[seat], canvas.text_scale), mat.center)
        if view.actor == seat:
            canvas.panel(mat.inset(-3), None, 13, theme.GOLD, 3)
        for place, label in zip(PLACES[seat], (words.FACE_UP, words.FACE_DOWN), strict=True):
            box = self.place_box(place)
            paint_empty_place(canvas, box)
            if place.down:
                canvas.draw(self.back, box.center, zoom=self.card_zoom(box), alpha=0.12)
            canvas.text(label, Box.around(box.center, box.w - 18, 28), bold(18, theme.SAND))

    def _pair(self, view: JungleBrunchView, seat: int) -> Iterator[Piece]:
        pair = view.pairs[seat]
        cards = {False: pair.up, True: pair.down} if pair else self.draft_in(view, seat).cards
        known = list(filter(None, cards.values()))
        herd = len(known) == 2 and is_herd(*known)
        for down, animal in sorted(cards.items()):
            place, marks = Place(seat, down), HERD_MARKS if herd and not down else ()
            secret = down and animal is not None and not all(view.pairs)
            pose = placed(self.back, self.place_box(place))
            yield self._card(animal, seat, pose, zone(place), (_SECRET,) if secret else marks)

    def _hand(self, view: JungleBrunchView, seat: int) -> Iterator[Piece]:
        if seat != self.home:
            yield from self._far_hand(view.hands[seat], seat)
            return
        draft = self.draft_in(view, seat)
        hand = draft.rest_of(view.hands[seat])
        if view.diners:
            poses = row(self.layout["resting-hand"], len(hand))
        else:
            box = self.layout["spare-hand"] if draft.step else self.spot("hand", seat)
            poses = fan(box, len(hand), overlap=0.08)
        for animal, pose in zip(hand, poses, strict=True):
            fanned = animal is not None and not view.diners
            yield self._card(animal, seat, pose, ("hand", seat), fanned=fanned)

    def _far_hand(self, hand: Sequence[Animal | None], seat: int) -> Iterator[Piece]:
        """Backs lie close under their count. Faces, in a playback, wear their strength large."""
        poses = row(self.spot("hand", seat), len(hand), 2 if any(hand) else -_BACKS_OVERLAP, 0)
        for number, (animal, pose) in enumerate(zip(hand, poses, strict=True), 1):
            figure = animal.strength if animal else number if number == len(hand) else None
            marks = (Figure(figure, centred=animal is None),) if figure else ()
            yield replace(self._card(animal, seat, pose, ("hand", seat)), marks=marks)

    def _tokens(self, view: JungleBrunchView) -> Iterator[Piece]:
        hunter = view.fierce_hunter
        prize = self.layout["fierce-hunter"] if hunter is None else self.spot("hunter", hunter)
        tokens = [("fierce-hunter", faces.FIERCE_HUNTER, prize)]
        if view.round:
            tokens.append(("pack-leader", faces.PACK_LEADER, self.spot("leader", view.leader)))
        for name, (picture, tip), box in tokens:
            yield Piece(picture, placed(picture, box), name, kind=name, tip=tip)

    def _card(
        self,
        animal: Animal | None,
        seat: int,
        pose: Pose,
        where: Hashable,
        marks: tuple[Picture, ...] = (),
        fanned: bool = False,
    ) -> Piece:
        if animal is None:
            return Piece(self.back, pose, where)
        face, tip = faces.AnimalFace(animal, seat), faces.animal_tip(animal)
        return Piece(face, pose, where, animal, tip=tip, marks=marks, fanned=fanned)
