"""The faces of Jungle Brunch's cards, and what is said of each."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.narration.jungle_brunch.narrator import animal_name, plant_name
from game.narration.jungle_brunch.words import KINDS, SPECIES
from game.rules.jungle_brunch.cards import (
    ANIMAL_DECK,
    ANIMALS,
    BAT,
    BAT_DRAIN,
    GRASS,
    MENUS,
    PLANT_DECK,
    PLANTS,
    PREY,
    TIGER,
    VULTURE,
    WARTHOG,
    WARTHOG_MENU,
    Animal,
    Food,
    Plant,
)
from game.rules.jungle_brunch.ruleset import JungleBrunchRuleset
from game.text import capitalized, sentences, signed
from scenes.games.jungle_brunch import words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Tip
from scenes.kit.render.canvas import OffscreenCanvas
from scenes.kit.render.cards import CARD, CardFace, CardShaped, Sign
from scenes.kit.render.pictures import Art, Picture
from scenes.kit.render.text import title
from scenes.table.avatar import seat_shape

_DECKS = ("red", "yellow", "green", "blue", "purple")
BADGES = ("#a82a24", "#855c00", "#236b35", "#1f5aa8", "#63389c")
"""Each seat's colour, dark enough to carry white writing."""
BAT_INK = "#4b2a7a"
_MENUS = {**MENUS, WARTHOG: WARTHOG_MENU, TIGER: PREY, VULTURE: PREY}


def art(name: str) -> str:
    return f"jungle_brunch/{name}"


PACK_LEADER = Art(art("pack-leader")), Tip(words.PACK_LEADER, words.PACK_LEADER_RULE)
FIERCE_HUNTER = Art(art("fierce-hunter")), Tip(words.FIERCE_HUNTER, words.FIERCE_HUNTER_RULE)


@dataclass(frozen=True)
class AnimalFace(CardShaped):
    """Down the left edge: its strength, its menu in order, and its points as prey."""

    animal: Animal
    seat: int

    def paint(self, canvas: OffscreenCanvas) -> None:
        species, strength, points = self.animal
        face = CardFace(
            backdrop=art(f"deck-{_DECKS[self.seat]}"),
            portrait=art(species),
            name=capitalized(SPECIES[species]),
            badge=str(strength or ""),
            badge_colour=BADGES[self.seat],
            edge=tuple(self._edge()),
        )
        canvas.draw(face, CARD.center)
        canvas.art(seat_shape(self.seat), Box.around((84, 16), 19))
        if points:
            tag = Box(2, 94, 38, 21)
            canvas.panel(tag, theme.GOLD, 7, theme.INK, 1.4)
            meat, worth = tag.inset(2, 0).cut_left(19)
            canvas.art(art("meat"), meat)
            canvas.text(str(points), worth, title(18, theme.INK))

    def _edge(self) -> Iterator[Sign]:
        species = self.animal.species
        if species is BAT:
            yield Sign(text=signed(-BAT_DRAIN), size=31, plate=BAT_INK)
        if species is VULTURE:
            yield Sign(art("hungry"), size=24)
        for food in _MENUS.get(species, ()):
            yield Sign(art(f"menu-{food}"), size=21, step=19)


@dataclass(frozen=True)
class FoodFace(CardShaped):
    """A plant, or an animal that has been eaten, with what it scores."""

    food: Food

    @property
    def face(self) -> CardFace:
        card = self.food.card
        if isinstance(card, Animal):
            backdrop, name = theme.TAN, capitalized(SPECIES[card.species])
        elif card.is_hunger:
            backdrop, name = "#cfc8bd", words.HUNGER
        elif card.abundance:
            backdrop, name = "#ffe9a3", words.ABUNDANCE
        else:
            backdrop, name = art(f"plant-{card.kind}"), capitalized(KINDS[card.kind])
        return CardFace(backdrop, portrait(card), name)

    def paint(self, canvas: OffscreenCanvas) -> None:
        points = self.food.points
        canvas.draw(self.face, CARD.center)
        tag = Box(1.5, 1.5, 42, 36)
        canvas.panel(tag, theme.GOLD if points else theme.SAND, 8, theme.INK, 2)
        canvas.text(signed(points), tag, title(25, theme.INK))


def portrait(card: Animal | Plant) -> str:
    if isinstance(card, Animal):
        return art(card.species)
    form = "-hunger" if card.is_hunger else "-abundance" if card.abundance else ""
    return art(card.kind + form)


def plant_face(plant: Plant) -> FoodFace:
    return FoodFace(Food(plant, plant.points))


def animal_tip(animal: Animal) -> Tip:
    as_prey = words.PREY_RULE.format(count=animal.points) if animal.points else ""
    return Tip(capitalized(animal_name(animal)), sentences([words.RULES[animal.species], as_prey]))


def plant_tip(plant: Plant) -> Tip:
    kind, points = KINDS[plant.kind], plant.points
    if plant.is_hunger:
        return Tip(words.HUNGER_NAME.format(kind=kind), words.HUNGER_RULE.format(kind=kind))
    if plant.abundance:
        name = words.ABUNDANCE_NAME.format(kind=kind)
        return Tip(name, words.ABUNDANCE_RULE.format(count=points))
    return Tip(capitalized(plant_name(plant)), words.PLANT_RULE.format(count=points))


def gallery(ruleset: JungleBrunchRuleset) -> list[tuple[Picture, Tip]]:
    """Each species at its strongest, each plant, one hunger and one abundance card, the tokens."""
    animals = {animal.species: animal for animal in ruleset.animals}.values()
    ordinary = {plant.kind: plant for plant in ruleset.plants if not plant.abundance}.values()
    plants = (*ordinary, Plant(GRASS, 0), ruleset.plants[-1])
    return [
        *((AnimalFace(a, index % len(_DECKS)), animal_tip(a)) for index, a in enumerate(animals)),
        *((plant_face(plant), plant_tip(plant)) for plant in plants),
        PACK_LEADER,
        FIERCE_HUNTER,
    ]


def specimen(name: str, ruleset: JungleBrunchRuleset) -> Picture:
    """The card that stands for this standard one. An animal is in the first seat's colour."""
    if name in ANIMALS:
        return AnimalFace(ruleset.animals[ANIMAL_DECK.index(ANIMALS[name])], 0)
    return plant_face(ruleset.plants[PLANT_DECK.index(PLANTS[name])])
