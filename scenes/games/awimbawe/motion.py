"""Awimbawé in motion."""

from dataclasses import replace

from game.rules import Event
from game.rules.awimbawe import events
from game.rules.awimbawe.cards import FATAL_HYENAS, crowns, hyenas
from game.rules.awimbawe.view import AwimbaweView
from scenes.games.awimbawe import words
from scenes.games.awimbawe.faces import worth
from scenes.kit import theme
from scenes.kit.motion import timing
from scenes.kit.motion.effects import burst, pop, shout, travel
from scenes.kit.motion.script import Script
from scenes.table.table import Motion


class AwimbaweMotion(Motion[AwimbaweView]):
    """Gives each power a small scene of its own."""

    def perform(self, event: Event, view: AwimbaweView) -> Script:
        match event:
            case events.Dealt():
                yield from self.stage.deal(view, self.context.map["trick"].center)
            case events.Played():
                yield from self.stage.show(view)
                self.stage.sound("place")
                yield timing.BEAT
            case events.Pushed():
                yield from self._shove(event, view)
            case events.Blocked():
                yield from self._coil(event, view)
            case events.LeaderNamed(seat, leader, True):
                self.stage.sound("whoosh")
                # It runs towards the leader's side, and stays clear of the sentence.
                start, end = (
                    self.context.spot("played", seat).center,
                    self.context.spot("more-taken", leader).center,
                )
                self.stage.add(travel(self.context.art("cheetah-running"), start, end, 170, hops=4))
                yield timing.BEAT
                yield from self.stage.show(view, seconds=timing.FLOURISH)
            case events.EagleChose(seat, fights):
                goal = (
                    self.context.spot("played", 1 - seat)
                    if fights
                    else self.context.spot("taken", seat)
                )
                start = self.context.spot("played", seat).center
                self.stage.sound("whoosh")
                self.stage.add(
                    travel(self.context.art("eagle-flying"), start, goal.center, 170, arc=120)
                )
                yield timing.FLOURISH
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

    def _shove(self, event: events.Pushed, view: AwimbaweView) -> Script:
        rival = 1 - event.seat
        x, y = self.context.spot(f"pile{event.source}", rival).center
        ahead = 1 if event.target > event.source else -1
        start, end = (x - ahead * 300, y + 20), (x - ahead * 70, y + 20)
        self.stage.add(
            travel(
                self.context.art("rhinoceros-charging"),
                start,
                end,
                180,
                0.7,
                hops=4,
                ease=timing.ease_in,
            )
        )
        yield 0.6
        self.stage.sound("thud")
        self.stage.add(burst([self.context.figure("dust", 60)], (x, y), 6, 80, gravity=10))
        yield from self.stage.show(view, seconds=2 * timing.MOVE)
        yield timing.BEAT

    def _coil(self, event: events.Blocked, view: AwimbaweView) -> Script:
        place = "hand" if event.pile is None else f"pile{event.pile}"
        start, end = (
            self.context.spot("played", event.seat).center,
            self.context.spot(place, 1 - event.seat).center,
        )
        self.stage.sound("hiss")
        self.stage.add(travel(self.context.art("coil"), start, end, 150, hops=3))
        yield timing.FLOURISH * 0.85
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
        self.stage.sound("slide")
        yield from self.stage.show(view, seconds=1.4 * timing.MOVE)
        pile = self.context.spot("taken", event.winner)
        gain = crowns(event.cards)
        change = words.CROWNS_GAINED.format(crowns=gain) if gain > 0 else worth(*event.cards)
        self.stage.add(shout(change, pile.at(1.05, 0.5)))
        if hyenas(event.cards) and event.hyenas >= FATAL_HYENAS - 1:
            warning = words.FOURTH_HYENA if event.hyenas == FATAL_HYENAS else words.THIRD_HYENA
            middle = self.context.map["trick"]
            self.stage.sound("roar")
            self.stage.add(
                pop(self.context.figure("hyena-token", 120), middle.at(0.5, 0.35), 2 * timing.READ)
            )
            self.stage.add(shout(warning, middle.at(0.5, 0.85), 44, theme.CREAM, 2 * timing.READ))
            yield 1.6 * timing.READ
