"""How the animals stand in the queue, each showing what became of it."""

from collections.abc import Iterator
from dataclasses import replace

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator
from game.rules.jungle_brunch.diners import GONE, Diner, Fate, Place
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import Words, lines
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import art
from scenes.games.jungle_brunch.figures import Ghost, Helping, Shield, Strength, Worth, figure_of
from scenes.games.jungle_brunch.outcomes import LunchOutcome, LunchOutcomes
from scenes.games.jungle_brunch.signs import NameTag
from scenes.kit.geometry import Box, Point
from scenes.kit.motion.pieces import Piece, Pose, Tip
from scenes.kit.render.pictures import Art, Picture

FIGURE = "figure"
"""The kind of piece that an animal is at lunch."""
_WIDEST_STALL, _WIDEST_FIGURE, _WIDEST_TAG = 172, 146, 150
_HERD_STALL, _HERD_SPREAD = 1.5, 0.17
_TAG_HEIGHT = 30
_PERCHED = 0.6
_SPOTLIGHT = Art(art("spotlight"), 170, 56)
_STAMPS = {
    Fate.FLED: "snake-striking",
    Fate.TAKEN_BY_TIGER: "tiger-pouncing",
    Fate.TAKEN_BY_VULTURE: "vulture-flying",
}


def side(down: bool) -> str:
    return "down" if down else "up"


def zone(place: Place) -> tuple[str, int]:
    """Of a played animal, on its card and in the queue alike."""
    return side(place.down), place.seat


class Queue:
    """Lays out a view's revealed animals from left to right. A bat sits on its host."""

    def __init__(self, box: Box, view: JungleBrunchView, narrator: JungleBrunchNarrator) -> None:
        self._view, self._narrator = view, narrator
        self._outcomes = LunchOutcomes(view, narrator)
        self._pitch = min(_WIDEST_STALL, box.w // (2 * view.players))
        diners = [view.diner(place) for place in view.lineup]
        perched = {diner.bat for diner in diners}
        widths = {
            diner.place: self._pitch * (_HERD_STALL if diner.herd else 1)
            for diner in diners
            if diner.place not in perched
        }
        rest = Box.around(box.center, sum(widths.values()), box.h)
        self.stalls: dict[Place, Box] = {}
        for place, width in widths.items():
            self.stalls[place], rest = rest.cut_left(width)

    def pieces(self, text_scale: float) -> Iterator[Piece]:
        if self._view.acting and (lit := self.stalls.get(self._view.acting)):
            at = lit.center[0], lit.bottom - _TAG_HEIGHT - 4
            yield Piece(_SPOTLIGHT, Pose(at), "spotlight", kind="spotlight")
        for place, stall in self.stalls.items():
            yield from self._figures(self._view.diner(place), stall)
        for place, stall in self.stalls.items():
            name = self._narrator.names[place.seat]
            tag = NameTag(min(_WIDEST_TAG, stall.w - 6), _TAG_HEIGHT, place.seat, name, text_scale)
            yield Piece(tag, Pose(stall.cut_bottom(tag.h)[0].center), ("tag", place), kind="tag")

    def _figures(self, diner: Diner, stall: Box) -> Iterator[Piece]:
        x, y = stall.center[0], stall.bottom - _TAG_HEIGHT + 4
        if diner.herd:
            spread = _HERD_SPREAD * stall.w
            follower = self._standing(self._view.partner(diner), diner, (x + spread, y - 8))
            yield replace(follower, marks=())
            x -= spread
        yield (figure := self._standing(diner, diner, (x, y)))
        if diner.bat:
            bat = self._view.diner(diner.bat)
            perch = Pose(figure.box.at(0.74, 0), _PERCHED)
            yield replace(self._standing(bat, bat, perch.at), pose=perch)

    def _standing(self, diner: Diner, leader: Diner, feet: Point) -> Piece:
        """`leader` is the animal itself, or the one that eats for its herd."""
        figure = figure_of(diner.animal.species, min(_WIDEST_FIGURE, self._pitch + 10))
        outcome, stamp = self._outcomes.of(leader), _STAMPS.get(diner.fate)
        return Piece(
            Ghost(*figure.size, figure.species, stamp) if stamp else figure,
            Pose((feet[0], feet[1] - figure.h / 2)),
            zone(diner.place),
            about=diner.animal,
            kind=FIGURE,
            tip=self._tip(leader, outcome),
            marks=tuple(_marks(diner, outcome, *figure.size)),
        )

    def _tip(self, diner: Diner, outcome: LunchOutcome) -> Tip:
        told: Words = words.LUNCH_TIP.format(headline=outcome.headline, reason=outcome.reason)
        if diner.herd:
            told = lines([told, words.HERD_RULE])
        elif diner.strength is not None and diner.fate is Fate.WAITING:
            told = lines([told, words.LONE_RULE])
        return Tip(self._narrator.who(diner), told)


def _marks(diner: Diner, outcome: LunchOutcome, w: float, h: float) -> Iterator[Picture]:
    if diner.strength is not None:
        before = diner.animal.strength if diner.bat else diner.strength
        yield Strength(w, h, diner.place.seat, diner.strength, before)
    if diner.herd:
        yield Shield(w, h)
    elif diner.animal.points and diner.fate not in GONE:
        yield Worth(w, h, diner.animal.points)
    if outcome.points is not None and (diner.meal or diner.fate not in GONE):
        yield Helping(w, h, outcome.icons, outcome.points)
