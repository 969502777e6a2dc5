"""The one short sentence that goes with each scene of a lunch. The log has the long ones."""

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator
from game.narration.jungle_brunch.words import KINDS, SPECIES
from game.rules import Event
from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.cards import WARTHOG
from game.text import Words
from scenes.games.jungle_brunch import words


def comment(event: Event, narrator: JungleBrunchNarrator) -> Words:
    """Nothing if the log's own sentence is short enough."""
    who, names = narrator.who, narrator.names
    match event:
        case events.HerdFormed(herd):
            return words.SAY_HERD.format(name=names[herd.place.seat])
        case events.BatLanded(bat, host):
            return words.SAY_LANDED.format(bat=who(bat), host=who(host))
        case events.RanAway(runner):
            return words.SAY_RAN.format(who=who(runner))
        case events.QueueFixed(queue) if queue:
            return words.SAY_QUEUE
        case events.Ate(eater, plant) if plant.is_hunger:
            return words.SAY_HUNGER.format(who=who(eater))
        case events.Ate(eater, plant):
            line = words.SAY_DUG if eater.animal.species is WARTHOG else words.SAY_ATE
            return line.format(who=who(eater), kind=KINDS[plant.kind])
        case events.WentUnfed(eater):
            return (words.SAY_NO_MORE if eater.meal else words.SAY_UNFED).format(who=who(eater))
        case events.CubLostMeal(cub):
            return words.SAY_STRANDED.format(who=who(cub))
        case events.NoPrey(hunter):
            return words.SAY_NO_PREY.format(who=who(hunter))
        case events.Hunted(hunter, prey) if hunter.place.seat == prey.place.seat:
            return words.SAY_CAUGHT_OWN.format(who=who(hunter), prey=SPECIES[prey.animal.species])
        case events.Hunted(hunter, prey):
            return words.SAY_CAUGHT.format(who=who(hunter), prey=who(prey))
        case events.FierceHunterTaken(seat):
            return words.SAY_FIRST.format(name=names[seat])
    return ""
