"""The course of one lunch, from the reveal to the last vulture."""

from abc import abstractmethod

from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.cards import SNAKE, TIGER, VULTURE, WARTHOG, Food, Plant
from game.rules.jungle_brunch.diners import PLACES, Fate, Place
from game.rules.jungle_brunch.lunch import Lunch
from game.rules.jungle_brunch.position import Position
from game.rules.jungle_brunch.view import Phase
from game.rules.seats import clockwise


class Serving(Position):
    """Runs a lunch in order, and stops wherever a seat must choose."""

    __slots__ = ()

    @abstractmethod
    def _end_round(self) -> None:
        """Called once every animal has had its turn."""

    def land(self, host: Place) -> None:
        """Puts the acting bat on one of the lunch's `hosts`, unchecked."""
        lunch, bat = self.lunch, self._acting()
        lunch.land(bat, host)
        if host.seat != bat.seat:
            self.attackers[host.seat] = bat.seat
        if self.watched:
            self._tell(events.BatLanded(lunch.diner(bat), lunch.diner(host)))
        self._call_bats()

    def eat(self, plant: Plant) -> None:
        """Gives the acting animal one of the plants that are `edible` for it, unchecked."""
        lunch, eater = self.lunch, self._acting()
        self.plants.remove(plant)
        self._gain(eater.seat, lunch.feed(eater, plant))
        if self.watched:
            menu = () if lunch.animals[eater].species is WARTHOG else lunch.menu(eater)
            missed = menu[: menu.index(plant.kind)] if menu else ()
            self._tell(events.Ate(lunch.diner(eater), plant, missed))
        self._reward_first_bite(eater.seat)
        self._call_next()

    def hunt(self, prey: Place) -> None:
        """Gives the acting tiger or vulture one of its `prey`, unchecked."""
        lunch, hunter = self.lunch, self._acting()
        why = lunch.quarry(hunter, self.players)[1] if self.watched else None
        lost_meal = lunch.fates[prey] is Fate.WAITING
        if lunch.animals[hunter].species is VULTURE and prey in lunch.meals:
            self._lose(prey.seat, lunch.meals[prey][0])
        meal = lunch.hunt(hunter, prey)
        if prey.seat != hunter.seat:
            self.attackers[prey.seat] = hunter.seat
            for food in meal:
                self._gain(hunter.seat, food)
        if why:
            self._tell(events.Hunted(lunch.diner(hunter), lunch.diner(prey), why, lost_meal))
        self._reward_first_bite(hunter.seat)
        self._strand_cub(prey)
        self._call_next()

    def _acting(self) -> Place:
        assert self.acting is not None
        return self.acting

    def _reveal(self) -> None:
        animals = {}
        for seat in clockwise(self.leader, self.players):
            up, down = PLACES[seat]
            animals[up], animals[down] = self.pairs[seat]
        lunch = self.lunch = Lunch(animals)
        if self.watched:
            self._tell(events.Revealed(tuple(pair[1] for pair in self.pairs)))
        for up in lunch.matched_pairs():
            lunch.form_herd(up)
            if self.watched:
                self._tell(events.HerdFormed(lunch.diner(up)))
        self._call_bats()

    def _call_bats(self) -> None:
        """Stops at the next bat that has a host, or goes on to the snakes and the queue."""
        lunch = self.lunch
        while bat := lunch.next_bat():
            self.acting, self.actor, self.phase = bat, bat.seat, Phase.BAT
            if lunch.hosts():
                return
            lunch.fates[bat] = Fate.IDLE
            if self.watched:
                self._tell(events.NoHost(lunch.diner(bat)))
        self.acting = None
        if snakes := lunch.all_of(SNAKE):
            self._hiss(snakes)
        lunch.fix_queue()
        if self.watched:
            self._tell(events.QueueFixed(lunch.queue))
        self._call_next()

    def _hiss(self, snakes: list[Place]) -> None:
        lunch = self.lunch
        scared = lunch.strongest_loners()
        lunch.fates.update(dict.fromkeys(snakes, Fate.WORKED if scared else Fate.IDLE))
        if self.watched:
            self._tell(events.SnakesHissed(tuple(snakes), tuple(scared)))
        for place in scared:
            lunch.fates[place] = Fate.FLED
            if self.watched:
                self._tell(events.RanAway(lunch.diner(place)))
            self._strand_cub(place)

    def _call_next(self) -> None:
        """Stops at the next animal that has something to take, or ends the round."""
        lunch = self.lunch
        while place := lunch.next_in_queue():
            self.acting, self.actor = place, place.seat
            if lunch.animals[place].species in (TIGER, VULTURE):
                self.phase = Phase.HUNT
                if lunch.prey(place, self.players):
                    return
                lunch.fates[place] = Fate.UNFED
                if self.watched:
                    self._tell(events.NoPrey(lunch.diner(place)))
            else:
                self.phase = Phase.EAT
                if lunch.edible(place, self.plants):
                    return
                lunch.fates[place] = Fate.FED if place in lunch.meals else Fate.UNFED
                if self.watched:
                    self._tell(events.WentUnfed(lunch.diner(place), lunch.menu(place)))
                self._strand_cub(place)
        self.acting = None
        self._end_round()

    def _strand_cub(self, parent: Place) -> None:
        """A cub eats only if its parent got a card."""
        lunch = self.lunch
        if cub := lunch.waiting_cub(parent):
            lunch.fates[cub] = Fate.LOST_MEAL
            if self.watched:
                self._tell(events.CubLostMeal(lunch.diner(cub), lunch.diner(parent)))

    def _reward_first_bite(self, seat: int) -> None:
        if self.fierce_hunter is None:
            self.fierce_hunter = seat
            if self.watched:
                self._tell(events.FierceHunterTaken(seat))

    def _gain(self, seat: int, food: Food) -> None:
        self.food[seat] += (food,)
        self.scores[seat] += food.points

    def _lose(self, seat: int, food: Food) -> None:
        pile = self.food[seat]
        latest = len(pile) - 1 - pile[::-1].index(food)
        self.food[seat] = pile[:latest] + pile[latest + 1 :]
        self.scores[seat] -= food.points
