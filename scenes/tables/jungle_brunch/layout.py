"""How a view of Jungle Brunch lies on the table."""

from collections.abc import Hashable, Iterable, Iterator

from game.narration.jungle_brunch import JungleBrunchNarrator
from game.rules.jungle_brunch.cards import ANIMALS, PLANTS, ROUNDS, Animal, is_herd
from game.rules.jungle_brunch.diners import PLACES, Place
from game.rules.jungle_brunch.view import JungleBrunchView
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.cards import paint_empty_place
from scenes.kit.geometry import Box
from scenes.kit.pictures import Picture
from scenes.kit.pieces import Piece, Pose, fan, placed, row
from scenes.kit.text import body, bold, title
from scenes.tables.jungle_brunch import faces
from scenes.tables.jungle_brunch.clearing import paint_clearing, plant_pieces
from scenes.tables.jungle_brunch.draft import Draft
from scenes.tables.jungle_brunch.queue import HERD_MARKS, queue_pieces, side, stalls, zone
from scenes.tables.jungle_brunch.signs import Ribbon, Stall
from scenes.tables.table import Company, Table
from scenes.words import jungle_brunch as words

_SECRET = Ribbon(words.FACE_DOWN, theme.INK)


class JungleBrunchLayout(Table[JungleBrunchView]):
    def __init__(self, company: Company[JungleBrunchView], view: JungleBrunchView) -> None:
        super().__init__(company, view)
        self.narrator = JungleBrunchNarrator(self.names)
        self.draft = Draft()

    def heading(self, view: JungleBrunchView) -> str:
        return words.HEADING.format(round=max(1, view.round), rounds=ROUNDS)

    def pieces(self, view: JungleBrunchView) -> Iterator[Piece]:
        yield from queue_pieces(self.layout["queue"], view, self.narrator)
        yield from plant_pieces(self.layout, view)
        for seat in range(view.players):
            yield from self._food(view, seat)
            if not view.diners:
                yield from self._pair(view, seat)
            yield from self._hand(view, seat)
        yield from self._tokens(view)

    def paint(self, canvas: Canvas, view: JungleBrunchView) -> None:
        paint_clearing(canvas, self.layout, view, self.back)
        for seat in range(view.players):
            self.paint_seat(canvas, seat, self.spot("seat", seat), view.actor == seat, head=36)
            basket, score = self.spot("score", seat).cut_left(32, 3)
            canvas.art(self.art("basket"), basket)
            canvas.text(str(view.scores[seat]), score, title(27, align="left"))
            if not view.diners:
                self._paint_mat(canvas, view, seat)
        if view.diners:
            canvas.panel(self.layout["legend"], theme.PLATE, 16, theme.FAINT, 1)
            canvas.text(words.LEGEND, self.layout["legend"].inset(12, 4), body(21))

    def foresee(self) -> Iterable[tuple[Picture, float]]:
        plant = self.card_zoom(self.layout["grass"].inset(5))
        animal = self.card_zoom(self.layout["up-0"])
        yield from ((faces.plant_face(each), plant) for each in PLANTS.values())
        for seat in range(len(self.names)):
            yield from ((faces.AnimalFace(each, seat), animal) for each in ANIMALS.values())

    def draft_in(self, view: JungleBrunchView, seat: int) -> Draft:
        """The half-made pair belongs to the viewer, while they have yet to play."""
        mine = view.viewer == view.actor == seat and view.pairs[seat] is None
        return self.draft if mine else Draft()

    def place_box(self, place: Place) -> Box:
        return self.spot(side(place.down), place.seat)

    def stall(self, view: JungleBrunchView, place: Place) -> Box:
        return stalls(self.layout["queue"], view)[place]

    def _paint_mat(self, canvas: Canvas, view: JungleBrunchView, seat: int) -> None:
        mat = self.spot("mat", seat)
        canvas.draw(Stall(mat.w, mat.h, seat, self.names[seat]), mat.center)
        if view.actor == seat:
            canvas.panel(mat.inset(-3), None, 13, theme.GOLD, 3)
        for place, label in zip(PLACES[seat], (words.FACE_UP, words.FACE_DOWN), strict=True):
            box = self.place_box(place)
            paint_empty_place(canvas, box)
            if place.down:
                canvas.draw(self.back, box.center, zoom=self.card_zoom(box), alpha=0.12)
            canvas.text(label, box, bold(18, theme.SAND))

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
        draft = self.draft_in(view, seat)
        hand, near = draft.rest_of(view.hands[seat]), seat == self.home
        if not near:
            poses = row(self.spot("hand", seat), len(hand), 2, align=0)
        elif view.diners:
            poses = row(self.layout["resting-hand"], len(hand))
        elif draft.step:
            poses = row(self.layout["spare-hand"], len(hand))
        else:
            poses = fan(self.spot("hand", seat), len(hand), overlap=0.08)
        for animal, pose in zip(hand, poses, strict=True):
            fanned = near and animal is not None and not (view.diners or draft.step)
            yield self._card(animal, seat, pose, ("hand", seat), fanned=fanned)

    def _food(self, view: JungleBrunchView, seat: int) -> Iterator[Piece]:
        pile = view.food[seat]
        for food, pose in zip(pile, row(self.spot("food", seat), len(pile), 2, 1), strict=True):
            yield Piece(
                faces.FoodFace(food), pose, ("food", seat), food.card, tip=faces.food_tip(food)
            )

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
