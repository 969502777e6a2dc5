"""The cards of Jungle Brunch whose numbers an owner of the box can enter."""

from game.narration.jungle_brunch.words import KINDS, SPECIES
from game.rules import Options
from game.rules.jungle_brunch.cards import ELEPHANT, PREY, TIGER, Animal, Kind
from game.rules.jungle_brunch.ruleset import SLOTS, Slot, card_in
from game.text import capitalized
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import AnimalFace, plant_face
from scenes.table.card_box import BoxCard, BoxPage


def pages(options: Options) -> list[BoxPage]:
    def cards(*groups: str) -> list[BoxCard]:
        slots = (slot for slot in SLOTS if slot.options and slot.standard[0] in groups)
        return [_card(slot, options) for slot in slots]

    return [
        BoxPage(words.BOX_STRONG, words.BOX_ANIMALS_NOTE, cards(ELEPHANT, TIGER)),
        BoxPage(words.BOX_PREY, words.BOX_ANIMALS_NOTE, cards(*PREY)),
        *(BoxPage(capitalized(KINDS[kind]), words.BOX_PLANTS_NOTE, cards(kind)) for kind in Kind),
    ]


def _card(slot: Slot, options: Options) -> BoxCard:
    card = card_in(slot, options)
    fields = {name: words.BOX_FIELDS[field] for field, name in slot.options.items()}
    if isinstance(card, Animal):
        return BoxCard(AnimalFace(card, 0), SPECIES[card.species], fields)
    return BoxCard(plant_face(card), KINDS[card.kind], fields)
