"""LumberJerks behind the contract: the legal steps, chance, and the setup."""

from collections.abc import Sequence
from random import Random

from game.rules.errors import IllegalStepError
from game.rules.events import StarterChosen
from game.rules.lumberjerks import events, turn
from game.rules.lumberjerks.cards import (
    BACK_AT_YA,
    BUTTERFINGERS,
    DEALT_CARDS,
    RUBBER_AXE,
    SUPER_AXE,
    Card,
    in_order,
)
from game.rules.lumberjerks.choices import hippy_targets, jerk_plays, turn_plays
from game.rules.lumberjerks.odds import FACES, cards_chopped
from game.rules.lumberjerks.position import Position
from game.rules.lumberjerks.refusals import Why
from game.rules.lumberjerks.steps import (
    CHOP,
    PLAYS,
    ROLLS,
    SHOOS,
    SKIP,
    Chop,
    Pick,
    Play,
    Roll,
    Shoo,
    Shuffle,
    Skip,
)
from game.rules.lumberjerks.turn import AIMED, CARD, ROLL, ROLLED, START
from game.rules.lumberjerks.view import Phase
from game.rules.lumberjerks.why_not import why_not
from game.rules.steps import PASS, Deal, First, Pass, Step, check_shuffle

_CHANCE_VERBS = {
    Phase.DEAL: Deal.verb,
    Phase.FIRST: First.verb,
    Phase.ROLL: Roll.verb,
    Phase.PICK: Pick.verb,
    Phase.SHUFFLE: Shuffle.verb,
}


class LumberJerksState(Position):
    """A game of LumberJerks in progress: lists the legal steps, and takes them."""

    __slots__ = ()

    def legal(self) -> Sequence[Step]:
        seat, phase = self.actor, self.phase
        if seat < 0:
            return ()
        if phase is START:
            jerks = jerk_plays(self, seat, SUPER_AXE)
            if not self.wildlife[seat]:
                return [CHOP, *jerks]
            can_hit = cards_chopped(
                FACES[-1], self.ruleset.penalty(self.wildlife[seat]), self.super_axe, False
            )
            return [CHOP, SKIP, *jerks] if can_hit else [SKIP, *jerks]
        if phase is CARD:
            return (turn_plays(self, seat) or [PASS]) + jerk_plays(self, seat, SUPER_AXE)
        if phase is ROLL:
            return [PASS, *jerk_plays(self, seat, RUBBER_AXE)]
        if phase is ROLLED:
            return (PASS, PLAYS[BUTTERFINGERS])
        if phase is AIMED:
            return (PASS, PLAYS[BACK_AT_YA])
        return [SHOOS[target] for target in hippy_targets(self, seat)]

    def open_steps(self) -> Sequence[Step]:
        return [step for step in self.legal() if isinstance(step, Chop | Skip | Shoo)]

    @property
    def chance_kind(self) -> str:
        return _CHANCE_VERBS[self.phase]

    def draw(self, rng: Random) -> Step:
        if self.phase is ROLL:
            return rng.choice(ROLLS)
        if self.phase is Phase.PICK:
            return Pick(rng.choice(sorted(self._robbed_hand())))
        if self.phase is Phase.SHUFFLE:
            return Shuffle(tuple(rng.sample(sorted(self.discards), len(self.discards))))
        if self.phase is Phase.FIRST:
            return First(rng.randrange(self.players))
        deck = self.ruleset.deck
        return Deal(tuple(rng.sample(deck, len(deck))))

    def advance(self, step: Step) -> None:
        if isinstance(step, Roll):
            turn.roll(self, step.die)
        elif isinstance(step, Play):
            turn.play(self, step.card, step.target)
        elif isinstance(step, Chop):
            turn.chop(self)
        elif isinstance(step, Pass):
            turn.decline(self)
        elif isinstance(step, Skip):
            turn.skip(self)
        elif isinstance(step, Shoo):
            turn.shoo(self, step.target)
        elif isinstance(step, Pick):
            turn.pick(self, step.card)
        elif isinstance(step, Shuffle):
            self._shuffle(step.cards)
        elif isinstance(step, Deal):
            self._deal(step.cards)
        elif isinstance(step, First):
            self.chopper = step.seat
            if self.watched:
                self.tell(StarterChosen(step.seat))
            turn.begin_turn(self, step.seat)

    def _deal(self, cards: tuple[Card, ...]) -> None:
        self.deck = list(reversed(cards))
        self.hands = [[self.deck.pop() for _ in range(DEALT_CARDS)] for _ in range(self.players)]
        self.phase = Phase.FIRST
        if self.watched:
            self.tell(events.Dealt())

    def _shuffle(self, cards: tuple[Card, ...]) -> None:
        self.deck, self.discards = list(reversed(cards)), []
        self.unshuffled = in_order(card for hand in self.hands for card in hand)
        if self.watched:
            self.tell(events.Shuffled(len(cards)))
        turn.fill_hand(self)

    def _robbed_hand(self) -> list[Card]:
        assert self.theft
        return self.hands[self.theft.victim]

    def _check_chance(self, step: Step) -> None:
        match step:
            case Deal(cards):
                check_shuffle(cards, self.ruleset.deck)
            case Shuffle(cards):
                check_shuffle(cards, self.discards)
            case First(seat):
                self._check_seat(seat)
            case Roll(die) if die not in FACES:
                raise IllegalStepError(Why.NOT_A_FACE, text=die)
            case Pick(card) if card not in self._robbed_hand():
                raise IllegalStepError(Why.NOT_PICKABLE, card=str(card))

    def _why_not(self, step: Step) -> IllegalStepError:
        return why_not(self, step)
