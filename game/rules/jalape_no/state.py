"""The course of a game of Jalape-NO!"""

from collections.abc import Sequence
from random import Random
from typing import Self

from game.rules.errors import IllegalStepError, Refusal
from game.rules.events import StarterChosen
from game.rules.jalape_no import events
from game.rules.jalape_no.cards import (
    DECKS,
    HAND_SIZE,
    PEPPER,
    PEPPERS,
    Card,
    burns,
    in_order,
    points,
)
from game.rules.jalape_no.refusals import Why
from game.rules.jalape_no.ruleset import JalapeNoRuleset
from game.rules.jalape_no.steps import PLAYS, Play
from game.rules.jalape_no.view import JalapeNoView, Laid, Phase, Trick
from game.rules.seats import CHANCE, clockwise, sees
from game.rules.state import State
from game.rules.steps import Deal, First, Step, check_shuffle

_CHANCE_VERBS = {Phase.DEAL: Deal.verb, Phase.FIRST: First.verb}


class JalapeNoState(State):
    """A game of Jalape-NO! in progress: lists the legal steps, and takes them."""

    __slots__ = (
        "best",
        "hands",
        "leader",
        "opener",
        "peppers",
        "phase",
        "piles",
        "round",
        "sheet",
        "trick",
        "tricks",
        "winner",
    )

    ruleset: JalapeNoRuleset

    def __init__(self, players: int, ruleset: JalapeNoRuleset) -> None:
        super().__init__(players, ruleset)
        self.phase = Phase.DEAL
        self.round = self.opener = self.leader = 0
        self.hands: list[list[Card]] = [[] for _ in range(players)]
        self.peppers: list[tuple[Card, ...]] = [()] * players
        self.piles: list[tuple[Card, ...]] = [()] * players
        self.trick: tuple[Card, ...] = ()
        self.best, self.winner = DECKS[players][0], 0
        """The card that is winning, and its seat. They mean nothing while the trick is empty."""
        self.tricks: tuple[tuple[int, tuple[Card, ...], int], ...] = ()
        """The fields of each finished Trick, as plain tuples, which are quicker to build."""
        self.sheet: tuple[tuple[int, ...], ...] = ()

    def copy(self) -> Self:
        twin = self._blank_copy()
        twin.phase = self.phase
        twin.round = self.round
        twin.opener = self.opener
        twin.leader = self.leader
        twin.hands = [hand[:] for hand in self.hands]
        twin.peppers = self.peppers[:]
        twin.piles = self.piles[:]
        twin.trick = self.trick
        twin.best = self.best
        twin.winner = self.winner
        twin.tricks = self.tricks
        twin.sheet = self.sheet
        return twin

    def view(self, viewer: int) -> JalapeNoView:
        order = clockwise(self.leader, self.players)
        laid, won = map(Laid, order, self.trick), self.peppers[self.winner]
        return JalapeNoView(
            ruleset=self.ruleset,
            viewer=viewer,
            actor=self.actor,
            scores=tuple(self.scores),
            winners=self.winners,
            phase=self.phase,
            round=self.round,
            opener=self.opener,
            leader=self.leader,
            hands=tuple(
                in_order(hand) if sees(viewer, seat) else (None,) * len(hand)
                for seat, hand in enumerate(self.hands)
            ),
            peppers=tuple(map(in_order, self.peppers)),
            piles=tuple(self.piles),
            trick=tuple(each for each in laid if each.card not in won),
            to_play=tuple(order[len(self.trick) :]),
            led=self.trick[0].colour if self.trick else None,
            winning=Laid(self.winner, self.best) if self.trick else None,
            tricks=tuple(map(Trick._make, self.tricks)),
            sheet=self.sheet,
        )

    def playable(self) -> list[Card]:
        """The cards that the acting seat may play."""
        hand, peppers = self.hands[self.actor], self.peppers[self.actor]
        if not self.trick:
            return [*hand, *peppers]
        led = self.best.colour
        following = [card for card in hand if card.colour is led]
        if peppers and PEPPERS[led] in peppers:
            return [*(following or hand), PEPPERS[led]]
        return following or [*hand, *peppers]

    def legal(self) -> Sequence[Step]:
        return [PLAYS[card] for card in self.playable()] if self.actor >= 0 else ()

    @property
    def chance_kind(self) -> str:
        return _CHANCE_VERBS[self.phase]

    def draw(self, rng: Random) -> Step:
        if self.phase is Phase.FIRST:
            return First(rng.randrange(self.players))
        deck = DECKS[self.players]
        return Deal(tuple(rng.sample(deck, len(deck))))

    def advance(self, step: Step) -> None:
        if isinstance(step, Play):
            self.play(step.card)
        elif isinstance(step, Deal):
            self._deal(step.cards)
        elif isinstance(step, First):
            self._open(step.seat)
            if self.watched:
                self.tell(StarterChosen(step.seat))

    def play(self, card: Card) -> None:
        """Plays one of the `playable` cards, unchecked."""
        seat, best = self.actor, self.best
        if card.rank == PEPPER:
            self.peppers[seat] = tuple([other for other in self.peppers[seat] if other != card])
        else:
            self.hands[seat].remove(card)
        if not self.trick or (card.colour is best.colour and card.rank > best.rank):
            self.best, self.winner = card, seat
        self.trick += (card,)
        self.actor = (seat + 1) % self.players
        if self.watched:
            self.tell(events.Played(seat, card, leads=seat == self.leader))
        if self.actor == self.leader:
            self._settle_trick()

    def _deal(self, cards: tuple[Card, ...]) -> None:
        self.round += 1
        self.hands = [list(cards[top : top + HAND_SIZE]) for top in range(0, len(cards), HAND_SIZE)]
        self.peppers, self.piles, self.tricks = [()] * self.players, [()] * self.players, ()
        if self.watched:
            self.tell(events.Dealt(self.round, self.ruleset.rounds))
        for seat, hand in enumerate(self.hands):
            for pepper in in_order(card for card in hand if card.rank == PEPPER):
                hand.remove(pepper)
                self.peppers[seat] += (pepper,)
                if self.watched:
                    self.tell(events.PepperLaidOut(seat, pepper))
        if not self.sheet:
            self.phase = Phase.FIRST
            return
        # Our ruling: among equals, the first one clockwise from the last round's opener.
        last = self.sheet[-1]
        self._open(max(clockwise(self.opener, self.players), key=last.__getitem__))
        if self.watched:
            self.tell(events.MostPointsLead(self.opener, last[self.opener]))

    def _open(self, seat: int) -> None:
        self.phase = Phase.PLAY
        self.actor = self.opener = self.leader = seat

    def _settle_trick(self) -> None:
        trick, winner = self.trick, self.winner
        self.actor = winner
        if self.watched:
            followed = any(card.colour is self.best.colour for card in trick[1:])
            self.tell(events.TrickDecided(winner, self.best, followed))
        cards = trick
        if peppers := [card for card in trick if card.rank == PEPPER]:
            cards = tuple([card for card in trick if card.rank != PEPPER])
            self.peppers[winner] += tuple(peppers)
            if self.watched:
                self.tell(events.PeppersWon(winner, tuple(peppers)))
        self.piles[winner] += cards
        self.tricks += ((self.leader, trick, winner),)
        self.trick, self.leader = (), winner
        if self.watched:
            self.tell(events.TrickTaken(winner, cards))
        if not all(self.hands):
            self._end_round()

    def _end_round(self) -> None:
        self.phase, self.actor = Phase.DEAL, CHANCE
        if self.watched:
            self.tell(events.HandsRanOut(tuple(s for s, h in enumerate(self.hands) if not h)))
        for seat, hand in enumerate(self.hands):
            if hand:
                leftovers = in_order(hand)
                self.piles[seat] += leftovers
                hand.clear()
                if self.watched:
                    self.tell(events.LeftoversPiled(seat, leftovers))
        taken = tuple(map(points, self.peppers, self.piles))
        self.sheet += (taken,)
        self.scores = [total + more for total, more in zip(self.scores, taken, strict=True)]
        if self.watched:
            counted = tuple(map(burns, self.peppers, self.piles))
            self.tell(events.RoundScored(self.round, counted, taken))
        if self.round == self.ruleset.rounds:
            lowest = min(self.scores)
            self.finish(seat for seat, total in enumerate(self.scores) if total == lowest)

    def _check_chance(self, step: Step) -> None:
        match step:
            case Deal(cards):
                check_shuffle(cards, DECKS[self.players])
            case First(seat):
                self._check_seat(seat)

    def _why_not(self, step: Step) -> IllegalStepError:
        if not isinstance(step, Play):
            return IllegalStepError(Refusal.NOT_NOW)
        hand, peppers = self.hands[self.actor], self.peppers[self.actor]
        if step.card not in (*hand, *peppers):
            return IllegalStepError(Why.NOT_HELD)
        led = self.best.colour
        if PEPPERS[led] in peppers:
            reason = Why.PEPPER_BARRED if step.card.is_pepper else Why.MUST_FOLLOW_OR_PEPPER
        else:
            reason = Why.PEPPER_WHILE_FOLLOWING if step.card.is_pepper else Why.MUST_FOLLOW
        return IllegalStepError(reason, colour=led)
