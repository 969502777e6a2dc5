from game.rules.awimbawe.cards import DECK


def cards(state):
    found = [laid.card for laid in state.trick]
    for side in state.sides:
        found += [*side.hand, *side.taken, *(card for pile in side.piles for card in pile)]
    return found, DECK if state.round else ()


def swap_hidden(state, viewer, rng):
    hidden = [card for side in state.sides for card in sorted(side.face_down)]
    hidden += [c for seat, side in enumerate(state.sides) if seat != viewer for c in side.hand]
    twin = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return [twin.get(card, card) for card in cards]

    for side in state.sides:
        side.hand = swapped(side.hand)
        side.piles = [swapped(pile) for pile in side.piles]
        side.face_down = set(swapped(side.face_down))
        side.blocked = tuple(swapped(side.blocked))
