"""What counts as a deed in Jungle Brunch."""

from collections.abc import Iterator, Sequence

from game.deeds.deed import Deed, Done
from game.rules import Event
from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.cards import CUB, TIGER, WARTHOG


def deeds(seen: Sequence[Event], scores: Sequence[int]) -> Iterator[Done]:
    yield from (Done(seat, Deed.FOOD, points) for seat, points in enumerate(scores))
    for event in seen:
        match event:
            case events.Ate(eater):
                seat, species = eater.place.seat, eater.animal.species
                yield Done(seat, Deed.HERD_FED, eater.herd)
                yield Done(seat, Deed.CUB_FED, species is CUB)
                yield Done(seat, Deed.WARTHOG_PLANT, species is WARTHOG)
                yield Done(seat, Deed.PLANT_EATEN)
            case events.RanAway(runner):
                yield Done(runner.place.seat, Deed.RAN_AWAY)
            case events.Hunted(hunter, prey) if hunter.place.seat != prey.place.seat:
                yield Done(hunter.place.seat, Deed.PREY_CAUGHT)
                yield Done(prey.place.seat, Deed.WAS_CAUGHT)
                by_tiger = hunter.animal.species is TIGER
                yield Done(hunter.place.seat, Deed.TIGER_CATCH if by_tiger else Deed.VULTURE_CATCH)
                yield Done(hunter.place.seat, Deed.HERD_FED, hunter.herd)
            case events.BatLanded(bat, host):
                yield Done(bat.place.seat, Deed.BAT_ON_RIVAL, bat.place.seat != host.place.seat)
            case events.SnakesHissed(snakes, scared):
                for snake in snakes:
                    rivals = sum(place.seat != snake.seat for place in scared)
                    yield Done(snake.seat, Deed.RIVAL_SCARED, rivals)
            case events.FierceHunterTaken(seat):
                yield Done(seat, Deed.FIERCE_HUNTER)
