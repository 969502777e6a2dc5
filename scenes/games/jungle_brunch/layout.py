"""How a view of Jungle Brunch lies on the table."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator
from game.rules.jungle_brunch.cards import Animal, is_herd
from game.rules.jungle_brunch.diners import PLACES, Place
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import Words
from scenes.games.jungle_brunch import faces, words
from scenes.games.jungle_brunch.clearing import paint_picnic, plant_pieces
from scenes.games.jungle_brunch.draft import Draft
from scenes.games.jungle_brunch.feast import Feast
from scenes.games.jungle_brunch.forecast import forecast
from scenes.games.jungle_brunch.hamper import hamper_pieces
from scenes.games.jungle_brunch.life import paint_life
from scenes.games.jungle_brunch.queue import Queue, side, zone
from scenes.games.jungle_brunch.signs import HerdSticker, NameTag, NumberDisc, Ribbon
from scenes.games.jungle_brunch.sitters import Sitters
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.board import Board
from scenes.kit.motion.pieces import Piece, Pose, fan, placed, row
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import bold
from scenes.table.context import TableContext
from scenes.table.props import prop
from scenes.table.table import Layout

_SECRET = Ribbon(words.FACE_DOWN, theme.INK)
_HERD = (HerdSticker(), Ribbon(words.HERD, "#12615f"))


class JungleBrunchLayout(Layout[JungleBrunchView]):
    """The sitters, the picnic, and a leaf for each seat's pair. At lunch the queue stands there."""

    def __init__(self, context: TableContext[JungleBrunchView], draft: Draft) -> None:
        super().__init__(context)
        self.sitters = Sitters(context)
        self._narrator = JungleBrunchNarrator(context.names)
        self._draft = draft

    def heading(self, view: JungleBrunchView) -> Words:
        if view.winners:
            return words.FEAST
        return words.HEADING.format(round=max(1, view.round), rounds=view.ruleset.rounds)

    def pieces(self, view: JungleBrunchView) -> Iterator[Piece]:
        if view.winners:
            yield from Feast(self.context, view).pieces()
            return
        yield from plant_pieces(self.context.map, view)
        yield from self._tokens(view)
        for seat in range(view.players):
            yield from hamper_pieces(
                self.context.spot("food", seat), seat, self.context.names[seat], view.food[seat]
            )
            if not view.diners:
                yield from self._pair(view, seat)
            yield from self._hand(view, seat)
        if view.diners:
            yield from self.queue(view).pieces(self.context.settings.text_scale)

    def paint_backdrop(self, canvas: Canvas, view: JungleBrunchView) -> None:
        paint_life(canvas, self.context.map, self.context.ambience.time, bool(view.winners))
        self.sitters.paint_cast(canvas, view)

    def paint(self, canvas: Canvas, view: JungleBrunchView) -> None:
        if view.winners:
            return
        self.sitters.paint_places(canvas, view)
        paint_picnic(canvas, self.context.map, view, self.context.back)
        if not view.diners:
            for seat in range(view.players):
                self._paint_mat(canvas, view, seat)

    def paint_pieces(
        self, canvas: Canvas, view: JungleBrunchView, board: Board, pointed: Piece | None
    ) -> None:
        board.paint(canvas)
        if view.winners:
            self.sitters.paint_place_cards(canvas, view)
        elif pointed and (seen := forecast(view, self.draft_in(view, view.actor), pointed)):
            seen.tag(canvas, board.pieces)
            seen.paint(canvas, self.context.map["forecast"], self.context.names)

    def reserved(self, view: JungleBrunchView, piece: Piece) -> Sequence[Box]:
        """An animal's tip must leave the hand, the plants and every mat in view."""
        if view.diners or view.winners:
            return ()
        places = self.context.map
        mats = [self.place_box(place) for pair in PLACES[: view.players] for place in pair]
        pondered = [places["hand"], places["plants"], *mats]
        return [places["forecast"], *(pondered if isinstance(piece.about, Animal) else ())]

    def draft_in(self, view: JungleBrunchView, seat: int) -> Draft:
        """The half-made pair belongs to the viewer, while they have yet to play."""
        mine = view.viewer == view.actor == seat and view.pairs[seat] is None
        return self._draft if mine else Draft()

    def place_box(self, place: Place) -> Box:
        return self.context.spot(side(place.down), place.seat)

    def queue(self, view: JungleBrunchView) -> Queue:
        return Queue(self.context.map["queue"], view, self._narrator)

    def _paint_mat(self, canvas: Canvas, view: JungleBrunchView, seat: int) -> None:
        """The two places are marked only for the person who is to fill them."""
        context, tag = self.context, self.context.spot("tag", seat)
        canvas.art(faces.art("leaf-mat"), context.spot("mat", seat))
        canvas.draw(NameTag(tag.w, tag.h, seat, context.names[seat], canvas.text_scale), tag.center)
        if view.actor == view.viewer == seat:
            for place, label in zip(PLACES[seat], (words.FACE_UP, words.FACE_DOWN), strict=True):
                box, back = self.place_box(place), context.back
                canvas.panel(box, "#fff8e7a0", 10, theme.CREAM, 3)
                if place.down:
                    canvas.draw(back, box.center, zoom=context.card_zoom(box), alpha=0.2)
                canvas.pill(label, box, bold(17, theme.INK), theme.CREAM)

    def _pair(self, view: JungleBrunchView, seat: int) -> Iterator[Piece]:
        pair = view.pairs[seat]
        cards = {False: pair.up, True: pair.down} if pair else self.draft_in(view, seat).cards
        known = list(filter(None, cards.values()))
        herd = len(known) == 2 and is_herd(*known)
        for down, animal in sorted(cards.items()):
            place, marks = Place(seat, down), _HERD if herd and not down else ()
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
            poses = fan(self.context.map["resting-hand"], len(hand), overlap=0.15)
        else:
            box = self.context.map["spare-hand"] if draft.step else self.context.map["hand"]
            poses = fan(box, len(hand), overlap=0.08)
        for animal, pose in zip(hand, poses, strict=True):
            fanned = animal is not None and not view.diners
            yield self._card(animal, seat, pose, ("hand", seat), fanned=fanned)

    def _far_hand(self, hand: Sequence[Animal | None], seat: int) -> Iterator[Piece]:
        """Backs overlap under their count. In a playback each face shows its strength large."""
        box = self.context.spot("open-hand" if any(hand) else "hand", seat)
        poses = row(box, len(hand), 2) if any(hand) else fan(box, len(hand), overlap=0.8)
        for number, (animal, pose) in enumerate(zip(hand, poses, strict=True), 1):
            figure = animal.strength if animal else number if number == len(hand) else None
            marks = (NumberDisc(figure, centred=animal is None),) if figure else ()
            yield replace(self._card(animal, seat, pose, ("hand", seat)), marks=marks)

    def _tokens(self, view: JungleBrunchView) -> Iterator[Piece]:
        context, hunter = self.context, view.fierce_hunter
        picture, tip = faces.FIERCE_HUNTER
        box = context.map["fierce-hunter"] if hunter is None else context.spot("hunter", hunter)
        yield prop(picture, box, "fierce-hunter", tip=tip)
        if view.round:
            picture, tip = faces.PACK_LEADER
            yield prop(picture, context.spot("leader", view.leader), "pack-leader", tip=tip)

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
