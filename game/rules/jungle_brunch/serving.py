"""The course of one lunch, from the first pair to the last vulture. It stops for each choice."""

from game.rules.jungle_brunch import events, rounds
from game.rules.jungle_brunch.cards import SNAKE, TIGER, VULTURE, WARTHOG, Animal, Food, Plant
from game.rules.jungle_brunch.diners import PLACES, Fate, Place
from game.rules.jungle_brunch.lunch import Lunch
from game.rules.jungle_brunch.position import Position
from game.rules.jungle_brunch.view import Phase
from game.rules.seats import clockwise


def play(state: Position, up: Animal, down: Animal) -> None:
    """Plays two cards of the acting seat's hand that `may_pair`, unchecked."""
    seat = state.actor
    hand = state.hands[seat]
    hand.remove(up)
    hand.remove(down)
    state.pairs[seat] = (up, down)
    state.actor = (seat + 1) % state.players
    if state.watched:
        state.tell(events.PairPlayed(seat, up, down))
    if state.actor == state.leader:
        _reveal(state)


def land(state: Position, host: Place) -> None:
    """Puts the acting bat on one of the lunch's `hosts`, unchecked."""
    lunch, bat = state.lunch, _acting(state)
    lunch.land(bat, host)
    if host.seat != bat.seat:
        state.attackers[host.seat] = bat.seat
    if state.watched:
        state.tell(events.BatLanded(lunch.diner(bat), lunch.diner(host)))
    _call_bats(state)


def eat(state: Position, plant: Plant) -> None:
    """Gives the acting animal one of the plants that are `edible` for it, unchecked."""
    lunch, eater = state.lunch, _acting(state)
    state.plants.remove(plant)
    _gain(state, eater.seat, lunch.feed(eater, plant))
    if state.watched:
        menu = () if lunch.animals[eater].species is WARTHOG else lunch.menu(eater)
        missed = menu[: menu.index(plant.kind)] if menu else ()
        state.tell(events.Ate(lunch.diner(eater), plant, missed))
    _reward_first_bite(state, eater.seat)
    _call_next(state)


def hunt(state: Position, prey: Place) -> None:
    """Gives the acting tiger or vulture one of its `prey`, unchecked."""
    lunch, hunter = state.lunch, _acting(state)
    why = lunch.quarry(hunter, state.players)[1] if state.watched else None
    lost_meal = lunch.fates[prey] is Fate.WAITING
    if lunch.animals[hunter].species is VULTURE and prey in lunch.meals:
        _lose(state, prey.seat, lunch.meals[prey][0])
    meal = lunch.hunt(hunter, prey)
    if prey.seat != hunter.seat:
        state.attackers[prey.seat] = hunter.seat
        for food in meal:
            _gain(state, hunter.seat, food)
    if why:
        state.tell(events.Hunted(lunch.diner(hunter), lunch.diner(prey), why, lost_meal))
    _reward_first_bite(state, hunter.seat)
    _strand_cub(state, prey)
    _call_next(state)


def _acting(state: Position) -> Place:
    assert state.acting is not None
    return state.acting


def _reveal(state: Position) -> None:
    animals = {}
    for seat in clockwise(state.leader, state.players):
        up, down = PLACES[seat]
        animals[up], animals[down] = state.pairs[seat]
    lunch = state.lunch = Lunch(animals)
    if state.watched:
        state.tell(events.Revealed(tuple(pair[1] for pair in state.pairs)))
    for up in lunch.matched_pairs():
        lunch.form_herd(up)
        if state.watched:
            state.tell(events.HerdFormed(lunch.diner(up)))
    _call_bats(state)


def _call_bats(state: Position) -> None:
    """Stops at the next bat that has a host, or goes on to the snakes and the queue."""
    lunch = state.lunch
    while bat := lunch.next_bat():
        state.acting, state.actor, state.phase = bat, bat.seat, Phase.BAT
        if lunch.hosts():
            return
        lunch.fates[bat] = Fate.IDLE
        if state.watched:
            state.tell(events.NoHost(lunch.diner(bat)))
    state.acting = None
    if snakes := lunch.all_of(SNAKE):
        _hiss(state, snakes)
    lunch.fix_queue()
    if state.watched:
        state.tell(events.QueueFixed(lunch.queue))
    _call_next(state)


def _hiss(state: Position, snakes: list[Place]) -> None:
    lunch = state.lunch
    scared = lunch.strongest_loners()
    lunch.fates.update(dict.fromkeys(snakes, Fate.WORKED if scared else Fate.IDLE))
    if state.watched:
        state.tell(events.SnakesHissed(tuple(snakes), tuple(scared)))
    for place in scared:
        lunch.fates[place] = Fate.FLED
        if state.watched:
            state.tell(events.RanAway(lunch.diner(place)))
        _strand_cub(state, place)


def _call_next(state: Position) -> None:
    """Stops at the next animal that has something to take, or ends the round."""
    lunch = state.lunch
    while place := lunch.next_in_queue():
        state.acting, state.actor = place, place.seat
        if lunch.animals[place].species in (TIGER, VULTURE):
            state.phase = Phase.HUNT
            if lunch.prey(place, state.players):
                return
            lunch.fates[place] = Fate.UNFED
            if state.watched:
                state.tell(events.NoPrey(lunch.diner(place)))
        else:
            state.phase = Phase.EAT
            if lunch.edible(place, state.plants):
                return
            lunch.fates[place] = Fate.FED if place in lunch.meals else Fate.UNFED
            if state.watched:
                state.tell(events.WentUnfed(lunch.diner(place), lunch.menu(place)))
            _strand_cub(state, place)
    state.acting = None
    rounds.end(state)


def _strand_cub(state: Position, parent: Place) -> None:
    """A cub eats only if its parent got a card."""
    lunch = state.lunch
    if cub := lunch.waiting_cub(parent):
        lunch.fates[cub] = Fate.LOST_MEAL
        if state.watched:
            state.tell(events.CubLostMeal(lunch.diner(cub), lunch.diner(parent)))


def _reward_first_bite(state: Position, seat: int) -> None:
    if state.fierce_hunter is None:
        state.fierce_hunter = seat
        if state.watched:
            state.tell(events.FierceHunterTaken(seat))


def _gain(state: Position, seat: int, food: Food) -> None:
    state.food[seat] += (food,)
    state.scores[seat] += food.points


def _lose(state: Position, seat: int, food: Food) -> None:
    pile = state.food[seat]
    latest = len(pile) - 1 - pile[::-1].index(food)
    state.food[seat] = pile[:latest] + pile[latest + 1 :]
    state.scores[seat] -= food.points
