"""Why Jungle Brunch refuses a step."""

from collections import Counter

from game.rules.errors import IllegalStepError, Reason, Refusal
from game.rules.jungle_brunch.cards import HOSTS, PREY, TIGER, WARTHOG, Animal, Plant
from game.rules.jungle_brunch.diners import GONE, Place
from game.rules.jungle_brunch.lunch import Lunch


class Why(Reason):
    NOT_A_PLACE = "{text} is not a place on the table, such as 2u or 2d."
    WRONG_DECK = "The deck of seat {seat} must be shuffled next."
    NOT_IN_HAND = "Both animals must come from one’s own hand."
    CUB_NEEDS_PARENT = "A cub needs an elephant, a buffalo or a monkey as the other card."
    PAIR_FIRST = "Two animals must be played first."
    HOST_FIRST = "The bat must land first."
    PLANT_FIRST = "The animal whose turn it is must take a plant first."
    PREY_FIRST = "The hunter whose turn it is must take its prey first."
    HERD_IS_SAFE = "A herd is safe from bats, snakes, tigers and vultures."
    NOT_A_HOST = "A bat lands only on an elephant, a buffalo, a monkey or a warthog."
    HAS_A_BAT = "That animal already has a bat."
    NO_SUCH_PLANT = "That plant is not on the table."
    MENU_ORDER = "This animal must eat {kind} while the table has any, even a hunger card."
    WARTHOG_MENU = "A warthog digs for bananas and grass only."
    NOT_PREY = "Only a buffalo or a monkey can be hunted."
    PREY_GONE = "That animal has already left the table."
    OWN_ANIMAL = "A vulture never takes its owner’s animals."
    BUFFALO_FIRST = "Among equals, a buffalo must be taken before a monkey."
    STRONGEST = "A tiger must take the strongest lone buffalo or monkey."
    ATE_HUNGER = "A vulture must take an animal that ate a hunger card, while there is one."
    WENT_UNFED = "A vulture must take an animal that went unfed, while there is one."
    FED_LAST = "The vulture must take the rival’s buffalo or monkey that fed last."


def why_not_pair(hand: list[Animal], up: Animal, down: Animal) -> IllegalStepError:
    missing = Counter((up, down)) - Counter(hand)
    return IllegalStepError(Why.NOT_IN_HAND if missing else Why.CUB_NEEDS_PARENT)


def why_not_host(lunch: Lunch, host: Place) -> IllegalStepError:
    if host not in lunch.animals:
        return IllegalStepError(Refusal.NO_SUCH_SEAT, seat=host.seat)
    if lunch.animals[host].species not in HOSTS:
        return IllegalStepError(Why.NOT_A_HOST)
    return IllegalStepError(Why.HAS_A_BAT if host in lunch.bats else Why.HERD_IS_SAFE)


def why_not_plant(lunch: Lunch, eater: Place, plant: Plant, table: list[Plant]) -> IllegalStepError:
    if plant not in table:
        return IllegalStepError(Why.NO_SUCH_PLANT)
    if lunch.animals[eater].species is WARTHOG:
        return IllegalStepError(Why.WARTHOG_MENU)
    return IllegalStepError(Why.MENU_ORDER, kind=lunch.edible(eater, table)[0].kind)


def why_not_prey(lunch: Lunch, hunter: Place, prey: Place, players: int) -> IllegalStepError:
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
