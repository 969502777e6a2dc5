"""Where an animal stands in the queue."""

from game.rules.jungle_brunch.diners import Place
from game.rules.jungle_brunch.view import JungleBrunchView


def front(view: JungleBrunchView, place: Place) -> Place:
    """Its own place, or for a herd that of the face-up card."""
    return Place(place.seat, False) if view.diner(place).herd else place
