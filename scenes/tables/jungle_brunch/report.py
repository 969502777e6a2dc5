"""The summary of a round."""

from collections.abc import Iterator, Sequence

from game.narration.jungle_brunch import diner_name, plant_name
from game.narration.narrator import listed
from game.rules.jungle_brunch.cards import Animal
from game.rules.jungle_brunch.diners import Diner, Fate
from game.rules.jungle_brunch.events import RoundEnded
from game.words.jungle_brunch import SPECIES
from scenes.tables.jungle_brunch.faces import AnimalFace, FoodFace, gain
from scenes.tables.results import Item, Row, Summary
from scenes.words import jungle_brunch as words


def report(event: RoundEnded, scores: Sequence[int], names: Sequence[str]) -> Summary:
    rows = [
        Row(
            seat,
            list(_items(pair)),
            (gain(points), str(scores[seat])),
            best=0 < points == max(event.points),
            note=" ".join(map(_story, pair[:1] if pair[0].herd else pair)),
        )
        for seat, (pair, points) in enumerate(zip(event.diners, event.points, strict=True))
    ]
    first = event.fierce_hunter
    outcome = words.NOBODY_ATE if first is None else words.NEXT_LEADER.format(name=names[first])
    return Summary(words.SUMMARY_TITLE.format(round=event.round), outcome, words.COLUMNS, rows)


def _items(pair: Sequence[Diner]) -> Iterator[Item]:
    """Each animal, or the herd, followed by what it ate."""
    for group in [pair] if pair[0].herd else [[diner] for diner in pair]:
        for diner in group:
            yield Item(AnimalFace(diner.animal, diner.place.seat))
        for food in group[0].meal:
            yield Item(FoodFace(food), gain(food.points))


def _story(diner: Diner) -> str:
    if diner.fate is Fate.WORKED:
        return words.WORKED[diner.animal.species]
    foods = [
        words.SOME_PREY.format(species=SPECIES[card.species])
        if isinstance(card, Animal)
        else plant_name(card)
        for card, _ in diner.meal
    ]
    if diner.meal and diner.fate is Fate.TAKEN_BY_TIGER:
        line = words.ATE_AND_CAUGHT
    elif any(isinstance(card, Animal) and not points for card, points in diner.meal):
        line = words.ATE_OWN
    else:
        line = words.BECAME[diner.fate.name]
    return line.format(animal=diner_name(diner), food=listed(foods))
