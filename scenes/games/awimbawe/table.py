"""Awimbawé in motion: events to little scenes, and gestures to steps."""

from collections.abc import Iterator, Sequence

from game.rules import Event, Step
from game.rules.awimbawe import events, steps
from game.rules.awimbawe.cards import FATAL_HYENAS, PILES, crowns, hyenas
from game.rules.awimbawe.view import AwimbaweView, Phase
from game.rules.steps import PASS
from scenes.games.awimbawe import words
from scenes.games.awimbawe.faces import face, worth
from scenes.games.awimbawe.layout import AwimbaweLayout
from scenes.kit import theme
from scenes.kit.motion import timing
from scenes.kit.motion.effects import burst, pop, shout, travel
from scenes.kit.motion.pieces import Piece
from scenes.kit.motion.script import Script
from scenes.table.avatar import seat_shape
from scenes.table.offers import Choice, Gesture, Offer
from scenes.table.results import Item, PlayedCard, Row, Summary


class AwimbaweTable(AwimbaweLayout):
    has_tricks = True

    def offers(self, view: AwimbaweView, legal: Sequence[Step]) -> Iterator[Offer]:
        seat, (upper, lower) = view.actor, self.layout["choices"].rows(2, 12)
        alone = self.layout["choices"].inset(40, 50)
        match view.phase:
            case Phase.PLAY:
                yield from self._plays(seat)
            case Phase.EAGLE:
                yield Choice(steps.FIGHT, upper, words.FIGHT, words.FIGHT_NOTE, self.art("fight"))
                yield Choice(steps.FLEE, lower, words.FLEE, words.FLEE_NOTE, self.art("flee"))
            case Phase.RHINOCEROS:
                yield from self._pushes(1 - seat)
                yield Choice(PASS, alone, words.NO_PUSH)
            case Phase.SNAKE:
                yield from self._blocks(1 - seat)
                yield Choice(PASS, alone, words.NO_BLOCK)
            case _:
                for leader, box in ((1 - seat, upper), (seat, lower)):
                    label = words.LEADS.format(name=self.names[leader])
                    yield Choice(steps.Lead(leader), box, label, icon=seat_shape(leader))

    def perform(self, event: Event, view: AwimbaweView) -> Script:
        match event:
            case events.Dealt():
                yield from self.deal(view, self.layout["trick"].center)
            case events.Played():
                yield from self.show(view)
                self.sound("place")
                yield timing.BEAT
            case events.Pushed():
                yield from self._shove(event, view)
            case events.Blocked():
                yield from self._coil(event, view)
            case events.LeaderNamed(seat, leader, True):
                self.sound("whoosh")
                # It runs towards the leader's side, and stays clear of the sentence.
                start, end = (
                    self.spot("played", seat).center,
                    self.spot("more-taken", leader).center,
                )
                self.add(travel(self.art("cheetah-running"), start, end, 170, hops=4))
                yield timing.BEAT
                yield from self.show(view, seconds=timing.FLOURISH)
            case events.EagleChose(seat, fights):
                goal = self.spot("played", 1 - seat) if fights else self.spot("taken", seat)
                start = self.spot("played", seat).center
                self.sound("whoosh")
                self.add(travel(self.art("eagle-flying"), start, goal.center, 170, arc=120))
                yield timing.FLOURISH
            case events.TrickDecided():
                yield from self._mark_winner(event, view)
            case events.TrickTaken():
                yield from self._collect(event, view)
            case events.TurnedUp():
                self.sound("flip")
                yield from self.show(view)
            case _:
                yield from self.show(view, seconds=2 * timing.MOVE)
                yield timing.FLOURISH

    def summary(self, event: Event, view: AwimbaweView) -> Summary | None:
        if not isinstance(event, events.RoundEnded):
            return None
        rows = [
            Row(
                seat,
                [Item(face(card), worth(card)) for card in sorted(taken, key=lambda c: -c.crowns)],
                [str(hyenas(taken)), worth(*taken), str(view.scores[seat])],
                best=seat == event.winner,
            )
            for seat, taken in enumerate(view.taken)
        ]
        heading = words.SUMMARY_TITLE.format(round=view.round)
        outcome = self.context.narrator.tell(event) or ""
        return Summary(heading, outcome, words.COLUMNS, rows, items_heading=words.CARDS_WON)

    def last_trick(self, view: AwimbaweView) -> Sequence[PlayedCard]:
        trick = view.played[-2:]
        return [PlayedCard(t.seat, face(t.card), t.seat == view.last_winner) for t in trick]

    def result(self, view: AwimbaweView, seat: int) -> str:
        return words.ROUNDS_WON.format(rounds=view.scores[seat])

    def _plays(self, seat: int) -> Iterator[Gesture]:
        for piece in (*self._tops(seat).values(), *self.lying(("hand", seat))):
            if piece.about:
                yield Gesture(steps.Play(piece.about), piece, self.layout["trick"].inset(-30, -8))

    def _pushes(self, rival: int) -> Iterator[Gesture]:
        for source, top in self._tops(rival).items():
            for target in range(PILES):
                yield Gesture(steps.Push(source, target), top, self.pile_area(rival, target))

    def _blocks(self, rival: int) -> Iterator[Gesture]:
        for pile, top in self._tops(rival).items():
            yield Gesture(steps.Block(pile), top)
        for piece in self.lying(("hand", rival)):
            yield Gesture(steps.BLOCK_HAND, piece)

    def _tops(self, seat: int) -> dict[int, Piece]:
        """The top card of each pile that has one."""
        piles = (self.lying(("pile", seat, pile)) for pile in range(PILES))
        return {pile: cards[-1] for pile, cards in enumerate(piles) if cards}

    def _shove(self, event: events.Pushed, view: AwimbaweView) -> Script:
        rival = 1 - event.seat
        x, y = self.spot(f"pile{event.source}", rival).center
        ahead = 1 if event.target > event.source else -1
        start, end = (x - ahead * 300, y + 20), (x - ahead * 70, y + 20)
        self.add(
            travel(
                self.art("rhinoceros-charging"), start, end, 180, 0.7, hops=4, ease=timing.ease_in
            )
        )
        yield 0.6
        self.sound("thud")
        self.add(burst([self.figure("dust", 60)], (x, y), 6, 80, gravity=10))
        yield from self.show(view, seconds=2 * timing.MOVE)
        yield timing.BEAT

    def _coil(self, event: events.Blocked, view: AwimbaweView) -> Script:
        place = "hand" if event.pile is None else f"pile{event.pile}"
        start, end = self.spot("played", event.seat).center, self.spot(place, 1 - event.seat).center
        self.sound("hiss")
        self.add(travel(self.art("coil"), start, end, 150, hops=3))
        yield timing.FLOURISH * 0.85
        yield from self.show(view)
        yield timing.BEAT

    def _mark_winner(self, event: events.TrickDecided, view: AwimbaweView) -> Script:
        self.winning = event.card
        yield from self.show(view)
        self.winning = None
        self.sound("trick")
        if event.edge is events.Edge.MOUSE_OVER_ELEPHANT:
            mouse = self.figure("mouse-cheering", 150)
            self.add(pop(mouse, self.layout["trick"].at(0.5, 0.2)))
        yield timing.READ

    def _collect(self, event: events.TrickTaken, view: AwimbaweView) -> Script:
        self.sound("slide")
        yield from self.show(view, seconds=1.4 * timing.MOVE)
        pile = self.spot("taken", event.winner)
        gain = crowns(event.cards)
        change = words.CROWNS_GAINED.format(crowns=gain) if gain > 0 else worth(*event.cards)
        self.add(shout(change, pile.at(1.05, 0.5)))
        if hyenas(event.cards) and event.hyenas >= FATAL_HYENAS - 1:
            warning = words.FOURTH_HYENA if event.hyenas == FATAL_HYENAS else words.THIRD_HYENA
            middle = self.layout["trick"]
            self.sound("roar")
            self.add(pop(self.figure("hyena-token", 120), middle.at(0.5, 0.35), 2 * timing.READ))
            self.add(shout(warning, middle.at(0.5, 0.85), 44, theme.CREAM, 2 * timing.READ))
            yield 1.6 * timing.READ


TABLE = AwimbaweTable
