"""How a view of Jungle Brunch lies on the table."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator
from game.rules.jungle_brunch.cards import Animal, is_herd
from game.rules.jungle_brunch.diners import PLACES, Place
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import Words
from scenes.games.jungle_brunch import faces, words
from scenes.games.jungle_brunch.clearing import paint_clearing, plant_pieces
from scenes.games.jungle_brunch.draft import Draft
from scenes.games.jungle_brunch.forecast import forecast
from scenes.games.jungle_brunch.hamper import hamper_pieces, paint_score
from scenes.games.jungle_brunch.queue import HERD_MARKS, queue_pieces, side, stalls, zone
from scenes.games.jungle_brunch.signs import NumberDisc, Ribbon, Stall
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.board import Board
from scenes.kit.motion.pieces import Piece, Pose, fan, placed, row
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import paint_empty_place
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import body, bold
from scenes.table.context import TableContext
from scenes.table.table import Layout

_SECRET = Ribbon(words.FACE_DOWN, theme.INK)
_BACKS_OVERLAP = 21
_PLATE = "#1f1b12"
"""Solid, because the jungle's flowers would show through the usual one."""


class JungleBrunchLayout(Layout[JungleBrunchView]):
    """The plants, a mat for each seat in playing order, and at lunch the queue in their place."""

    def __init__(self, context: TableContext[JungleBrunchView], draft: Draft) -> None:
        super().__init__(context)
        self._narrator = JungleBrunchNarrator(context.names)
        self._draft = draft

    def heading(self, view: JungleBrunchView) -> Words:
        return words.HEADING.format(round=max(1, view.round), rounds=view.ruleset.rounds)

    def pieces(self, view: JungleBrunchView) -> Iterator[Piece]:
        yield from queue_pieces(
            self.context.map["queue"], view, self._narrator, self.context.settings.text_scale
        )
        yield from plant_pieces(self.context.map, view)
        for seat in range(view.players):
            yield from hamper_pieces(
                self.context.spot("food", seat), seat, self.context.names[seat], view.food[seat]
            )
            if not view.diners:
                yield from self._pair(view, seat)
            yield from self._hand(view, seat)
        yield from self._tokens(view)

    def paint(self, canvas: Canvas, view: JungleBrunchView) -> None:
        paint_clearing(canvas, self.context.map, view, self.context.back)
        for seat in range(view.players):
            self._paint_plate(canvas, seat, view.actor == seat)
            if not view.diners:
                self._paint_mat(canvas, view, seat)
        if view.diners:
            canvas.panel(self.context.map["legend"], _PLATE, 16, theme.FAINT, 1)
            canvas.text(words.LEGEND, self.context.map["legend"].inset(12, 4), body(21))

    def paint_pieces(
        self, canvas: Canvas, view: JungleBrunchView, board: Board, pointed: Piece | None
    ) -> None:
        board.paint(canvas)
        for seat, score in enumerate(view.scores):
            paint_score(canvas, self.context.spot("food", seat), score)
        if pointed and (seen := forecast(view, self.draft_in(view, view.actor), pointed)):
            seen.tag(canvas, board.pieces)
            seen.paint(canvas, self.context.map["forecast"], self.context.names)

    def reserved(self, view: JungleBrunchView, piece: Piece) -> Sequence[Box]:
        """An animal's tip must leave the hand, the plants and every mat in view."""
        if view.diners:
            return ()
        places = self.context.map
        mats = [self.context.spot("mat", seat) for seat in range(view.players)]
        pondered = [places["hand"], places["plants"], *mats]
        return [places["forecast"], *(pondered if isinstance(piece.about, Animal) else ())]

    def draft_in(self, view: JungleBrunchView, seat: int) -> Draft:
        """The half-made pair belongs to the viewer, while they have yet to play."""
        mine = view.viewer == view.actor == seat and view.pairs[seat] is None
        return self._draft if mine else Draft()

    def place_box(self, place: Place) -> Box:
        return self.context.spot(side(place.down), place.seat)

    def stall(self, view: JungleBrunchView, place: Place) -> Box:
        return stalls(self.context.map["queue"], view)[place]

    def _paint_plate(self, canvas: Canvas, seat: int, active: bool) -> None:
        """The name ends at the hamper. The near seat has no hand here, and a larger portrait."""
        box, near = (
            self.context.spot("seat", seat),
            seat == self.context.home and not self.context.shared,
        )
        rim = (theme.GOLD, 3) if active else (theme.FAINT, 1)
        canvas.panel(box, _PLATE, 16, *rim)
        room = box._replace(w=self.context.spot("food", seat).x - box.x).inset(6, 5)
        side = 56 if near else 36
        face, rest = (room if near else room.cut_top(side)[0]).cut_left(side, 6)
        canvas.draw(self.context.avatar(seat, side), face.center)
        style = bold(21, theme.GOLD if active else theme.CREAM, "left")
        canvas.text(self.context.names[seat], rest.cut_top(36)[0], style)

    def _paint_mat(self, canvas: Canvas, view: JungleBrunchView, seat: int) -> None:
        mat = self.context.spot("mat", seat)
        canvas.draw(
            Stall(mat.w, mat.h, seat, self.context.names[seat], canvas.text_scale), mat.center
        )
        if view.actor == seat:
            canvas.panel(mat.inset(-3), None, 13, theme.GOLD, 3)
        for place, label in zip(PLACES[seat], (words.FACE_UP, words.FACE_DOWN), strict=True):
            box = self.place_box(place)
            paint_empty_place(canvas, box)
            if place.down:
                canvas.draw(
                    self.context.back, box.center, zoom=self.context.card_zoom(box), alpha=0.12
                )
            canvas.text(label, Box.around(box.center, box.w - 18, 28), bold(18, theme.SAND))

    def _pair(self, view: JungleBrunchView, seat: int) -> Iterator[Piece]:
        pair = view.pairs[seat]
        cards = {False: pair.up, True: pair.down} if pair else self.draft_in(view, seat).cards
        known = list(filter(None, cards.values()))
        herd = len(known) == 2 and is_herd(*known)
        for down, animal in sorted(cards.items()):
            place, marks = Place(seat, down), HERD_MARKS if herd and not down else ()
            secret = down and animal is not None and not all(view.pairs)
            pose = placed(self.context.back, self.place_box(place))
            yield self._card(animal, seat, pose, zone(place), (_SECRET,) if secret else marks)

    def _hand(self, view: JungleBrunchView, seat: int) -> Iterator[Piece]:
        if seat != self.context.near_seat(view):
            yield from self._far_hand(view.hands[seat], seat)
            return
        draft = self.draft_in(view, seat)
        hand = draft.rest_of(view.hands[seat])
        if view.diners:
            poses = row(self.context.map["resting-hand"], len(hand))
        else:
            box = self.context.map["spare-hand"] if draft.step else self.context.map["hand"]
            poses = fan(box, len(hand), overlap=0.08)
        for animal, pose in zip(hand, poses, strict=True):
            fanned = animal is not None and not view.diners
            yield self._card(animal, seat, pose, ("hand", seat), fanned=fanned)

    def _far_hand(self, hand: Sequence[Animal | None], seat: int) -> Iterator[Piece]:
        """Backs overlap under their count. In a playback each face shows its strength large."""
        poses = row(
            self.context.spot("hand", seat), len(hand), 2 if any(hand) else -_BACKS_OVERLAP, 0
        )
        for number, (animal, pose) in enumerate(zip(hand, poses, strict=True), 1):
            figure = animal.strength if animal else number if number == len(hand) else None
            marks = (NumberDisc(figure, centred=animal is None),) if figure else ()
            yield replace(self._card(animal, seat, pose, ("hand", seat)), marks=marks)

    def _tokens(self, view: JungleBrunchView) -> Iterator[Piece]:
        hunter = view.fierce_hunter
        prize = (
            self.context.map["fierce-hunter"]
            if hunter is None
            else self.context.spot("hunter", hunter)
        )
        tokens = [("fierce-hunter", faces.FIERCE_HUNTER, prize)]
        if view.round:
            tokens.append(
                ("pack-leader", faces.PACK_LEADER, self.context.spot("leader", view.leader))
            )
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
            return Piece(self.context.back, pose, where)
        face, tip = faces.AnimalFace(animal, seat), faces.animal_tip(animal)
        return Piece(face, pose, where, animal, tip=tip, marks=marks, fanned=fanned)
