"""Finds the refusal that fits a step which is not legal."""

from collections import Counter

from game.rules.errors import IllegalStepError, Refusal
from game.rules.jungle_brunch.cards import HOSTS, PREY, TIGER, WARTHOG, Animal, Plant
from game.rules.jungle_brunch.diners import GONE, Place
from game.rules.jungle_brunch.lunch import Lunch
from game.rules.jungle_brunch.position import Position
from game.rules.jungle_brunch.refusals import Why
from game.rules.jungle_brunch.steps import Bat, Eat, Hunt, Play
from game.rules.jungle_brunch.view import Phase
from game.rules.steps import Step

_FIRST_THINGS = {
    Phase.PLAY: Why.PAIR_FIRST,
    Phase.BAT: Why.HOST_FIRST,
    Phase.EAT: Why.PLANT_FIRST,
    Phase.HUNT: Why.PREY_FIRST,
}


def why_not(state: Position, step: Step) -> IllegalStepError:
    match state.phase, step:
        case Phase.PLAY, Play(up, down):
            return _against_pair(state.hands[state.actor], up, down)
        case Phase.BAT, Bat(host):
            return _against_host(state.lunch, host)
        case Phase.EAT, Eat(plant) if state.acting:
            return _against_plant(state.lunch, state.acting, plant, state.plants)
        case Phase.HUNT, Hunt(prey) if state.acting:
            return _against_prey(state.lunch, state.acting, prey, state.players)
        case phase, Play() | Bat() | Eat() | Hunt():
            return IllegalStepError(_FIRST_THINGS[phase])
    return IllegalStepError(Refusal.NOT_NOW)


def _against_pair(hand: list[Animal], up: Animal, down: Animal) -> IllegalStepError:
    missing = Counter((up, down)) - Counter(hand)
    return IllegalStepError(Why.NOT_IN_HAND if missing else Why.CUB_NEEDS_PARENT)


def _against_host(lunch: Lunch, host: Place) -> IllegalStepError:
    if host not in lunch.animals:
        return IllegalStepError(Refusal.NO_SUCH_SEAT, seat=host.seat)
    if lunch.animals[host].species not in HOSTS:
        return IllegalStepError(Why.NOT_A_HOST)
    return IllegalStepError(Why.HAS_A_BAT if host in lunch.bats else Why.HERD_IS_SAFE)


def _against_plant(
    lunch: Lunch, eater: Place, plant: Plant, table: list[Plant]
) -> IllegalStepError:
    if plant not in table:
        return IllegalStepError(Why.NO_SUCH_PLANT)
    if lunch.animals[eater].species is WARTHOG:
        return IllegalStepError(Why.WARTHOG_MENU)
    return IllegalStepError(Why.MENU_ORDER, plant=lunch.edible(eater, table)[0].kind)


def _against_prey(lunch: Lunch, hunter: Place, prey: Place, players: int) -> IllegalStepError:
    if prey not in lunch.animals:
        return IllegalStepError(Refusal.NO_SUCH_SEAT, seat=prey.seat)
    diner = lunch.diner(prey)
    if diner.animal.species not in PREY:
        return IllegalStepError(Why.NOT_PREY)
    if diner.herd:
        return IllegalStepError(Why.HERD_IS_SAFE)
    if diner.fate in GONE:
        return IllegalStepError(Why.PREY_GONE)
    if prey.seat == hunter.seat and lunch.animals[hunter].species is not TIGER:
        return IllegalStepError(Why.OWN_ANIMAL)
    group, why = lunch.quarry(hunter, players)
    return IllegalStepError(Why.BUFFALO_FIRST if prey in group else Why[why.name])
