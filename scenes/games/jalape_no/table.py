"""Jalape-NO! in motion: events to little scenes, and gestures to steps."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.rules import Event, Step
from game.rules.jalape_no import events
from game.rules.jalape_no.steps import Play
from game.rules.jalape_no.view import JalapeNoView
from scenes.games.jalape_no import words
from scenes.games.jalape_no.faces import face
from scenes.games.jalape_no.layout import TALLY, JalapeNoLayout
from scenes.games.jalape_no.sheet import score_sheet
from scenes.kit.geometry import Box
from scenes.kit.motion import timing
from scenes.kit.motion.effects import burst, shout
from scenes.kit.motion.pieces import Piece, row
from scenes.kit.motion.script import Script
from scenes.table.offers import Gesture, Offer
from scenes.table.results import PlayedCard, Summary
from scenes.table.table import TableContext

# Seconds of each trick, shared out among the seats, so that a large table is not a slow one.
_PAUSES = 0.5
_THINKING = 2.7
_LOOKING = 7.0


class JalapeNoTable(JalapeNoLayout):
    has_tricks = True
    lowest_wins = True

    def __init__(self, context: TableContext[JalapeNoView], view: JalapeNoView) -> None:
        super().__init__(context, view)
        self.think_seconds = min(self.think_seconds, _THINKING / view.players)

    def offers(self, view: JalapeNoView, legal: Sequence[Step]) -> Iterator[Offer]:
        for zone in ("hand", "peppers"):
            for piece in self.lying((zone, view.actor)):
                yield Gesture(Play(piece.about), piece, self.layout["trick"])

    def perform(self, event: Event, view: JalapeNoView) -> Script:
        match event:
            case events.Dealt():
                yield from self.deal(view, self.layout["trick"].center)
            case events.PepperLaidOut(seat):
                self.sound("flip")
                yield from self.show(view, source=self.spot("hand", seat).center)
            case events.Played(seat):
                yield from self.show(view, source=self.spot("hand", seat).center)
                self.sound("place")
                yield _PAUSES / view.players
            case events.TrickDecided():
                yield from self.show(view)
                self.sound("trick")
                yield max(timing.READ, _LOOKING / view.players)
            case events.PeppersWon(winner):
                yield from self._hand_over(view, winner, "peppers")
                yield from self._sizzle(winner)
            case events.TrickTaken(winner):
                yield from self._hand_over(view, winner, "taken")
            case events.LeftoversPiled():
                yield from self._turn_up(view, event)
                yield from self._hand_over(view, event.seat, "taken")
            case events.RoundScored():
                yield from self.show(view)
                yield timing.BEAT
            case _:
                yield from self.show(view)
                yield timing.FLOURISH

    def summary(self, event: Event, view: JalapeNoView) -> Summary | None:
        return score_sheet(view, self.names) if isinstance(event, events.RoundScored) else None

    def last_trick(self, view: JalapeNoView) -> Sequence[PlayedCard]:
        if not (trick := view.last_trick):
            return ()
        return [
            PlayedCard(s, face(card, view.players), s == trick.winner) for s, card in trick.laid
        ]

    def reserved(self, piece: Piece) -> Sequence[Box]:
        signs = (("led", self.view.led), ("warning", self.view.may_end_round))
        return [self.layout[name] for name, shown in signs if shown]

    def verdict(self, view: JalapeNoView) -> str:
        return words.VERDICT

    def _sizzle(self, winner: int) -> Script:
        self.sound("sizzle")
        fire = [self.figure("flame", 34), self.figure("smoke", 30)]
        self.add(burst(fire, self.spot("peppers", winner).center, 12, 80, timing.READ, -40))
        yield 1.5 * timing.BEAT

    def _turn_up(self, view: JalapeNoView, event: events.LeftoversPiled) -> Script:
        """Shows a seat's leftovers on the mat, on their way to its pile."""
        place = self.spot("played", event.seat).inset(-50, 0).kept_within(self.layout["trick"])
        poses = row(place, len(event.cards), -30)
        shown = [self.card(c, p, "leftovers") for c, p in zip(event.cards, poses, strict=True)]
        resting = self.pieces(replace(view, piles=self.view.piles))
        self.sound("flip")
        self.board.arrange([*resting, *shown], source=self.spot("hand", event.seat).center)
        yield timing.MOVE + 3 * _PAUSES / view.players

    def _hand_over(self, view: JalapeNoView, seat: int, place: str) -> Script:
        """Slides cards to a seat. Its tallies turn over, and its cost is called, once they land."""
        cost = view.points_on_show[seat] - self.view.points_on_show[seat]
        goal = self.spot(place, seat).center
        tallies = [piece for piece in self.board.pieces if piece.kind == TALLY]
        cards = [piece for piece in self.pieces(view) if piece.kind != TALLY]
        self.sound("slide")
        self.board.arrange([*tallies, *cards], seconds=1.4 * timing.MOVE, sink=goal)
        yield self.landed
        self.view = view
        self.board.arrange(self.pieces(view))
        if cost:
            self.add(shout(words.COST.format(points=cost), (goal[0], goal[1] - 24), 40))


TABLE = JalapeNoTable
