"""The order in which the revealed animals stand, and who caught whom."""

from game.rules.jungle_brunch.cards import BAT, SNAKE, TIGER, VULTURE
from game.rules.jungle_brunch.diners import BESIDE, Diner, Fate, Place
from game.rules.jungle_brunch.lunch import Lunch
from game.rules.jungle_brunch.view import JungleBrunchView

_VICTIMS = {TIGER: Fate.TAKEN_BY_TIGER, VULTURE: Fate.TAKEN_BY_VULTURE}


def lineup(view: JungleBrunchView) -> list[Diner]:
    """Bats, snakes, those that ran away with their cubs, then the feeding order.

    A herd stands as its face-up card. Until the order is fixed, it is the one that would hold now.
    """
    if not view.diners:
        return []
    lunch = Lunch(view.shown)
    diners = [view.diner(place) for place in lunch.animals]
    lunch.herds = tuple(diner.place.seat for diner in diners if diner.herd)
    lunch.strengths = {d.place: d.strength for d in diners if d.strength is not None}
    lunch.fix_queue()
    absent = [place for place in lunch.queue if place not in view.queue]
    order = (*lunch.all_of(BAT), *lunch.all_of(SNAKE), *absent, *view.queue)
    return [view.diner(place) for place in order]


def partner(view: JungleBrunchView, diner: Diner) -> Diner:
    """The other card of its pair."""
    return view.diner(BESIDE[diner.place])


def front(view: JungleBrunchView, place: Place) -> Place:
    """The place by which an animal stands in the queue."""
    return Place(place.seat, False) if view.diner(place).herd else place


def suspects(view: JungleBrunchView, prey: Diner) -> list[Diner]:
    return [hunter for hunter in lineup(view) if _may_have_caught(hunter, prey)]


def hunter_of(view: JungleBrunchView, prey: Diner) -> Diner | None:
    """None if look-alike animals were caught, so that the table no longer shows by whom."""
    return _only(suspects(view, prey))


def prey_of(view: JungleBrunchView, hunter: Diner) -> Diner | None:
    return _only([prey for prey in lineup(view) if _may_have_caught(hunter, prey)])


def _may_have_caught(hunter: Diner, prey: Diner) -> bool:
    if not hunter.meal or prey.fate is not _VICTIMS.get(hunter.animal.species):
        return False
    card, points = hunter.meal[0]
    return card == prey.animal and (points == 0) == (hunter.place.seat == prey.place.seat)


def _only(diners: list[Diner]) -> Diner | None:
    return diners[0] if len(diners) == 1 else None
