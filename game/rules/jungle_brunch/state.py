"""The course of a game of Jungle Brunch: setup, the rounds, and the end."""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from game.rules.errors import IllegalStepError
from game.rules.events import StarterChosen
from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.cards import (
    HAND_SIZE,
    Animal,
    is_laid,
    may_pair,
)
from game.rules.jungle_brunch.events import Ending
from game.rules.jungle_brunch.position import NO_LUNCH
from game.rules.jungle_brunch.refusals import Why
from game.rules.jungle_brunch.serving import Serving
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
from game.rules.seats import clockwise
from game.rules.steps import First, Step, check_shuffle

_CHANCE_VERBS = {Phase.DECK: Deck.verb, Phase.PLANTS: Plants.verb, Phase.FIRST: First.verb}


class JungleBrunchState(Serving):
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
            self.eat(step.plant)
        elif isinstance(step, Play):
            self.play(step.up, step.down)
        elif isinstance(step, Hunt):
            self.hunt(step.prey)
        elif isinstance(step, Bat):
            self.land(step.host)
        else:
            self._set_up(step)

    def play(self, up: Animal, down: Animal) -> None:
        """Plays two cards of the acting seat's hand that `may_pair`, unchecked."""
        seat = self.actor
        hand = self.hands[seat]
        hand.remove(up)
        hand.remove(down)
        self.pairs[seat] = (up, down)
        self.actor = (seat + 1) % self.players
        if self.watched:
            self._tell(events.PairPlayed(seat, up, down))
        if self.actor == self.leader:
            self._reveal()

    def _set_up(self, step: Step) -> None:
        match step:
            case Deck(seat, animals):
                self.decks[seat] = animals
                self.phase = Phase.PLANTS if all(self.decks) else Phase.DECK
                if self.watched:
                    self._tell(events.DeckShuffled(seat))
            case Plants(plants):
                self.plant_deck, self.phase = plants, Phase.FIRST
                if self.watched:
                    self._tell(events.DeckShuffled(None))
            case First(seat):
                self.leader = seat
                if self.watched:
                    self._tell(StarterChosen(seat))
                self._begin_round()

    def _begin_round(self) -> None:
        if self.fierce_hunter is not None:
            self.leader, self.fierce_hunter = self.fierce_hunter, None
        self.round += 1
        self.phase, self.actor = Phase.PLAY, self.leader
        if self.watched:
            self._tell(events.RoundBegan(self.round, self.leader))
        while not is_laid(self.plants, self.players):
            if not self.plant_deck:
                self._end_game(Ending.OUT_OF_PLANTS)
                return
            self.plants.append(self.plant_deck[0])
            self.plant_deck = self.plant_deck[1:]
            if self.watched:
                self._tell(events.PlantTurnedUp(self.plants[-1]))
        for seat in clockwise(self.leader, self.players):
            hand, deck = self.hands[seat], self.decks[seat]
            drawn = deck[: HAND_SIZE - len(hand)]
            hand += drawn
            self.decks[seat] = deck[len(drawn) :]
            if self.watched and drawn:
                self._tell(events.HandFilled(seat, tuple(sorted(drawn))))

    def _end_round(self) -> None:
        if self.watched:
            diners = self._diners()
            points = tuple(sum(f.points for diner in pair for f in diner.meal) for pair in diners)
            self._tell(events.RoundEnded(self.round, diners, points, self.fierce_hunter))
        self.spent = [spent + pair for spent, pair in zip(self.spent, self.pairs, strict=True)]
        self.pairs, self.lunch, self.phase = [()] * self.players, NO_LUNCH, Phase.PLAY
        if self.watched:
            self._tell(events.TableCleared())
        if self.round == self.ruleset.rounds:
            self._end_game(Ending.LAST_ROUND)
        else:
            self._begin_round()

    def _end_game(self, why: Ending) -> None:
        cards = tuple(map(len, self.food))
        tied = tuple(seat for seat, score in enumerate(self.scores) if score == max(self.scores))
        winners = [seat for seat in tied if cards[seat] == max(cards[other] for other in tied)]
        if self.watched:
            self._tell(events.BrunchOver(why))
            if len(winners) < len(tied):
                self._tell(events.TieBroken(tied, cards))
        self._finish(winners)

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
