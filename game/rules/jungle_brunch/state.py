"""Jungle Brunch behind the contract: the legal steps, chance, and the setup."""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from game.rules.errors import IllegalStepError
from game.rules.events import StarterChosen
from game.rules.jungle_brunch import events, rounds, serving
from game.rules.jungle_brunch.cards import may_pair
from game.rules.jungle_brunch.position import Position
from game.rules.jungle_brunch.refusals import Why
from game.rules.jungle_brunch.steps import (
    BATS,
    EATS,
    HUNTS,
    PLAYS,
    Bat,
    Deck,
    Eat,
    Hunt,
    Plants,
    Play,
)
from game.rules.jungle_brunch.view import Phase
from game.rules.jungle_brunch.why_not import why_not
from game.rules.steps import First, Step, check_shuffle

_CHANCE_VERBS = {Phase.DECK: Deck.verb, Phase.PLANTS: Plants.verb, Phase.FIRST: First.verb}


class JungleBrunchState(Position):
    """A game of Jungle Brunch in progress: lists the legal steps, and takes them."""

    __slots__ = ()

    def legal(self) -> Sequence[Step]:
        if self.actor < 0:
            return ()
        acting = self.acting
        if acting is None:
            pairs = dict.fromkeys(permutations(self.hands[self.actor], 2))
            return [PLAYS[up][down] for up, down in pairs if may_pair(up, down)]
        if self.phase is Phase.EAT:
            return [EATS[plant] for plant in dict.fromkeys(self.lunch.edible(acting, self.plants))]
        if self.phase is Phase.HUNT:
            return [HUNTS[place] for place in self.lunch.prey(acting, self.players)]
        return [BATS[place] for place in self.lunch.hosts()]

    def open_steps(self) -> Sequence[Step]:
        return () if self.acting is None else self.legal()

    @property
    def chance_kind(self) -> str:
        return _CHANCE_VERBS[self.phase]

    def draw(self, rng: Random) -> Step:
        animals, plants = self.ruleset.animals, self.ruleset.plants
        if self.phase is Phase.DECK:
            return Deck(self.decks.index(()), tuple(rng.sample(animals, len(animals))))
        if self.phase is Phase.PLANTS:
            return Plants(tuple(rng.sample(plants, len(plants))))
        return First(rng.randrange(self.players))

    def advance(self, step: Step) -> None:
        if isinstance(step, Eat):
            serving.eat(self, step.plant)
        elif isinstance(step, Play):
            serving.play(self, step.up, step.down)
        elif isinstance(step, Hunt):
            serving.hunt(self, step.prey)
        elif isinstance(step, Bat):
            serving.land(self, step.host)
        else:
            self._set_up(step)

    def _set_up(self, step: Step) -> None:
        match step:
            case Deck(seat, animals):
                self.decks[seat] = animals
                self.phase = Phase.PLANTS if all(self.decks) else Phase.DECK
                if self.watched:
                    self.tell(events.DeckShuffled(seat))
            case Plants(plants):
                self.plant_deck, self.phase = plants, Phase.FIRST
                if self.watched:
                    self.tell(events.DeckShuffled(None))
            case First(seat):
                self.leader = seat
                if self.watched:
                    self.tell(StarterChosen(seat))
                rounds.begin(self)

    def _check_chance(self, step: Step) -> None:
        match step:
            case Deck(seat, animals):
                if seat != self.decks.index(()):
                    raise IllegalStepError(Why.WRONG_DECK, seat=self.decks.index(()))
                check_shuffle(animals, self.ruleset.animals)
            case Plants(plants):
                check_shuffle(plants, self.ruleset.plants)
            case First(seat):
                self._check_seat(seat)

    def _why_not(self, step: Step) -> IllegalStepError:
        return why_not(self, step)
