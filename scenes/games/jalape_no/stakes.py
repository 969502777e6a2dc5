"""What the trick on the table would cost."""

from typing import NamedTuple

from game.rules.jalape_no.cards import points
from game.rules.jalape_no.view import JalapeNoView


class Stake(NamedTuple):
    """The points that a seat would gain by taking the trick as it lies."""

    seat: int
    points: int


def stake(view: JalapeNoView, near: int | None) -> Stake | None:
    """For the near seat until it has played, and otherwise for the seat that is taking it."""
    if not view.winning:
        return None
    seat = near if near is not None and near in view.to_play else view.winning.seat
    trick = [laid.card for laid in view.trick]
    peppers = [*view.peppers[seat], *(card for card in trick if card.is_pepper)]
    held = [*view.piles[seat], *filter(None, view.hands[seat])]
    pile = [*held, *(card for card in trick if not card.is_pepper)]
    return Stake(seat, points(peppers, pile) - view.points_with_hand(seat))
