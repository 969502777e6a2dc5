"""What an animal would eat and what threatens it, judged from the cards on show alone."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rules.jungle_brunch.cards import (
    BAT,
    CUB,
    MENUS,
    PREY,
    SNAKE,
    TIGER,
    VULTURE,
    WARTHOG,
    Animal,
    Food,
    Plant,
)
from game.rules.jungle_brunch.diners import BESIDE, Diner, Fate, Place
from game.rules.jungle_brunch.lunch import Lunch
from game.rules.seats import clockwise


class Danger(Enum):
    BAT = auto()
    """A rival's bat could land on it."""
    SNAKE = auto()
    """It would run away."""
    TIGER = auto()
    """A tiger, its own seat's included, could take it."""
    VULTURE = auto()
    """A rival's vulture could take it."""
    EATS_FIRST = auto()
    """An animal ahead of it in the queue would take a plant of its favourite kind."""


class Threat(NamedTuple):
    danger: Danger
    source: Place


class Outlook(NamedTuple):
    """How lunch would go for one animal, going by the cards on show."""

    diner: Diner
    """The animal as it would end the lunch, with its meal and its fate."""
    threats: tuple[Threat, ...]


def outlook(
    place: Place, shown: Mapping[Place, Animal], plants: Sequence[Plant], leader: int, players: int
) -> Outlook:
    """The lunch of the card at `place` if only `shown` came, and each took its richest choice.

    Bats are named as threats but do not land, since their owners have not chosen yet.
    """
    turn = clockwise(leader, players)
    lunch = Lunch({at: shown[at] for at in sorted(shown, key=lambda p: (turn.index(p.seat), p))})
    for up in lunch.matched_pairs():
        lunch.form_herd(up)
    if place.seat in lunch.herds and place.down:
        place = BESIDE[place]
    threats = _threats(lunch, place)
    if lunch.all_of(SNAKE):
        lunch.fates.update(dict.fromkeys(lunch.strongest_loners(), Fate.FLED))
    lunch.fix_queue()
    table = list(plants)
    while eater := lunch.next_in_queue():
        meal = _take_richest(lunch, eater, table, players)
        if eater != place and lunch.fates[place] is Fate.WAITING and _wants(lunch, place, meal):
            threats.append(Threat(Danger.EATS_FIRST, eater))
    if shown[place].species is CUB and BESIDE[place] in shown and place not in lunch.queue:
        lunch.fates[place] = Fate.LOST_MEAL
    return Outlook(lunch.diner(place), tuple(dict.fromkeys(threats)))


def _threats(lunch: Lunch, place: Place) -> list[Threat]:
    found = []
    if place in lunch.hosts() and place in lunch.strengths:
        found += [Threat(Danger.BAT, at) for at in lunch.all_of(BAT) if at.seat != place.seat]
    if place in lunch.strongest_loners():
        found += [Threat(Danger.SNAKE, at) for at in lunch.all_of(SNAKE)]
    if lunch.animals[place].species in PREY and place.seat not in lunch.herds:
        tigers = [at for at in lunch.all_of(TIGER) if not (at.down and at.seat in lunch.herds)]
        vultures = [at for at in lunch.all_of(VULTURE) if at.seat != place.seat]
        found += [Threat(Danger.TIGER, at) for at in tigers]
        found += [Threat(Danger.VULTURE, at) for at in vultures]
    return found


def _take_richest(lunch: Lunch, eater: Place, table: list[Plant], players: int) -> Food | None:
    """Gives one animal its turn. Returns the plant that it took, if it took one."""
    species = lunch.animals[eater].species
    if species is CUB and BESIDE[eater] not in lunch.meals:
        lunch.fates[eater] = Fate.LOST_MEAL
    elif species in (TIGER, VULTURE):
        if prey := lunch.prey(eater, players):
            best = max(prey, key=lambda at: (at.seat != eater.seat, lunch.animals[at].points))
            lunch.hunt(eater, best)
        else:
            lunch.fates[eater] = Fate.UNFED
    elif edible := lunch.edible(eater, table):
        plant = max(edible, key=lambda plant: plant.points)
        table.remove(plant)
        return lunch.feed(eater, plant)
    else:
        lunch.fates[eater] = Fate.FED if eater in lunch.meals else Fate.UNFED
    return None


def _wants(lunch: Lunch, place: Place, food: Food | None) -> bool:
    species = lunch.animals[place].species
    if not (food and isinstance(food.card, Plant) and (species in MENUS or species is WARTHOG)):
        return False
    menu = lunch.menu(place)
    return food.card.kind in (menu if species is WARTHOG else menu[:1])
