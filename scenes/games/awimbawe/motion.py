"""Awimbawé in motion."""

from collections.abc import Hashable
from dataclasses import replace

from game.rules import Event
from game.rules.awimbawe import events
from game.rules.awimbawe.cards import FATAL_HYENAS, PILES, crowns, hyenas
from game.rules.awimbawe.view import AwimbaweView
from game.rules.events import GameEnded
from game.text import signed
from scenes.games.awimbawe import words
from scenes.games.awimbawe.coronation import Coronation
from scenes.games.awimbawe.layout import AwimbaweLayout
from scenes.games.awimbawe.race import threatened
from scenes.games.awimbawe.reactions import cue
from scenes.kit import theme
from scenes.kit.geometry import Point
from scenes.kit.motion import timing
from scenes.kit.motion.effects import burst, pop, shout, travel
from scenes.kit.motion.script import Script
from scenes.table.context import TableContext
from scenes.table.stage import Stage
from scenes.table.table import Motion

_ACTOR = 230
"""The size of an animal that acts out its power: well above a card's."""


class AwimbaweMotion(Motion[AwimbaweView]):
    """Gives each power a small scene of its own."""

    def __init__(
        self,
        context: TableContext[AwimbaweView],
        stage: Stage[AwimbaweView],
        layout: AwimbaweLayout,
    ) -> None:
        super().__init__(context, stage)
        self._layout = layout

    def lay_down(self, event: Event, view: AwimbaweView) -> None:
        if isinstance(event, events.Played):
            self.stage.lay_down(view)

    def perform(self, event: Event, view: AwimbaweView) -> Script:
        # The sitters react to these three when they strike, and to the rest at once.
        if not isinstance(event, events.Pushed | events.Blocked | events.TrickTaken):
            cue(self.context.cast, event, view)
        match event:
            case GameEnded():
                yield from Coronation(self.context).perform(self.stage, view)
            case events.RoundEnded(winner):
                yield from self._award(winner, view)
            case events.Dealt():
                yield from self.stage.deal(view, self.context.map["trick"].center)
            case events.Played(seat):
                self.context.cast.look_at(self.context.spot("played", seat).center)
                yield from self.stage.show(view)
                self.stage.sound("place")
                yield timing.BEAT
            case events.Pushed():
                yield from self._shove(event, view)
            case events.Blocked():
                yield from self._coil(event, view)
            case events.LeaderNamed(seat, leader, True):
                yield from self._dash(seat, leader, view)
            case events.EagleChose(seat, fights):
                yield from self._swoop(seat, fights)
            case events.TrickDecided():
                yield from self._mark_winner(event, view)
            case events.TrickTaken():
                yield from self._collect(event, view)
            case events.TurnedUp():
                self.stage.sound("flip")
                yield from self.stage.show(view)
            case _:
                yield from self.stage.show(view, seconds=2 * timing.MOVE)
                yield timing.FLOURISH

    def _single_out(self, zone: Hashable = None) -> None:
        """Dims the other cards in play, so that an animal stands out as it passes over them."""
        piles = [("pile", seat, pile) for seat in (0, 1) for pile in range(PILES)]
        others = {*piles, ("trick", 0), ("trick", 1)} - {zone}
        self.stage.board.arrange(
            replace(piece, dim=True) if piece.zone in others else piece
            for piece in self.stage.board.pieces
        )

    def _dash(self, seat: int, leader: int, view: AwimbaweView) -> Script:
        start = self.context.spot("played", seat).center
        end = self.context.spot("lead", leader).center
        self._single_out()
        self.stage.sound("whoosh")
        self.stage.add(travel(self.context.art("cheetah-running"), start, end, _ACTOR, hops=4))
        self._raise_dust(start)
        yield timing.BEAT
        yield from self.stage.show(view, seconds=timing.FLOURISH)

    def _swoop(self, seat: int, fights: bool) -> Script:
        """The eagle dives on the rival's card, or flies off to its own side."""
        start = self.context.spot("played", seat).center
        goal = self.context.spot("played", 1 - seat) if fights else self.context.spot("taken", seat)
        self._single_out(("trick", 1 - seat))
        self.stage.sound("whoosh")
        self.stage.add(
            travel(self.context.art("eagle-flying"), start, goal.center, _ACTOR, arc=190)
        )
        yield 0.8 * timing.FLOURISH
        if fights:
            self.stage.sound("thud")
            self._raise_dust(goal.center)
        yield timing.BEAT
        self.stage.arrange(self.stage.view)

    def _raise_dust(self, at: Point) -> None:
        self.stage.add(burst([self.context.figure("dust", 60)], at, 8, 120, gravity=10))

    def _shove(self, event: events.Pushed, view: AwimbaweView) -> Script:
        rival = 1 - event.seat
        x, y = self.context.spot(f"pile{event.source}", rival).center
        ahead = 1 if event.target > event.source else -1
        start, end = (x - ahead * 340, y), (x - ahead * 110, y)
        self._single_out(("pile", rival, event.source))
        rhinoceros = self.context.art("rhinoceros-charging")
        self.stage.add(travel(rhinoceros, start, end, _ACTOR, 0.7, hops=4, ease=timing.ease_in))
        yield 0.6
        self.stage.sound("thud")
        cue(self.context.cast, event, view)
        self._raise_dust((x, y))
        yield from self.stage.show(view, seconds=2 * timing.MOVE)
        yield timing.BEAT

    def _coil(self, event: events.Blocked, view: AwimbaweView) -> Script:
        rival = 1 - event.seat
        zone = ("hand", rival) if event.pile is None else ("pile", rival, event.pile)
        goal = self.stage.lying(zone)
        self._single_out(zone)
        start, end = self.context.spot("played", event.seat).center, goal[len(goal) // 2].at
        self.stage.sound("hiss")
        self.stage.add(travel(self.context.art("snake"), start, end, _ACTOR, arc=70, hops=3))
        yield timing.FLOURISH * 0.85
        cue(self.context.cast, event, view)
        yield from self.stage.show(view)
        yield timing.BEAT

    def _mark_winner(self, event: events.TrickDecided, view: AwimbaweView) -> Script:
        yield from self.stage.show(view)
        self.stage.board.arrange(
            replace(piece, glow=theme.GOLD) if piece.about == event.card else piece
            for piece in self.stage.board.pieces
        )
        self.stage.sound("trick")
        if event.edge is events.Edge.MOUSE_OVER_ELEPHANT:
            mouse = self.context.figure("mouse-cheering", 150)
            self.stage.add(pop(mouse, self.context.map["trick"].at(0.5, 0.2)))
        yield timing.READ

    def _collect(self, event: events.TrickTaken, view: AwimbaweView) -> Script:
        """The cards land first. Then the heir climbs, and any hyena goes to its den."""
        seat, stage = event.winner, self.stage
        stage.sound("slide")
        standing = [piece for piece in stage.board.pieces if piece.kind != "card"]
        cards = [piece for piece in self._layout.pieces(view) if piece.kind == "card"]
        stage.board.arrange([*standing, *cards], seconds=1.4 * timing.MOVE)
        yield stage.landed
        cue(self.context.cast, event, view)
        stage.arrange(view, 1.5 * timing.MOVE)
        change = signed(crowns(event.cards))
        stage.add(shout(change, stage.lying(("heir", seat))[0].box.at(0.5, 0), 38, theme.CREAM))
        if hyenas(event.cards):
            den = self.context.spot("dens", seat).columns(FATAL_HYENAS)[event.hyenas - 1]
            stage.add(burst([self.context.figure("dust", 30)], den.center, 5, 44, gravity=10))
        yield stage.landed
        if hyenas(event.cards) and (event.hyenas == FATAL_HYENAS or threatened(view, seat)):
            warning = words.FOURTH_HYENA if event.hyenas == FATAL_HYENAS else words.THIRD_HYENA
            middle = self.context.map["trick"]
            stage.sound("roar")
            hyena = self.context.figure("hyena-token", 170)
            stage.add(pop(hyena, middle.at(0.5, 0.35), 2 * timing.READ))
            stage.add(shout(warning, middle.at(0.5, 0.9), 44, theme.CREAM, 2 * timing.READ))
            yield 1.6 * timing.READ

    def _award(self, winner: int, view: AwimbaweView) -> Script:
        """A sun rises over the arena, and takes its place in the rock."""
        start, end = self.context.map["trick"].center, self.context.spot("medals", winner).center
        self.stage.sound("trick")
        self.stage.add(pop(self.context.figure("medal", 170), start))
        yield 0.8 * timing.READ
        self.stage.add(travel(self.context.art("medal"), start, end, 70, 2 * timing.MOVE, arc=40))
        yield timing.MOVE
        yield from self.stage.show(view, seconds=2 * timing.MOVE)
        yield timing.FLOURISH
