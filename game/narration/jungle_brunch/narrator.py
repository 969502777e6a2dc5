"""Tells Jungle Brunch."""

from collections.abc import Sequence

from game.narration.jungle_brunch import words
from game.narration.narrator import Narrator
from game.rules import Event, Step
from game.rules.jungle_brunch import events, steps
from game.rules.jungle_brunch.cards import CUB, WARTHOG, Animal, Kind, Plant
from game.rules.jungle_brunch.diners import Diner, Quarry
from game.rules.jungle_brunch.view import JungleBrunchView, Phase
from game.text import Message, Value, Words, either, listed

_PROMPTS = {Phase.BAT: words.PROMPT_BAT, Phase.EAT: words.PROMPT_EAT, Phase.HUNT: words.PROMPT_HUNT}


def animal_name(animal: Animal) -> Message:
    if not animal.strength:
        return words.SPECIES[animal.species]
    return words.STRONG_ANIMALS[animal.species].format(strength=animal.strength)


def diner_name(diner: Diner) -> Message:
    return (words.HERDS if diner.herd else words.SPECIES)[diner.animal.species]


def plant_name(plant: Plant) -> Message:
    if plant.is_hunger:
        return words.HUNGER.format(kind=words.KINDS[plant.kind])
    return words.PLANTS[plant.kind].format(points=plant.points)


def any_of(kinds: Sequence[Kind]) -> Words:
    return either(words.KINDS[kind] for kind in kinds)


class JungleBrunchNarrator(Narrator[JungleBrunchView]):
    """Puts the events, prompts and hints of Jungle Brunch into words."""

    def prompt(self, view: JungleBrunchView) -> Message:
        name = self.names[view.actor]
        if view.acting is None:
            return words.PROMPT_PLAY.format(name=name)
        return _PROMPTS[view.phase].format(name=name, animal=diner_name(view.diner(view.acting)))

    def suggest(self, step: Step, view: JungleBrunchView) -> Message:
        match step:
            case steps.Play(up, down):
                return words.STEP_PLAY.format(up=animal_name(up), down=animal_name(down))
            case steps.Bat(host):
                return self._say(words.STEP_BAT, view.diner(host))
            case steps.Hunt(prey):
                return self._say(words.STEP_HUNT, view.diner(prey))
        assert isinstance(step, steps.Eat)
        return words.STEP_EAT.format(plant=plant_name(step.plant))

    def who(self, diner: Diner) -> Message:
        """An animal with its owner: "Pip’s buffalo herd"."""
        owned = words.OWNED_HERDS if diner.herd else words.OWNED
        return owned[diner.animal.species].format(name=self.names[diner.place.seat])

    def _tell(self, event: Event) -> Message | None:
        match event:
            case events.RoundBegan(number, leader):
                return words.ROUND_BEGAN.format(round=number, name=self.names[leader])
            case events.PairPlayed(seat, up, down):
                return (words.PAIR_PLAYED if down else words.PAIR_HIDDEN).format(
                    name=self.names[seat], up=animal_name(up), down=down and animal_name(down)
                )
            case events.Revealed(cards):
                owned = zip(self.names, map(animal_name, cards), strict=True)
                turned = [words.TURNED.format(animal=card, name=name) for name, card in owned]
                return words.REVEALED.format(cards=listed(turned))
            case events.FierceHunterTaken(seat):
                return words.FIERCE_HUNTER.format(name=self.names[seat])
            case events.RoundEnded(number, _, _, None):
                return words.NOBODY_ATE.format(round=number)
            case events.RoundEnded(number, _, points):
                scored = zip(self.names, points, strict=True)
                gains = [words.GAIN.format(name=name, points=gain) for name, gain in scored]
                return words.ROUND_ENDED.format(round=number, gains=listed(gains))
            case events.BrunchOver(why):
                return words.ENDINGS[why.name]
            case events.TieBroken(tied, sizes):
                counts = [words.COUNT.format(name=self.names[s], cards=sizes[s]) for s in tied]
                return words.TIE_BROKEN.format(counts=listed(counts))
        return self._tell_lunch(event)

    def _tell_lunch(self, event: Event) -> Message | None:
        match event:
            case events.HerdFormed(herd):
                name, species = self.names[herd.place.seat], words.SPECIES[herd.animal.species]
                return words.HERD_FORMED.format(name=name, species=species, strength=herd.strength)
            case events.BatLanded(bat, host):
                line = words.BAT_ON_WARTHOG if host.strength is None else words.BAT_LANDED
                return line.format(bat=self.who(bat), host=self.who(host), strength=host.strength)
            case events.NoHost(bat):
                return words.NO_HOST.format(bat=self.who(bat))
            case events.SnakesHissed(_, ()):
                return words.NOBODY_SCARED
            case events.SnakesHissed(snakes):
                owners = [self.names[snake.seat] for snake in snakes]
                line = words.SNAKES_HISSED if owners[1:] else words.SNAKE_HISSED
                return line.format(name=owners[0], names=listed(owners))
            case events.RanAway(runner):
                return self._say(words.RAN_AWAY, runner, strength=runner.strength)
            case events.QueueFixed(queue) if queue:
                return words.QUEUE_FIXED
            case events.Ate():
                return self._tell_meal(event)
            case events.WentUnfed(eater, menu):
                line = words.NO_SECOND_DIG if eater.meal else words.WENT_UNFED
                return self._say(line, eater, menu=any_of(menu))
            case events.CubLostMeal(cub, parent):
                return self._say(words.CUB_LOST_MEAL[parent.fate.name], cub)
            case events.Hunted():
                return self._tell_hunt(event)
            case events.NoPrey(hunter):
                return self._say(words.NO_PREY[hunter.animal.species], hunter)
        return None

    def _tell_meal(self, event: events.Ate) -> Message:
        eater, plant = event.eater, event.plant
        if eater.animal.species is WARTHOG:
            line = words.WARTHOG_DUG[len(eater.meal)]
        elif event.missed:
            line = words.ATE_INSTEAD
        elif eater.animal.species is CUB:
            line = words.CUB_ATE
        else:
            line = words.ATE_HUNGER if plant.is_hunger else words.ATE_FAVOURITE
        missed, kind = any_of(event.missed), words.KINDS[plant.kind]
        return self._say(line, eater, plant=plant_name(plant), kind=kind, missed=missed)

    def _tell_hunt(self, event: events.Hunted) -> Message:
        hunter, prey = event.hunter, event.prey
        if hunter.place.seat == prey.place.seat:
            return self._say(words.HUNTED_OWN, hunter, animal=diner_name(prey))
        if event.lost_meal:
            line = words.HUNTED_BEFORE_MEAL
        elif event.why is Quarry.STRONGEST and not prey.meal:
            line = words.HUNTED_AFTER_NO_MEAL
        else:
            line = words.HUNTED[event.why.name]
        points = sum(food.points for food in hunter.meal)
        return self._say(line, hunter, prey=self.who(prey), points=points)

    def _say(self, sentence: Message, diner: Diner, **details: Value) -> Message:
        return sentence.format(who=self.who(diner), **details)
