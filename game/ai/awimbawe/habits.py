"""Quick play for guessed worlds of Awimbawé: it looks one trick ahead, with open hands."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from game.rules import Step
from game.rules.awimbawe.cards import (
    DECK,
    FATAL_HYENAS,
    PILES,
    SKY,
    Card,
    Suit,
    beats,
    crowns,
    hyenas,
)
from game.rules.awimbawe.state import AwimbaweState
from game.rules.awimbawe.steps import BLOCK_HAND, BLOCKS, FIGHT, FLEE, LEADS, PLAYS, Push
from game.rules.awimbawe.view import Phase
from game.rules.steps import PASS

_DEFEAT = 40.0


@dataclass(frozen=True)
class Taste:
    """What things are worth, in crowns."""

    keep: tuple[float, ...] = (-0.42, -1.46, -1.21, 1.83, -0.2, 0.32, 6.65, 8.72, 2.27, 1.68)
    """Holding on to a card, by rank."""
    hyenas: tuple[float, ...] = (7.47, 8.42, 17.61)
    """The risk in having taken one, two or three hyenas while the rival has none."""
    lead: float = 1.05
    """Leading the next trick."""
    from_hand: float = -2.93
    """Playing from the hand, and not from a pile."""
    discard: float = 0.27
    """Making the rival throw away a card of another land."""


class Habits:
    def __init__(self, taste: Taste, noise: float) -> None:
        self._taste = taste
        self._noise = noise
        counts = range(FATAL_HYENAS + 1)
        self._tricks = [[_Trick(taste, mine, theirs) for theirs in counts] for mine in counts]

    def play_out(self, world: AwimbaweState, rng: Random) -> None:
        play, over = Phase.PLAY, Phase.DEAL
        while (phase := world.phase) is not over:
            if phase is play:
                world.play(self._card(world, rng))
            else:
                world.advance(self.step(world, rng))

    def step(self, world: AwimbaweState, rng: Random) -> Step:
        if world.actor < 0:
            return world.draw(rng)
        phase = world.phase
        if phase is Phase.PLAY:
            return PLAYS[self._card(world, rng)]
        if phase is Phase.EAGLE:
            led, eagle = world.trick
            return FLEE if self._trick(world, led.seat).flees(led.card, eagle.card) else FIGHT
        if phase is Phase.SNAKE:
            return self._block(world)
        if phase is Phase.RHINOCEROS:
            return self._push(world)
        return LEADS[world.actor if self._taste.lead > 0 else 1 - world.actor]

    def ratings(self, world: AwimbaweState, cards: list[Card]) -> list[float]:
        """What the acting seat gains by each of its cards, if the rival answers well."""
        seat = world.actor
        if world.trick:
            answers = self._trick(world, 1 - seat)[world.trick[0].card]
            gains = [answers[card] for card in cards]
        else:
            trick, held = self._trick(world, seat), world.sides[1 - seat].usable()
            suits: dict[Suit, list[Card]] = {}
            for card in held:
                suits.setdefault(card.suit, []).append(card)
            rest = suits.get(SKY, held)
            gains = [-max(map(trick[c].__getitem__, suits.get(c.suit, rest))) for c in cards]
        hand, from_hand = world.sides[seat].hand, self._taste.from_hand
        return [gain + from_hand * (card in hand) for card, gain in zip(cards, gains, strict=True)]

    def _card(self, world: AwimbaweState, rng: Random) -> Card:
        cards = world.playable()
        if len(cards) == 1:
            return cards[0]
        noise, random = self._noise, rng.random
        ratings = [rating + noise * random() for rating in self.ratings(world, cards)]
        return cards[ratings.index(max(ratings))]

    def _trick(self, world: AwimbaweState, leader: int) -> "_Trick":
        sides = world.sides
        return self._tricks[hyenas(sides[leader].taken)][hyenas(sides[1 - leader].taken)]

    def _target(self, world: AwimbaweState, tops: dict[int, Card]) -> int | None:
        """The pile whose top the rival would miss most: its best answer, or else its best card."""
        if len(world.trick) == 2:
            return max(tops, key=lambda pile: self._taste.keep[tops[pile].rank - 1], default=None)
        led, cards = world.trick[0].card, world.sides[1 - world.actor].usable()
        answers = self._trick(world, world.actor)[led]
        due = [c for c in cards if c.suit is led.suit] or [c for c in cards if c.suit is SKY]
        best = max(due or cards, key=answers.__getitem__, default=None)
        return next((pile for pile, top in tops.items() if top is best), None)

    def _block(self, world: AwimbaweState) -> Step:
        pile = self._target(world, _tops(world))
        if pile is not None:
            return BLOCKS[pile]
        return BLOCK_HAND if world.sides[1 - world.actor].free_hand() else PASS

    def _push(self, world: AwimbaweState) -> Step:
        source = self._target(world, _tops(world))
        if source is None:
            return PASS
        piles = world.sides[1 - world.actor].piles
        others = (pile for pile in range(PILES) if pile != source)
        return Push(source, max(others, key=lambda pile: len(piles[pile])))


def _tops(world: AwimbaweState) -> dict[int, Card]:
    """The rival's available pile tops."""
    rival = world.sides[1 - world.actor]
    free = rival.available()
    return {index: pile[-1] for index, pile in enumerate(rival.piles) if pile and pile[-1] in free}


class _Trick(dict[Card, dict[Card, float]]):
    """By led card, what each answer gains the follower, at one count of hyenas on either side."""

    def __init__(self, taste: Taste, leader_hyenas: int, follower_hyenas: int) -> None:
        self._taste = taste
        self._hyenas = (leader_hyenas, follower_hyenas)

    def __missing__(self, led: Card) -> dict[Card, float]:
        self[led] = {answer: -self._worth(led, answer) for answer in DECK}
        return self[led]

    def flees(self, led: Card, eagle: Card) -> bool:
        return self._share([led], [eagle]) + self._taste.lead < self._lost(led, eagle)

    def _worth(self, led: Card, answer: Card) -> float:
        taste = self._taste
        spent = taste.keep[answer.rank - 1] - taste.keep[led.rank - 1]
        if not beats(answer, led):
            spent += taste.discard * (answer.suit is not led.suit)
            return spent + self._share([led, answer], []) + taste.lead
        if answer.suit is not led.suit and self.flees(led, answer):
            return spent + self._share([led], [answer]) + taste.lead
        return spent + self._lost(led, answer)

    def _lost(self, led: Card, answer: Card) -> float:
        return self._share([], [led, answer]) - self._taste.lead

    def _share(self, leader: Iterable[Card], follower: Iterable[Card]) -> float:
        """The leader's gain when each side takes these cards."""
        mine, theirs = self._hyenas
        risk = self._risk(mine + hyenas(leader), theirs + hyenas(follower))
        return crowns(leader) - crowns(follower) - risk + self._risk(mine, theirs)

    def _risk(self, mine: int, theirs: int) -> float:
        """Once both sides have a hyena, nobody can take all four."""
        if mine and theirs:
            return 0.0
        risks = (0.0, *self._taste.hyenas, _DEFEAT)
        return risks[min(mine, FATAL_HYENAS)] - risks[min(theirs, FATAL_HYENAS)]
