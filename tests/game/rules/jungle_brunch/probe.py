from game.rules.jungle_brunch.cards import Plant, may_pair
from game.rules.jungle_brunch.view import Phase
from tests.game.rules.redeal import redeal


def cards(state):
    """Animals that were eaten are counted among their owner's spent cards."""
    found = [*state.plant_deck, *state.plants]
    found += [food.card for pile in state.food for food in pile if isinstance(food.card, Plant)]
    expected = [] if state.phase in (Phase.DECK, Phase.PLANTS) else [*state.ruleset.plants]
    for seat, deck in enumerate(state.decks):
        held = (*deck, *state.hands[seat], *state.pairs[seat], *state.spent[seat])
        found += [(seat, animal) for animal in held]
        expected += [(seat, animal) for animal in state.ruleset.animals if deck or state.round]
    return found, expected


def swap_hidden(state, viewer, rng):
    state.plant_deck = tuple(rng.sample(state.plant_deck, len(state.plant_deck)))
    for seat, pair in enumerate(state.pairs):
        deck = list(state.decks[seat])
        hand = state.hands[seat] if seat != viewer else []
        down = [pair[1]] if pair and seat != viewer and not state.lunch.animals else []
        redeal([deck, hand, down], rng)
        while down and not may_pair(pair[0], down[0]):
            redeal([deck, hand, down], rng)
        state.decks[seat] = tuple(deck)
        if down:
            state.pairs[seat] = (pair[0], down[0])
