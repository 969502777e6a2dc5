"""The revealed animals of one round: what each may do, and what doing it changes."""

from collections.abc import Mapping, Sequence

from game.rules.jungle_brunch.cards import (
    BAT,
    BAT_DRAIN,
    BUFFALO,
    CUB,
    HOSTS,
    MENUS,
    PREY,
    SCAVENGED_HUNGER_POINTS,
    SNAKE,
    TIGER,
    VULTURE,
    WARTHOG,
    WARTHOG_MEALS,
    WARTHOG_MENU,
    Animal,
    Food,
    Kind,
    Plant,
    Species,
    is_herd,
)
from game.rules.jungle_brunch.diners import BESIDE, GONE, Diner, Fate, Place, Quarry

WAITING, FED = Fate.WAITING, Fate.FED


class Lunch:
    """Keeps each revealed animal's strength, fate and meal through one round."""

    __slots__ = ("animals", "bats", "catches", "fates", "herds", "meals", "queue", "strengths")

    def __init__(self, animals: Mapping[Place, Animal]) -> None:
        """`animals` must come in turn, and each seat's face-up card before its face-down one."""
        self.animals = animals
        self.herds: tuple[int, ...] = ()
        self.strengths = {place: card.strength for place, card in animals.items() if card.strength}
        self.bats: dict[Place, Place] = {}
        """By host."""
        self.fates = dict.fromkeys(animals, WAITING)
        self.meals: dict[Place, tuple[Food, ...]] = {}
        self.queue: tuple[Place, ...] = ()
        self.catches: tuple[tuple[Place, Place], ...] = ()
        """Each hunter with its prey."""

    def copy(self) -> "Lunch":
        twin = object.__new__(Lunch)
        twin.animals = self.animals
        twin.herds = self.herds
        twin.strengths = self.strengths.copy()
        twin.bats = self.bats.copy()
        twin.fates = self.fates.copy()
        twin.meals = self.meals.copy()
        twin.queue = self.queue
        twin.catches = self.catches
        return twin

    def diner(self, place: Place) -> Diner:
        herd = place.seat in self.herds
        fate = self.fates[BESIDE[place] if herd and place.down else place]
        strength, meal = self.strengths.get(place), self.meals.get(place, ())
        prey = hunter = None
        for catcher, caught in self.catches:
            if place == catcher:
                prey = caught
            elif place == caught:
                hunter = catcher
        bat = self.bats.get(place)
        return Diner(place, self.animals[place], herd, strength, bat, fate, meal, prey, hunter)

    def lineup(self) -> tuple[Place, ...]:
        """Bats, snakes, those that ran away with their cubs, then the feeding order."""
        unharmed = self.copy()
        unharmed.fates = dict.fromkeys(self.animals, WAITING)
        unharmed.fix_queue()
        absent = [place for place in unharmed.queue if place not in self.queue]
        return (*self.all_of(BAT), *self.all_of(SNAKE), *absent, *self.queue)

    def all_of(self, species: Species) -> list[Place]:
        return [place for place, animal in self.animals.items() if animal.species is species]

    def waiting_cub(self, parent: Place) -> Place | None:
        beside = BESIDE[parent]
        waiting = self.fates.get(beside) is WAITING
        return beside if waiting and self.animals[beside].species is CUB else None

    def matched_pairs(self) -> list[Place]:
        """The face-up card of each pair that makes a herd."""
        cards = self.animals
        pairs = [BESIDE[place] for place in cards if place.down and BESIDE[place] in cards]
        return [up for up in pairs if is_herd(cards[up], cards[BESIDE[up]])]

    def form_herd(self, up: Place) -> None:
        down, strengths = BESIDE[up], self.strengths
        self.herds += (up.seat,)
        strengths[up] = strengths[down] = min(strengths[up], strengths[down])

    def next_bat(self) -> Place | None:
        for place, animal in self.animals.items():
            if animal.species is BAT and self.fates[place] is WAITING:
                return place
        return None

    def hosts(self) -> list[Place]:
        return [
            place
            for place, animal in self.animals.items()
            if animal.species in HOSTS and place.seat not in self.herds and place not in self.bats
        ]

    def land(self, bat: Place, host: Place) -> None:
        self.bats[host], self.fates[bat] = bat, Fate.WORKED
        if host in self.strengths:
            self.strengths[host] = max(0, self.strengths[host] - BAT_DRAIN)

    def strongest_loners(self) -> list[Place]:
        """Who would run from a snake."""
        return self._strongest([place for place in self.strengths if place.seat not in self.herds])

    def fix_queue(self) -> None:
        """Those with strength, each followed by its cub; then warthogs; then vultures."""
        strengths, herds = self.strengths, self.herds
        eaters = [
            place
            for place in strengths
            if self.fates[place] is WAITING and not (place.down and place.seat in herds)
        ]
        eaters.sort(key=strengths.__getitem__, reverse=True)
        queue = []
        for place in self._herds_first(eaters) if herds else eaters:
            queue.append(place)
            if cub := self.waiting_cub(place):
                queue.append(cub)
        self.queue = (*queue, *self.all_of(WARTHOG), *self.all_of(VULTURE))

    def next_in_queue(self) -> Place | None:
        fates = self.fates
        for place in self.queue:
            if fates[place] is WAITING:
                return place
        return None

    def menu(self, place: Place) -> tuple[Kind, ...]:
        species = self.animals[place].species
        if species is WARTHOG:
            return WARTHOG_MENU
        return MENUS[self.animals[BESIDE[place]].species if species is CUB else species]

    def edible(self, place: Place, plants: Sequence[Plant]) -> list[Plant]:
        """The plants that a plant eater, cub or warthog may choose from, with repeats."""
        if self.animals[place].species is WARTHOG:
            return [plant for plant in plants if plant.kind in WARTHOG_MENU]
        for kind in self.menu(place):
            if found := [plant for plant in plants if plant.kind is kind]:
                return found
        return []

    def feed(self, place: Place, plant: Plant) -> Food:
        food = Food(plant, plant.points)
        meal = self.meals[place] = (*self.meals.get(place, ()), food)
        if self.animals[place].species is not WARTHOG or len(meal) == WARTHOG_MEALS:
            self.fates[place] = FED
        return food

    def prey(self, hunter: Place, players: int) -> list[Place]:
        """The animals that a tiger or vulture may choose from. Our ruling: buffalo come first."""
        group, _ = self.quarry(hunter, players)
        return [place for place in group if self.animals[place].species is BUFFALO] or group

    def quarry(self, hunter: Place, players: int) -> tuple[list[Place], Quarry]:
        """The group of animals that a hunter goes for, and why."""
        lone = [
            place
            for place, animal in self.animals.items()
            if animal.species in PREY
            and place.seat not in self.herds
            and self.fates[place] not in GONE
        ]
        if self.animals[hunter].species is TIGER:
            return self._strongest(lone), Quarry.STRONGEST
        return self._carrion([place for place in lone if place.seat != hunter.seat], players)

    def hunt(self, hunter: Place, prey: Place) -> tuple[Food, ...]:
        """The hunter's meal: the animal, and for a vulture also the plant that it had eaten."""
        animal = self.animals[prey]
        meal: tuple[Food, ...] = (Food(animal, 0 if prey.seat == hunter.seat else animal.points),)
        if self.animals[hunter].species is TIGER:
            self.fates[prey] = Fate.TAKEN_BY_TIGER
        else:
            self.fates[prey] = Fate.TAKEN_BY_VULTURE
            for plant, points in self.meals.pop(prey, ()):
                meal += (Food(plant, points or SCAVENGED_HUNGER_POINTS),)
        self.meals[hunter], self.fates[hunter] = meal, FED
        self.catches += ((hunter, prey),)
        return meal

    def _strongest(self, places: list[Place]) -> list[Place]:
        top = max([self.strengths[place] for place in places], default=None)
        return [place for place in places if self.strengths[place] == top]

    def _carrion(self, lone: list[Place], players: int) -> tuple[list[Place], Quarry]:
        fed = [place for place in lone if place in self.meals]
        if starved := [place for place in fed if self.meals[place][0].points == 0]:
            return starved, Quarry.ATE_HUNGER
        if players == 2 and fed and fed == lone:
            return [max(fed, key=self.queue.index)], Quarry.FED_LAST
        return [place for place in lone if place not in fed], Quarry.WENT_UNFED

    def _herds_first(self, order: list[Place]) -> list[Place]:
        """Among the places of one species and one strength, herds take the earlier ones."""
        peers: dict[tuple[Species, int], list[Place]] = {}
        groups = [
            peers.setdefault((self.animals[place].species, self.strengths[place]), [])
            for place in order
        ]
        for place, group in zip(order, groups, strict=True):
            group.append(place)
        for group in peers.values():
            group.sort(key=lambda place: place.seat not in self.herds)
        return [group.pop(0) for group in groups]
