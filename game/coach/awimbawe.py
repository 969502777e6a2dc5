"""Reasons in Awimbawé: who takes the trick, with how many crowns and hyenas."""

from collections.abc import Iterator
from random import Random

from game.coach import words
from game.coach.reasoner import Reasoner, Trial
from game.narration.awimbawe.narrator import card_name
from game.rules import CHANCE, Event, Step
from game.rules.awimbawe import events
from game.rules.awimbawe.cards import (
    FATAL_HYENAS,
    RHINOCEROS,
    SKY,
    SNAKE,
    Card,
    beats,
    crowns,
    hyenas,
)
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.steps import BLOCK_HAND, FIGHT, FLEE, Block, Lead, Play, Push
from game.rules.awimbawe.view import AwimbaweView, Phase
from game.text import Message, Value

_FATAL, _CROWN, _HYENA = 5.0, 0.12, 0.25
"""Weights, where a trick that is won counts 1."""


class AwimbaweReasoner(Reasoner[AwimbaweView, AwimbaweState]):
    """Compares the steps of one decision of Awimbawé."""

    @property
    def round(self) -> int:
        return self.view.round

    def name(self, step: Step) -> Message | None:
        return words.THE_CARD.format(card=card_name(step.card)) if isinstance(step, Play) else None

    def plain_facts(self, better: Step, worse: Step) -> Iterator[Message]:
        trick = self.view.trick
        if isinstance(better, Play) and isinstance(worse, Play):
            if trick:
                yield from self._answers(trick[0].card, better, worse)
            elif (threat := self._threat(worse.card)) and not self._threat(better.card):
                yield self._say(words.LIES_READY, threat)
        elif self.view.phase is Phase.EAGLE:
            yield from self._answers(trick[0].card, better, worse)
        elif len(trick) == 1 and (card := self._put_away(better)) and card != self._put_away(worse):
            led = trick[0].card
            if card.suit is led.suit and beats(card, led):
                yield self._say(words.STOPS_THREAT, card)

    def lesser_facts(self, better: Step, worse: Step) -> Iterator[Message]:
        view = self.view
        if isinstance(better, Play) and isinstance(worse, Play):
            card, other = better.card, worse.card
            if other.rank > card.rank:
                yield self._say(words.SAVES, other)
            if self._covers(card) and not self._covers(other):
                yield words.UNCOVERS
            if not view.trick and card.crowns < other.crowns:
                yield words.RISKS_FEWER_CROWNS
        elif any(self._is_fatal(seat, *(laid.card for laid in view.trick)) for seat in (0, 1)):
            return  # There may be no next trick.
        elif isinstance(better, Lead):
            yield words.YOU_LEAD if better.seat == self.seat else self._say(words.RIVAL_LEADS)
        elif better == FLEE and view.next_leader is None and view.hands[self.seat]:
            yield self._say(words.RIVAL_LEADS)
        elif better == BLOCK_HAND:
            yield self._say(words.BLOCKS_HAND)
        elif (target := self._put_away(better)) and target != self._put_away(worse):
            yield self._say(words.OUT_OF_REACH, target)
        elif self._bares(better) and not self._bares(worse):
            yield self._say(words.BARES)

    def trial(self, world: AwimbaweState, step: Step, rng: Random) -> Trial:
        """To the end of the trick, with both sides choosing as Expert would."""
        view, seat = self.view, self.seat
        world.advance(step)
        while len(world.played) == len(view.played):
            world.advance(world.draw(rng) if world.actor == CHANCE else self._reply(world, rng))
        mine, theirs = (world.sides[s].taken[len(view.taken[s]) :] for s in (seat, 1 - seat))
        may_take_all = not hyenas(world.sides[seat].taken) and hyenas(view.taken[1 - seat])
        return Trial(
            {
                words.RISKS_FOURTH_HYENA: -_FATAL * self._is_fatal(seat, *mine),
                words.WINS_MORE_TRICKS: world.last_winner == seat,
                words.WINS_MORE_CROWNS: _CROWN * (crowns(mine) - crowns(theirs)),
                self._say(words.PASSES_HYENA): _HYENA * hyenas(theirs) * may_take_all,
            }
        )

    def harm(self, event: Event) -> float:
        match event:
            case events.RoundEnded(winner) if winner != self.seat:
                return 4
            case events.TrickDecided(winner) if winner != self.seat:
                return 3
            case events.Dealt() | events.TurnedUp():
                return 2
            case events.Played(seat) if seat != self.seat:
                return 1
        return 0

    def _answers(self, led: Card, better: Step, worse: Step) -> Iterator[Message]:
        """The last card of a trick, or an eagle's choice, leaves nothing to guess."""
        seat, rival = self.seat, 1 - self.seat
        (wins, prize), (other_wins, other_prize) = (self._result(led, s) for s in (better, worse))
        other_must_win = other_wins and not self._may_flee(led, worse)
        if other_must_win and self._is_fatal(seat, *other_prize):
            if not (wins and self._is_fatal(seat, *prize)):
                yield words.TAKES_FOURTH_HYENA
        elif not wins and self._is_fatal(rival, *prize):
            if other_wins or not self._is_fatal(rival, *other_prize):
                yield self._say(words.GIVES_FOURTH_HYENA)
        elif wins and other_wins:
            if crowns(prize) > crowns(other_prize):
                yield words.BRINGS_MORE_CROWNS
        elif wins:
            if crowns(prize) > 0:
                yield words.WINS_CROWNS.format(count=crowns(prize))
        elif other_wins:
            if other_must_win and hyenas(other_prize) and not hyenas(self.view.taken[rival]):
                yield words.TAKES_HYENA
        elif crowns(prize) < crowns(other_prize):
            yield self._say(words.GIVES_FEWER_CROWNS)

    def _result(self, led: Card, step: Step) -> tuple[bool, tuple[Card, ...]]:
        """Whether the seat wins the trick, and what its winner takes."""
        if isinstance(step, Play):
            return beats(step.card, led), (led, step.card)
        return (True, (led, self.view.trick[1].card)) if step == FIGHT else (False, (led,))

    def _may_flee(self, led: Card, step: Step) -> bool:
        return isinstance(step, Play) and step.card.suit is SKY and led.suit is not SKY

    def _is_fatal(self, seat: int, *cards: Card) -> bool:
        return hyenas((*self.view.taken[seat], *cards)) >= FATAL_HYENAS

    def _threat(self, card: Card) -> Card | None:
        """A card on the rival's piles that beats this lead, which has no power to stop it."""
        if card.rank in (SNAKE, RHINOCEROS):
            return None
        tops = [pile[-1] for pile in self.view.piles[1 - self.seat] if pile]
        ready = [top.card for top in tops if top.card and not top.blocked]
        return next((top for top in ready if top.suit is card.suit and beats(top, card)), None)

    def _put_away(self, step: Step) -> Card | None:
        """The open card that a snake or a rhinoceros takes out of the rival's reach."""
        piles = self.view.piles[1 - self.seat]
        match step:
            case Block(int(pile)):
                return piles[pile][-1].card
            case Push(source, target) if piles[target]:
                return piles[source][-1].card
        return None

    def _bares(self, step: Step) -> bool:
        """Whether a rhinoceros leaves a face-down card on top of the pile that it pushes from."""
        if not isinstance(step, Push):
            return False
        return any(held.face_down for held in self.view.piles[1 - self.seat][step.source][-2:-1])

    def _covers(self, card: Card) -> bool:
        return any(pile[-1].card == card for pile in self.view.piles[self.seat] if pile[1:])

    def _reply(self, world: AwimbaweState, rng: Random) -> Step:
        def payoff(step: Step) -> float:
            after = world.copy()
            after.advance(step)
            return self.model.simulate(after, rng).payoffs[world.actor]

        steps = self.model.branches(world) or world.legal()
        return max(steps, key=payoff) if steps[1:] else steps[0]

    def _say(self, sentence: Message, card: Card | None = None, **details: Value) -> Message:
        rival = self.names[1 - self.seat]
        return sentence.format(name=rival, card=card and card_name(card), **details)
