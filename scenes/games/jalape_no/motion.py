"""Jalape-NO! in motion."""

from dataclasses import replace

from game.rules import Event
from game.rules.jalape_no import events
from game.rules.jalape_no.view import JalapeNoView
from scenes.games.jalape_no import words
from scenes.games.jalape_no.layout import TALLY, JalapeNoLayout
from scenes.kit.geometry import Box
from scenes.kit.motion import timing
from scenes.kit.motion.effects import burst, shout
from scenes.kit.motion.pieces import row
from scenes.kit.motion.script import Script
from scenes.table.context import TableContext
from scenes.table.stage import Stage
from scenes.table.table import Motion

# Seconds of each trick, shared out among the seats, so that a large table is not a slow one.
_PAUSES = 0.5
_LOOKING = 7.0


class JalapeNoMotion(Motion[JalapeNoView]):
    """Slides each trick to its taker, and calls out what it costs."""

    def __init__(
        self,
        context: TableContext[JalapeNoView],
        stage: Stage[JalapeNoView],
        layout: JalapeNoLayout,
    ) -> None:
        super().__init__(context, stage)
        self._layout = layout

    def perform(self, event: Event, view: JalapeNoView) -> Script:
        match event:
            case events.Dealt():
                yield from self.stage.deal(view, self.context.map["trick"].center)
            case events.PepperLaidOut(seat):
                self.stage.sound("flip")
                yield from self.stage.show(
                    view, source=self._layout.place(view, "hand", seat).center
                )
            case events.Played(seat):
                yield from self.stage.show(
                    view, source=self._layout.place(view, "hand", seat).center
                )
                self.stage.sound("place")
                yield _PAUSES / view.players
            case events.TrickDecided():
                yield from self.stage.show(view)
                self.stage.sound("trick")
                yield max(timing.READ, _LOOKING / view.players)
            case events.PeppersWon(winner):
                yield from self._hand_over(
                    view, winner, self._layout.place(view, "peppers", winner)
                )
                yield from self._sizzle(view, winner)
            case events.TrickTaken(winner):
                yield from self._hand_over(view, winner, self.context.spot("taken", winner))
            case events.LeftoversPiled():
                yield from self._turn_up(view, event)
                yield from self._hand_over(view, event.seat, self.context.spot("taken", event.seat))
            case events.RoundScored():
                yield from self.stage.show(view)
                yield timing.BEAT
            case _:
                yield from self.stage.show(view)
                yield timing.FLOURISH

    def _sizzle(self, view: JalapeNoView, winner: int) -> Script:
        self.stage.sound("sizzle")
        fire = [self.context.figure("flame", 34), self.context.figure("smoke", 30)]
        self.stage.add(
            burst(
                fire, self._layout.place(view, "peppers", winner).center, 12, 80, timing.READ, -40
            )
        )
        yield 1.5 * timing.BEAT

    def _turn_up(self, view: JalapeNoView, event: events.LeftoversPiled) -> Script:
        """Shows a seat's leftovers on the mat, on their way to its pile."""
        place = (
            self.context.spot("played", event.seat)
            .inset(-50, 0)
            .kept_within(self.context.map["trick"])
        )
        poses = row(place, len(event.cards), -30)
        shown = [
            self._layout.card(c, p, "leftovers") for c, p in zip(event.cards, poses, strict=True)
        ]
        resting = self._layout.pieces(replace(view, piles=self.stage.view.piles))
        self.stage.sound("flip")
        self.stage.board.arrange(
            [*resting, *shown], source=self._layout.place(view, "hand", event.seat).center
        )
        yield timing.MOVE + 3 * _PAUSES / view.players

    def _hand_over(self, view: JalapeNoView, seat: int, place: Box) -> Script:
        """Slides cards to a seat. Its tallies turn over, and its cost is called, once they land."""
        cost = view.points_on_show[seat] - self.stage.view.points_on_show[seat]
        goal = place.center
        tallies = [piece for piece in self.stage.board.pieces if piece.kind == TALLY]
        cards = [piece for piece in self._layout.pieces(view) if piece.kind != TALLY]
        self.stage.sound("slide")
        self.stage.board.arrange([*tallies, *cards], seconds=1.4 * timing.MOVE, sink=goal)
        yield self.stage.landed
        self.stage.set_view(view)
        self.stage.board.arrange(self._layout.pieces(view))
        if cost:
            self.stage.add(shout(words.COST.format(points=cost), (goal[0], goal[1] - 24), 40))
