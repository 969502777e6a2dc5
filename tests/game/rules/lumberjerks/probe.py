from game.rules.lumberjerks.cards import HIPPY
from game.rules.lumberjerks.view import Phase
from tests.game.rules.redeal import redeal


def cards(state):
    heaps = (state.deck, state.discards, *state.hands, *state.wildlife, (state.aim or ())[:1])
    found = [card for heap in heaps for card in heap] + [HIPPY] * sum(state.hippies)
    return found, () if state.phase is Phase.DEAL else state.ruleset.deck


def swap_hidden(state, viewer, rng):
    """A seat that is being asked for one particular card keeps its hand."""
    kept = {viewer, state.actor} if state.phase in (Phase.ROLLED, Phase.AIMED) else {viewer}
    redeal([state.deck, *(hand for s, hand in enumerate(state.hands) if s not in kept)], rng)
    state.loot = tuple(loot for loot in state.loot if loot.victim == viewer)
