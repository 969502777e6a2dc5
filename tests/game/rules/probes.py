"""What the generic suite needs to know about each game's insides.

A probe is a module with two functions:

- `cards(state)` returns the cards found anywhere in the state, and the cards there should be.
- `swap_hidden(state, viewer, rng)` shuffles, in place, cards that are hidden from the viewer.
"""

from importlib import import_module


def probe(game):
    return import_module(f"tests.game.rules.{game.replace('-', '_')}.probe")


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


def redeal(heaps, rng):
    """Shuffles the cards of these lists together, and gives each list as many as it had."""
    cards = [card for heap in heaps for card in heap]
    rng.shuffle(cards)
    for heap in heaps:
        heap[:] = [cards.pop() for _ in heap]
