"""What has become of each animal at lunch and why, read from the view alone."""

from typing import NamedTuple

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator, any_of
from game.narration.jungle_brunch.words import KINDS, SPECIES
from game.rules.jungle_brunch.cards import (
    BAT,
    CUB,
    MENUS,
    SCAVENGED_HUNGER_POINTS,
    SNAKE,
    TIGER,
    VULTURE,
    WARTHOG,
    WARTHOG_MENU,
    Kind,
    Plant,
)
from game.rules.jungle_brunch.diners import Diner, Fate, Place
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import Message, Words, sentences
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import art, portrait


class LunchOutcome(NamedTuple):
    """What became of one animal and why, with what it holds in its lap."""

    headline: Words
    reason: Words
    icons: tuple[str, ...] = ()
    points: int | None = None


class LunchOutcomes:
    """Works out the outcome for each animal in a view's queue."""

    def __init__(self, view: JungleBrunchView, narrator: JungleBrunchNarrator) -> None:
        self._view = view
        self._narrator = narrator
        self._lineup = [view.diner(place) for place in view.lineup]

    def of(self, diner: Diner) -> LunchOutcome:
        species = diner.animal.species
        match diner.fate:
            case Fate.WAITING if species is VULTURE and self._view.players == 2:
                return LunchOutcome(words.WAITING, words.DUEL_VULTURE_PLAN)
            case Fate.WAITING if not diner.meal:
                plan = words.PLANS[species].format(parent=self._parent(diner))
                return LunchOutcome(words.WAITING, _for_herd(diner, plan))
            case Fate.FLED:
                return _unfed(words.RAN_BECAUSE)._replace(headline=words.RAN)
            case Fate.TAKEN_BY_TIGER:
                return self._caught(diner)
            case Fate.TAKEN_BY_VULTURE:
                return self._scavenged(diner)
            case Fate.LOST_MEAL:
                return _unfed(words.NO_PARENT[self._view.partner(diner).fate.name])
            case Fate.UNFED if species in (TIGER, VULTURE):
                return _unfed(words.NO_PREY[species])
            case Fate.UNFED:
                return _unfed(words.NOTHING_LEFT.format(menu=any_of(self._menu(diner))))
        deeds = {
            BAT: self._landed,
            SNAKE: self._hissed,
            TIGER: self._hunted,
            VULTURE: self._hunted,
            WARTHOG: _dug,
        }
        return deeds.get(species, self._grazed)(diner)

    def _landed(self, bat: Diner) -> LunchOutcome:
        host = next((diner for diner in self._lineup if diner.bat == bat.place), None)
        if host is None:
            return LunchOutcome(words.FLEW_ON, words.NO_HOST)
        reason = (words.HARMLESS if host.strength is None else words.DRAINED_HOST).format(
            host=self._narrator.who(host),
            before=host.animal.strength,
            after=host.strength,
        )
        return LunchOutcome(words.LANDED, reason)

    def _hissed(self, snake: Diner) -> LunchOutcome:
        if snake.fate is Fate.IDLE:
            return LunchOutcome(words.HISSED, words.SCARED_NOBODY)
        return LunchOutcome(words.HISSED, words.SCARED)

    def _grazed(self, diner: Diner) -> LunchOutcome:
        plant, menu = _plant(diner), self._menu(diner)
        missed, best = menu[: menu.index(plant.kind)], self._took_the_best(diner, plant)
        if missed:
            reason = words.HUNGER_INSTEAD if plant.is_hunger else words.ATE_INSTEAD
        elif plant.is_hunger:
            reason = words.ONLY_HUNGER if best else words.CHOSE_HUNGER
        elif diner.animal.species is CUB:
            reason = words.CUB_FOLLOWED
        else:
            reason = words.BEST_FAVOURITE if best else words.CHOSE_FAVOURITE
        kind = KINDS[plant.kind]
        reason = reason.format(kind=kind, missed=any_of(missed), parent=self._parent(diner))
        if plant.is_hunger:
            return _with_meal(diner, words.ATE_HUNGER, reason)
        return _with_meal(diner, words.ATE.format(kind=kind), _for_herd(diner, reason))

    def _hunted(self, hunter: Diner) -> LunchOutcome:
        (card, points), *spoils = hunter.meal
        assert not isinstance(card, Plant)
        if not points:
            reason = words.CAUGHT_OWN.format(prey=SPECIES[card.species])
            return _with_meal(hunter, words.CAUGHT, reason)
        if hunter.animal.species is TIGER:
            reason = words.CAUGHT_STRONGEST
        elif spoils:
            reason = words.CAUGHT_STARVED if _plant(hunter).is_hunger else words.CAUGHT_LAST
        else:
            reason = words.CAUGHT_UNFED
        who = self._narrator.who(self._at(hunter.prey))
        reason = reason.format(prey=who, bonus=SCAVENGED_HUNGER_POINTS)
        return _with_meal(hunter, words.CAUGHT, reason)

    def _caught(self, prey: Diner) -> LunchOutcome:
        tiger = self._at(prey.hunter)
        who = self._narrator.who(tiger)
        if prey.meal:
            reason = words.EATEN_AFTER.format(hunter=who)
            return _with_meal(prey, words.ATE_THEN_EATEN, reason)
        first = tiger in self._lineup[: self._lineup.index(prey)]
        return _eaten((words.EATEN_FIRST if first else words.EATEN_UNFED).format(hunter=who))

    def _scavenged(self, prey: Diner) -> LunchOutcome:
        vulture = self._at(prey.hunter)
        who = self._narrator.who(vulture)
        if len(vulture.meal) == 1:
            return _eaten(words.SCAVENGED_UNFED.format(hunter=who))
        plant = _plant(vulture)
        reason = words.SCAVENGED_STARVED if plant.is_hunger else words.SCAVENGED_LAST
        outcome = _eaten(reason.format(hunter=who, kind=KINDS[plant.kind]))
        return outcome._replace(icons=(portrait(plant),))

    def _took_the_best(self, diner: Diner, plant: Plant) -> bool:
        later = self._lineup[self._lineup.index(diner) + 1 :]
        passed_over = (*self._view.plants, *(food.card for other in later for food in other.meal))
        return not any(
            isinstance(card, Plant) and card.kind is plant.kind and card.points > plant.points
            for card in passed_over
        )

    def _menu(self, diner: Diner) -> tuple[Kind, ...]:
        eater = self._view.partner(diner) if diner.animal.species is CUB else diner
        return MENUS.get(eater.animal.species, WARTHOG_MENU)

    def _at(self, place: Place | None) -> Diner:
        assert place
        return self._view.diner(place)

    def _parent(self, diner: Diner) -> Message:
        return SPECIES[self._view.partner(diner).animal.species]


def _plant(diner: Diner) -> Plant:
    return next(card for card, _ in diner.meal if isinstance(card, Plant))


def _dug(warthog: Diner) -> LunchOutcome:
    cut_short = warthog.fate is Fate.FED and len(warthog.meal) == 1
    reason = words.DUG_ALL if cut_short else words.DUG_UP
    return _with_meal(warthog, words.DUG[len(warthog.meal)], reason)


def _with_meal(diner: Diner, headline: Words, reason: Words) -> LunchOutcome:
    icons = tuple(portrait(food.card) for food in diner.meal)
    return LunchOutcome(headline, reason, icons, sum(food.points for food in diner.meal))


def _unfed(reason: Words) -> LunchOutcome:
    return LunchOutcome(words.HUNGRY, reason, (art("hungry"),), 0)


def _eaten(reason: Words) -> LunchOutcome:
    return _unfed(reason)._replace(headline=words.EATEN)


def _for_herd(diner: Diner, reason: Words) -> Words:
    return sentences([reason, words.ONE_MEAL]) if diner.herd else reason
