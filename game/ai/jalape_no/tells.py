"""What the cards that a rival chose to play say about those that it still holds."""

from collections import defaultdict

from game.rules.jalape_no.cards import Card
from game.rules.jalape_no.view import JalapeNoView, Laid

_RECENT = 3
"""Tricks. A rival's aims change as the round goes on, so older plays count apart."""


def tells(view: JalapeNoView) -> dict[tuple[int, Card], list[str]]:
    """By seat and unseen card: how the card stands to each that the seat played instead."""
    found: dict[tuple[int, Card], list[str]] = defaultdict(list)
    tricks, unseen = [*(trick.laid for trick in view.tricks), view.trick], view.unseen
    for age, trick in enumerate(reversed(tricks)):
        when = "lately" if age < _RECENT else "earlier"
        for place, (seat, played) in enumerate(trick):
            if seat == view.viewer:
                continue
            move, best = _move(trick[:place], played, view.players)
            for card in unseen:
                if card.colour is played.colour:
                    side = "above" if card.rank > played.rank else "below"
                    outcome = "wins" if card.rank > best else "loses"
                    found[seat, card].append(f"{when} {move}, {side} and {outcome}")
                elif not best:
                    height = "high" if card.rank > played.rank else "low"
                    found[seat, card].append(f"{when} {move}, {height} in another colour")
    return found


def _move(before: tuple[Laid, ...], played: Card, players: int) -> tuple[str, int]:
    """The kind of play, and the rank that it had to beat if it followed the colour."""
    what = " a pepper" if played.is_pepper else ""
    if not before:
        return f"led{what}", 0
    if played.colour is not before[0].card.colour:
        return f"threw{what}", 0
    best = max(card.rank for _, card in before if card.colour is played.colour)
    if any(card.is_pepper for _, card in before):
        what += " to a hot trick"
    if len(before) == players - 1:
        what += " last"
    return f"{'overtook' if played.rank > best else 'ducked'}{what}", best
