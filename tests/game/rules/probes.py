"""What the generic suite needs to know about each game's insides.

A probe is a module with two functions:

- `cards(state)` returns the cards found anywhere in the state, and the cards there should be.
- `swap_hidden(state, viewer, rng)` shuffles, in place, cards that are hidden from the viewer.
"""

from importlib import import_module

from game.rules import GAMES

PROBES = {
    key: import_module(f"tests.game.rules.{game.package}.probe") for key, game in GAMES.items()
}


def snapshot(thing):
    """Everything that a state holds, as plain values that can be compared."""
    if isinstance(thing, list | tuple):
        return [snapshot(item) for item in thing]
    if isinstance(thing, dict):
        return {key: snapshot(value) for key, value in thing.items()}
    if isinstance(thing, set):
        return frozenset(thing)
    slots = [name for kind in type(thing).__mro__ for name in getattr(kind, "__slots__", ())]
    if not slots:
        return thing
    return {name: snapshot(getattr(thing, name)) for name in slots if name != "_moments"}
