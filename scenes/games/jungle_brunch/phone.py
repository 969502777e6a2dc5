"""Jungle Brunch on a phone."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from game.rules import Step
from game.rules.jungle_brunch import steps
from game.rules.jungle_brunch.diners import GONE
from game.rules.jungle_brunch.view import JungleBrunchView, Phase
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import AnimalFace, animal_tip, plant_face, plant_tip
from scenes.table.context import TableContext
from scenes.table.phone_hand import PhoneHand, Shelf, Thing, Way


def describe(
    context: TableContext[JungleBrunchView], view: JungleBrunchView, legal: Sequence[Step]
) -> PhoneHand:
    me = view.viewer
    hand = [
        Thing(f"hand {n}", animal_tip(animal), AnimalFace(animal, me))
        for n, animal in enumerate(view.hands[me])
        if animal
    ]
    plants = [
        Thing(f"plant {n}", plant_tip(plant), plant_face(plant))
        for n, plant in enumerate(view.plants)
    ]
    animals = [
        Thing(str(at), animal_tip(animal), AnimalFace(animal, at.seat), context.names[at.seat])
        for at, animal in view.shown.items()
        if not (view.diners and view.diner(at).fate in GONE)
    ]
    shelves = [Shelf(words.PHONE_ANIMALS, animals), Shelf(words.PHONE_PLANTS, plants)]
    ways, pairing = list(_ways(view)) if legal else [], view.phase is Phase.PLAY
    return PhoneHand(
        hand,
        shelves,
        ways,
        first_pick=words.PHONE_FACE_UP if pairing else "",
        second_pick=words.PHONE_FACE_DOWN,
    )


def _ways(view: JungleBrunchView) -> Iterator[Way]:
    if view.phase is Phase.PLAY:
        hand = list(filter(None, view.hands[view.viewer]))
        for up, down in permutations(range(len(hand)), 2):
            yield Way(steps.Play(hand[up], hand[down]), (f"hand {up}", f"hand {down}"), True)
    elif view.phase is Phase.EAT:
        yield from (Way(steps.Eat(plant), (f"plant {n}",)) for n, plant in enumerate(view.plants))
    else:
        step = steps.Bat if view.phase is Phase.BAT else steps.Hunt
        yield from (Way(step(place), (str(place),)) for place in view.shown)
