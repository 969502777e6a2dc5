"""Dealing hidden cards anew, for the probes."""


def redeal(heaps, rng):
    """Shuffles the cards of these lists together, and gives each list as many as it had."""
    cards = [card for heap in heaps for card in heap]
    rng.shuffle(cards)
    for heap in heaps:
        heap[:] = [cards.pop() for _ in heap]
