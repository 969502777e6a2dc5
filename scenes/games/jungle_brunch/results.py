"""What the dialogs say about a lunch or a game of Jungle Brunch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.narration.jungle_brunch.narrator import diner_name, plant_name
from game.rules import Event
from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.cards import Animal
from game.rules.jungle_brunch.diners import Diner, Fate
from game.rules.jungle_brunch.events import RoundEnded
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import Words, listed
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.faces import FoodFace, gain
from scenes.games.jungle_brunch.queue import fated_face
from scenes.games.jungle_brunch.signs import Nameless
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.render.canvas import Drawing, OffscreenCanvas
from scenes.kit.render.cards import CARD, CardShaped
from scenes.kit.render.pictures import Picture
from scenes.table.results import Item, Row, Summary
from scenes.table.table import Results

_PITCH = 44
_ARROW = 34


class JungleBrunchResults(Results[JungleBrunchView]):
    """Tells what each animal ate, and how a tie was broken."""

    def summary(self, event: Event, view: JungleBrunchView) -> Summary | None:
        if isinstance(event, events.RoundEnded):
            return report(event, view, self.context.names)
        return None

    def score(self, view: JungleBrunchView, seat: int) -> Words:
        if view.scores.count(max(view.scores)) > 1:
            return words.RESULT.format(points=view.scores[seat], cards=len(view.food[seat]))
        return super().score(view, seat)

    def verdict(self, view: JungleBrunchView) -> Words:
        if view.scores.count(max(view.scores)) > len(view.winners):
            return words.TIE_BROKEN
        if len(view.winners) > 1:
            return words.TIE_SHARED
        return words.OUT_OF_PLANTS if len(view.spent[0]) < 2 * view.ruleset.rounds else ""


@dataclass(frozen=True)
class _Meal(Drawing):
    """An animal or a herd, with an arrow to whatever it ate."""

    animals: tuple[Picture, ...]
    foods: tuple[Picture, ...]

    @property
    def size(self) -> Point:
        return _spread(self.animals) + (_ARROW + _spread(self.foods) if self.foods else 0), CARD.h

    def paint(self, canvas: OffscreenCanvas) -> None:
        arrow = Box(_spread(self.animals), 0, _ARROW, CARD.h)
        if self.foods:
            canvas.art("icons/arrow", arrow.inset(3), theme.SOFT_INK)
        for left, faces in ((0, self.animals), (arrow.right, self.foods)):
            for index, face in enumerate(faces):
                box = CARD.moved(left + _PITCH * index, 0)
                canvas.draw(face, box.center)
                if index < len(faces) - 1:
                    canvas.draw(Nameless(), box.center)
                canvas.panel(box, None, CardShaped.corner, theme.SOFT_INK, 1)


def _spread(faces: Sequence[Picture]) -> float:
    return CARD.w + _PITCH * (len(faces) - 1)


def report(event: RoundEnded, view: JungleBrunchView, names: Sequence[str]) -> Summary:
    rows = [
        Row(
            seat,
            list(_items(pair)),
            (gain(points), str(view.scores[seat])),
            best=seat == event.fierce_hunter,
        )
        for seat, (pair, points) in enumerate(zip(event.diners, event.points, strict=True))
    ]
    first = event.fierce_hunter
    praise = words.NEXT_LEADER if event.round < view.ruleset.rounds else words.FIRST_TO_EAT
    outcome = words.NOBODY_ATE if first is None else praise.format(name=names[first])
    return Summary(words.SUMMARY_TITLE.format(round=event.round), outcome, words.COLUMNS, rows)


def _items(pair: Sequence[Diner]) -> Iterator[Item]:
    for group in [pair] if pair[0].herd else [[diner] for diner in pair]:
        meal = _Meal(tuple(map(fated_face, group)), tuple(map(FoodFace, group[0].meal)))
        yield Item(meal, story=_story(group[0]))


def _story(diner: Diner) -> Words:
    if diner.fate is Fate.WORKED:
        return words.WORKED[diner.animal.species]
    foods = [
        words.SOME_PREY[card.species] if isinstance(card, Animal) else plant_name(card)
        for card, _ in diner.meal
    ]
    if diner.meal and diner.fate is Fate.TAKEN_BY_TIGER:
        line = words.ATE_AND_CAUGHT
    elif any(isinstance(card, Animal) and not points for card, points in diner.meal):
        line = words.ATE_OWN
    else:
        line = words.BECAME[diner.fate.name]
    return line.format(animal=diner_name(diner), food=listed(foods))
