"""How a round begins and ends, and with the last one the game."""

from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.cards import HAND_SIZE, is_laid
from game.rules.jungle_brunch.events import Ending
from game.rules.jungle_brunch.position import NO_LUNCH, Position
from game.rules.jungle_brunch.view import Phase
from game.rules.seats import clockwise


def begin(state: Position) -> None:
    if state.fierce_hunter is not None:
        state.leader, state.fierce_hunter = state.fierce_hunter, None
    state.round += 1
    state.phase, state.actor = Phase.PLAY, state.leader
    if state.watched:
        state.tell(events.RoundBegan(state.round, state.leader))
    while not is_laid(state.plants, state.players):
        if not state.plant_deck:
            _end_game(state, Ending.OUT_OF_PLANTS)
            return
        state.plants.append(state.plant_deck[0])
        state.plant_deck = state.plant_deck[1:]
        if state.watched:
            state.tell(events.PlantTurnedUp(state.plants[-1]))
    for seat in clockwise(state.leader, state.players):
        hand, deck = state.hands[seat], state.decks[seat]
        drawn = deck[: HAND_SIZE - len(hand)]
        hand += drawn
        state.decks[seat] = deck[len(drawn) :]
        if state.watched and drawn:
            state.tell(events.HandFilled(seat, tuple(sorted(drawn))))


def end(state: Position) -> None:
    if state.watched:
        diners = state.diners_by_seat()
        points = tuple(sum(f.points for diner in pair for f in diner.meal) for pair in diners)
        state.tell(events.RoundEnded(state.round, diners, points, state.fierce_hunter))
    state.spent = [spent + pair for spent, pair in zip(state.spent, state.pairs, strict=True)]
    state.pairs, state.lunch, state.phase = [()] * state.players, NO_LUNCH, Phase.PLAY
    if state.watched:
        state.tell(events.TableCleared())
    if state.round == state.ruleset.rounds:
        _end_game(state, Ending.LAST_ROUND)
    else:
        begin(state)


def _end_game(state: Position, why: Ending) -> None:
    cards = tuple(map(len, state.food))
    tied = tuple(seat for seat, score in enumerate(state.scores) if score == max(state.scores))
    winners = [seat for seat in tied if cards[seat] == max(cards[other] for other in tied)]
    if state.watched:
        state.tell(events.BrunchOver(why))
        if len(winners) < len(tied):
            state.tell(events.TieBroken(tied, cards))
    state.finish(winners)
