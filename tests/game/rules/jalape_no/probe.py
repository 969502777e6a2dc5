from game.rules.jalape_no.cards import DECKS
from tests.game.rules.redeal import redeal


def cards(state):
    found = [card for held in (*state.hands, *state.peppers, *state.piles) for card in held]
    return [*found, *state.trick], DECKS[state.players] if state.round else ()


def swap_hidden(state, viewer, rng):
    redeal([hand for seat, hand in enumerate(state.hands) if seat != viewer], rng)
