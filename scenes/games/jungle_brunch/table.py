"""What a person may do at the Jungle Brunch table, and what they are told."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import pygame

from game.rules import Event, Step
from game.rules.jungle_brunch import events, steps
from game.rules.jungle_brunch.cards import ROUNDS, Animal, Kind
from game.rules.jungle_brunch.diners import PLACES, Place
from game.rules.jungle_brunch.view import JungleBrunchView, Phase
from scenes.games.jungle_brunch import PLANT_CHOICE, words
from scenes.games.jungle_brunch.forecast import forecast
from scenes.games.jungle_brunch.lineup import front
from scenes.games.jungle_brunch.motion import JungleBrunchMotion
from scenes.games.jungle_brunch.queue import zone
from scenes.games.jungle_brunch.report import report
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece
from scenes.kit.render.canvas import Canvas
from scenes.table.offers import Choice, Gesture, Offer
from scenes.table.results import Summary


class JungleBrunchTable(JungleBrunchMotion):
    def offers(self, view: JungleBrunchView, legal: Sequence[Step]) -> Iterator[Offer]:
        if view.acting is None:
            yield from self._pairings(view.actor)
        elif view.phase is Phase.EAT:
            yield from self._plants(view, view.acting)
        else:
            step = steps.Bat if view.phase is Phase.BAT else steps.Hunt
            yield from self._victims(view, view.acting, step)

    def automatic(self, view: JungleBrunchView, legal: Sequence[Step]) -> Step | None:
        if view.phase is Phase.PLAY:
            return None
        meals = [step for step in legal if isinstance(step, steps.Eat)]
        if meals and self.preference(PLANT_CHOICE.key) == "best":
            return max(meals, key=lambda meal: meal.plant.points)
        return legal[0] if len(legal) == 1 else None

    def needs_secret(self, view: JungleBrunchView, seat: int) -> bool:
        return view.actor == seat and view.phase is Phase.PLAY

    def take_back(self) -> bool:
        return self.draft.take_back()

    def prompt(self, view: JungleBrunchView) -> str:
        return self.draft_in(view, view.actor).remark() or super().prompt(view)

    def paint_over(self, canvas: Canvas, view: JungleBrunchView, pointed: Piece | None) -> None:
        super().paint_over(canvas, view, pointed)
        if pointed and (seen := forecast(view, self.draft_in(view, view.actor), pointed)):
            seen.tag(canvas, self.board.pieces)
            seen.paint(canvas, self.layout["forecast"], self.names)

    def reserved(self, piece: Piece) -> Sequence[Box]:
        """Whoever ponders an animal wants to see their hand, the plants and every mat."""
        if self.view.diners:
            return ()
        mats = [self.spot("mat", seat) for seat in range(self.view.players)]
        pondered = [self.spot("hand", self.home), self.layout["plants"], *mats]
        return [self.layout["forecast"], *(pondered if isinstance(piece.about, Animal) else ())]

    def summary(self, event: Event, view: JungleBrunchView) -> Summary | None:
        if isinstance(event, events.RoundEnded):
            return report(event, view.scores, self.names)
        return None

    def result(self, view: JungleBrunchView, seat: int) -> str:
        if view.scores.count(max(view.scores)) > 1:
            return words.RESULT.format(points=view.scores[seat], cards=len(view.food[seat]))
        return super().result(view, seat)

    def verdict(self, view: JungleBrunchView) -> str:
        if view.scores.count(max(view.scores)) > len(view.winners):
            return words.TIE_BROKEN
        if len(view.winners) > 1:
            return words.TIE_SHARED
        return words.OUT_OF_PLANTS if len(view.spent[0]) < 2 * ROUNDS else ""

    def _pairings(self, seat: int) -> Iterator[Offer]:
        draft, (up, down) = self.draft, PLACES[seat]
        targets = {place: self.place_box(place).inset(-3) for place in (up, down)}
        if step := draft.step:
            confirm, swap = self.layout["confirm"], self.layout["swap"]
            yield Choice(step, confirm, words.CONFIRM, icon="icons/check", primary=True)
            yield Choice(draft.swap, swap, words.SWAP, icon="icons/swap", keys=(pygame.K_s,))
        for piece in self.lying(("hand", seat)):
            for place, target in targets.items():
                # With one place free a card has one way to go, so that a click is enough.
                taken = words.PLACE_TAKEN if list(draft.cards) == [place.down] else None
                put = partial(draft.put, piece.about, place.down)
                yield Gesture(put, piece, target, refusal=taken)
        for place, other in ((up, down), (down, up)):
            for piece in self.lying(zone(place)):
                yield Gesture(partial(draft.remove, place.down), piece, self.spot("hand", seat))
                yield Gesture(draft.swap, piece, targets[other])

    def _plants(self, view: JungleBrunchView, eater: Place) -> Iterator[Gesture]:
        for kind in Kind:
            for piece in dict.fromkeys(self.lying(("plants", kind))):
                yield Gesture(steps.Eat(piece.about), piece, self.stall(view, eater).inset(-4))

    def _victims(
        self, view: JungleBrunchView, actor: Place, step: Callable[[Place], Step]
    ) -> Iterator[Gesture]:
        """A victim is pointed at. The bat or the hunter stays unlit, as it is no target."""
        for place in view.shown:
            if front(view, place) != actor:
                for piece in self.lying(zone(place)):
                    yield Gesture(step(place), piece)


TABLE = JungleBrunchTable
