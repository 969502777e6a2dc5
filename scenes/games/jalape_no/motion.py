"""Jalape-NO! in motion."""

from game.rules import Event
from game.rules.events import GameEnded
from game.rules.jalape_no import events
from game.rules.jalape_no.view import JalapeNoView
from game.text import signed
from scenes.games.jalape_no import words
from scenes.games.jalape_no.finale import CROWNED, Finale
from scenes.games.jalape_no.fire import breath
from scenes.games.jalape_no.layout import TALLY, JalapeNoLayout
from scenes.games.jalape_no.places import place
from scenes.games.jalape_no.reactions import cue
from scenes.kit.geometry import Box, Point
from scenes.kit.motion import timing
from scenes.kit.motion.effects import burst, shout
from scenes.kit.motion.pieces import Piece, row
from scenes.kit.motion.script import Script
from scenes.table.cast.bust import Anchor
from scenes.table.cast.cues import Expression
from scenes.table.context import TableContext
from scenes.table.stage import Stage
from scenes.table.table import Motion

# Seconds, which are divided by the number of seats, so that a large table is not a slow one.
_AFTER_A_CARD, _AFTER_A_TRICK = 0.5, 7.0
_BOILING_OVER = 2.4
"""Seconds of the ending, shared out among those who lost."""
_HOT = "#ff8a5c"


class JalapeNoMotion(Motion[JalapeNoView]):
    """Slides each trick to its taker, who breathes fire if there was a pepper in it."""

    def __init__(
        self,
        context: TableContext[JalapeNoView],
        stage: Stage[JalapeNoView],
        layout: JalapeNoLayout,
        finale: Finale,
    ) -> None:
        super().__init__(context, stage)
        self._layout = layout
        self._finale = finale

    @property
    def busy(self) -> bool:
        return self._finale.playhead.running

    def update(self, seconds: float, real_seconds: float) -> None:
        self._finale.playhead.update(seconds)

    def lay_down(self, event: Event, view: JalapeNoView) -> None:
        if isinstance(event, events.Played):
            self.stage.lay_down(view)

    def perform(self, event: Event, view: JalapeNoView) -> Script:
        context, before = self.context, self.stage.view
        match event:
            case events.Dealt():
                yield from self.stage.deal(view, context.map["trick"].center)
            case events.PepperLaidOut(seat):
                self.stage.sound("flip")
                yield from self.stage.show(view, source=self._hand(view, seat))
            case events.Played(seat):
                yield from self.stage.show(view, source=self._hand(view, seat))
                self.stage.sound("place")
                cue(context, event, before)
                yield _AFTER_A_CARD / view.players
            case events.TrickDecided():
                yield from self.stage.show(view)
                self.stage.sound("trick")
                cue(context, event, before)
                yield max(timing.READ, _AFTER_A_TRICK / view.players)
            case events.PeppersWon(winner, peppers):
                yield from self._hand_over(view, winner, place(context, view, "peppers", winner))
                cue(context, event, before)
                self._breathe_fire(winner, 1 + 0.3 * len(peppers))
                yield timing.READ
            case events.TrickTaken(winner):
                yield from self._hand_over(view, winner, context.spot("taken", winner))
            case events.LeftoversPiled():
                yield from self._turn_up(view, event)
                yield from self._hand_over(view, event.seat, context.spot("taken", event.seat))
            case events.RoundScored():
                yield from self.stage.show(view)
                cue(context, event, before)
                yield timing.BEAT
            case GameEnded():
                yield from self._end(view)
            case _:
                yield from self.stage.show(view)
                yield timing.FLOURISH

    def _hand(self, view: JalapeNoView, seat: int) -> Point:
        return place(self.context, view, "hand", seat).center

    def _breathe_fire(self, seat: int, heat: float, red_for: float = 0) -> None:
        """`heat` is both the plume's length in busts and how many seconds it lasts."""
        cast, bust = self.context.cast, self.context.spot("seat", seat)
        smoke = [self.context.figure("smoke", side) for side in (26, 36)]
        cast.react(seat, Expression.FIRE, max(heat, red_for))
        self.stage.sound("sizzle")
        self.stage.add(breath(cast.anchor(seat, bust, Anchor.MOUTH), heat * bust.w, heat))
        self.stage.add(burst(smoke, cast.anchor(seat, bust, Anchor.CROWN), 6, 70, heat, -40))

    def _end(self, view: JalapeNoView) -> Script:
        """One after another boils over, the hottest first, until only the coolest are left."""
        self.stage.say(words.WHO_IS_COOLEST)
        self.stage.board.arrange((), sink=self.context.map["trick"].center)
        yield timing.FLOURISH
        ranked = sorted(range(view.players), key=view.scores.__getitem__)
        losers = ranked[len(view.winners) :]
        for still_to_boil, seat in reversed(list(enumerate(losers, start=1))):
            pause = min(timing.FLOURISH, _BOILING_OVER / len(losers))
            self._breathe_fire(seat, 1, red_for=still_to_boil * pause + timing.READ)
            yield pause
        yield timing.READ
        self.stage.sound("whoosh")
        self._finale.playhead.start(self.stage.board.reduced_motion)
        self.stage.set_view(view)
        yield CROWNED
        flakes = [self.context.figure("snowflake", side) for side in (22, 34)]
        self.stage.say("")
        self.stage.sound("grow")
        self.stage.add(
            burst(flakes, self.context.map["champion"].at(0.5, 0.1), 16, 300, timing.READ)
        )
        yield timing.READ

    def _turn_up(self, view: JalapeNoView, event: events.LeftoversPiled) -> Script:
        """Shows a seat's leftovers in the middle, on their way to its pile."""
        room = self.context.spot("played", event.seat).inset(-50, 0)
        poses = row(room.kept_within(self.context.map["trick"]), len(event.cards), -30)
        shown = [
            self._layout.card(c, p, "leftovers") for c, p in zip(event.cards, poses, strict=True)
        ]
        resting = [piece for piece in self._layout.pieces(view) if piece.kind != TALLY]
        self.stage.sound("flip")
        self.stage.board.arrange(
            [*self._tallies(), *resting, *shown], source=self._hand(view, event.seat)
        )
        yield timing.MOVE + 3 * _AFTER_A_CARD / view.players

    def _hand_over(self, view: JalapeNoView, seat: int, goal: Box) -> Script:
        """Slides cards to a seat. Its bill turns over, and its cost is called, once they land."""
        cost = view.points_with_hand(seat) - self.stage.view.points_with_hand(seat)
        cards = [piece for piece in self._layout.pieces(view) if piece.kind != TALLY]
        self.stage.sound("slide")
        self.stage.board.arrange(
            [*self._tallies(), *cards], seconds=1.4 * timing.MOVE, sink=goal.center
        )
        yield self.stage.landed
        self.stage.arrange(view)
        if cost:
            near = seat == self.context.near_seat(view)
            at = goal.moved(0, -goal.h) if near else self.context.spot("bill", seat).moved(0, 44)
            self.stage.add(shout(signed(cost), at.center, 44, _HOT))

    def _tallies(self) -> list[Piece]:
        return [piece for piece in self.stage.board.pieces if piece.kind == TALLY]
