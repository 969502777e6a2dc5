"""The buttons that the presenter puts on any game's table."""

from typing import Any

from game.text import Words
from scenes.kit.geometry import Box
from scenes.kit.ui.actions import NUMBERS, Action
from scenes.table import words
from scenes.table.offers import Choice, Peek, Signal
from scenes.table.table import Layout


def all_looking(layout: Layout[Any], label: Words) -> Choice:
    return _go_on(Signal.ALL_LOOKING, _under_hand(layout, 0, 250), label)


def hide_hand(layout: Layout[Any]) -> Choice:
    return _go_on(Signal.HIDE_HAND, layout.lone_button(), words.HIDE_CARDS)


def no_call(layout: Layout[Any]) -> Choice:
    return _go_on(Signal.NO_CALL, layout.lone_button(), words.CARRY_ON)


def peek(layout: Layout[Any], seat: int) -> Choice:
    box, keys = _under_hand(layout, seat, 190), (NUMBERS[seat],)
    return Choice(Peek(seat), box, words.MY_CARDS, icon="icons/eye", shortcuts=keys)


def _go_on(signal: Signal, box: Box, label: Words) -> Choice:
    return Choice(signal, box, label, shortcuts=(Action.GO_ON,), primary=True)


def _under_hand(layout: Layout[Any], seat: int, width: float) -> Box:
    """At the foot of where the seat's hand would open."""
    return Box.around(layout.curtain(seat).cut_bottom(96)[0].center, width, 60)
