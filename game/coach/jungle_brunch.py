"""Reasons in Jungle Brunch: what gets eaten, and by whom."""

from collections.abc import Iterator
from random import Random

from game.ai.jungle_brunch.rollout import lunch_ratings
from game.coach import words
from game.coach.reasoner import Reasoner, Trial
from game.narration.jungle_brunch.narrator import animal_name, plant_name
from game.narration.jungle_brunch.words import HERDS
from game.rules import Event, Step
from game.rules.jungle_brunch import events, serving
from game.rules.jungle_brunch.cards import BAT, PREY, SNAKE, VULTURE, is_herd
from game.rules.jungle_brunch.diners import PLACES, Diner, Fate
from game.rules.jungle_brunch.lunch import Lunch
from game.rules.jungle_brunch.state import JungleBrunchState
from game.rules.jungle_brunch.steps import Bat, Eat, Hunt, Play
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import Message

_BIG_MEAL = 4
_POINT, _RIVALS_POINT, _NO_MEAL = 0.1, 0.06, 0.6
"""Weights, where an animal that is caught counts 1."""


class JungleBrunchReasoner(Reasoner[JungleBrunchView, JungleBrunchState]):
    """Compares the steps of one decision of Jungle Brunch."""

    for_points = True

    @property
    def round(self) -> int:
        return self.view.round

    def name(self, step: Step) -> Message | None:
        match step:
            case Play(up, down):
                return words.THE_PAIR.format(up=animal_name(up), down=animal_name(down))
            case Eat(plant):
                return plant_name(plant)
            case Hunt(prey):
                return words.THE_CARD.format(card=animal_name(self.view.diner(prey).animal))
        return None

    def plain_facts(self, better: Step, worse: Step) -> Iterator[Message]:
        if isinstance(better, Play) and isinstance(worse, Play):
            lone = [card for card in (worse.up, worse.down) if card.species in PREY]
            if lone and is_herd(better.up, better.down) and not is_herd(worse.up, worse.down):
                herd = HERDS[better.up.species]
                yield words.SAFE_HERD.format(herd=herd, card=animal_name(lone[0]))
            return
        victim, other = self._victim(better), self._victim(worse)
        if victim and other and other.place.seat == self.seat != victim.place.seat:
            yield words.SPARES_OWN.format(card=animal_name(other.animal))
        if (more := self._meal(better) - self._meal(worse)) > 0:
            yield words.WORTH_MORE.format(count=more)

    def lesser_facts(self, better: Step, worse: Step) -> Iterator[Message]:
        view = self.view
        if isinstance(better, Play) and isinstance(worse, Play):
            kept = [card for card in (worse.up, worse.down) if card not in (better.up, better.down)]
            if kept and view.round < view.ruleset.rounds:
                strongest = max(kept, key=lambda card: card.strength)
                yield words.SAVES.format(card=animal_name(strongest))
        victim, other = self._victim(better), self._victim(worse)
        if victim and other and (seat := victim.place.seat) != self.seat:
            name, rest = self.names[seat], other.place.seat
            if view.scores[seat] > view.scores[rest] and rest != self.seat:
                yield words.CLOSER_TO_WINNING.format(name=name, other=self.names[rest])
            if isinstance(better, Bat) and victim.strength:
                yield words.WEAKENS.format(name=name, card=animal_name(victim.animal))

    def trial(self, world: JungleBrunchState, step: Step, rng: Random) -> Trial:
        """To the end of the lunch."""
        lunch = self._play_round(world, step, rng)
        gains = [after - now for after, now in zip(world.scores, self.view.scores, strict=True)]
        mine = gains.pop(self.seat)
        outcomes = {
            words.MORE_FOOD: _POINT * mine,
            words.LESS_FOR_RIVALS: -_RIVALS_POINT * sum(gains),
        }
        if isinstance(step, Play) and lunch.animals:
            for place in PLACES[self.seat]:
                outcomes |= self._fortunes(lunch, lunch.diner(place))
        return Trial(outcomes, mine)

    def harm(self, event: Event) -> float:
        match event:
            case events.Hunted(_, diner) | events.RanAway(diner) if diner.place.seat == self.seat:
                return 4
            case events.WentUnfed(diner) | events.NoPrey(diner) if diner.place.seat == self.seat:
                return 3
            case events.RoundEnded():
                return 2
            case events.Revealed():
                return 1
        return 0

    def _play_round(self, world: JungleBrunchState, step: Step, rng: Random) -> Lunch:
        """Returns the lunch as it ended, which the world itself clears away."""
        lunch = world.lunch
        world.advance(step)
        if not world.acting and world.round == self.round and not world.winners:
            # The search's own playout says which pairs the later seats choose.
            ahead = world.copy()
            self.model.simulate(ahead, rng)
            while not world.acting and world.round == self.round and not world.winners:
                serving.play(world, *ahead.spent[world.actor][-2:])
        while world.acting:
            lunch, ratings = world.lunch, lunch_ratings(world, world.acting)
            world.advance(max(ratings, key=ratings.__getitem__))
        return lunch

    def _fortunes(self, lunch: Lunch, diner: Diner) -> dict[Message, float]:
        """What became of one of the seat's animals."""
        card, species = animal_name(diner.animal), diner.animal.species
        points = sum(food.points for food in diner.meal)
        if species is SNAKE:
            fled = {place.seat for place, fate in lunch.fates.items() if fate is Fate.FLED}
            return {words.COULD_SCARE: _NO_MEAL} if fled - {self.seat} else {}
        if species is BAT or (diner.herd and diner.place.down):
            return {}
        if diner.hunter:
            return {words.COULD_BE_CAUGHT.format(card=card): -1}
        if diner.fate is Fate.FLED:
            return {words.COULD_BE_SCARED.format(card=card): -1}
        if not points:
            return {words.COULD_GO_HUNGRY.format(card=card): -_NO_MEAL}
        if diner.prey:
            return {words.COULD_CATCH.format(card=card): 1}
        return {words.COULD_FEAST.format(card=card): _NO_MEAL} if points >= _BIG_MEAL else {}

    def _victim(self, step: Step) -> Diner | None:
        """The animal that a hunter takes, or that a bat lands on and weakens."""
        if isinstance(step, Bat) and self.view.diner(step.host).strength:
            return self.view.diner(step.host)
        return self.view.diner(step.prey) if isinstance(step, Hunt) else None

    def _meal(self, step: Step) -> int:
        """The points that the step brings at once."""
        view = self.view
        if isinstance(step, Hunt) and view.acting and step.prey.seat != self.seat:
            prey, hunter = view.diner(step.prey), view.diner(view.acting)
            scavenges = hunter.animal.species is VULTURE
            return prey.animal.points + scavenges * sum(food.points for food in prey.meal)
        return step.plant.points if isinstance(step, Eat) else 0
