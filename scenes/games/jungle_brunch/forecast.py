"""What the animal that is pointed at would eat, and what threatens it."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass

from game.narration.jungle_brunch.narrator import animal_name, plant_name
from game.rules.jungle_brunch.cards import Animal, Plant, may_pair
from game.rules.jungle_brunch.diners import BESIDE, GONE, Diner, Fate, Place
from game.rules.jungle_brunch.outlook import Danger, Threat, outlook
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import Words, capitalized, lines, listed
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.draft import Draft
from scenes.games.jungle_brunch.queue import zone
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.text import body, bold

_DEADLY = (Danger.SNAKE, Danger.TIGER, Danger.VULTURE)
_HEADING_HEIGHT = 26


@dataclass(frozen=True)
class Forecast:
    """How one animal's lunch would go, judged by the cards on show."""

    diner: Diner
    """The animal as it would end the lunch."""
    threats: tuple[Threat, ...]
    plants: tuple[Plant, ...]
    """What it would eat, or would have eaten if it had been left alone."""

    def sentences(self, names: Sequence[str]) -> Iterator[Words]:
        yield from self._prospects()
        for danger in Danger:
            owners = [names[source.seat] for kind, source in self.threats if kind is danger]
            if owners:
                yield words.THREATS[danger.name].format(names=listed(list(dict.fromkeys(owners))))
        if not self.threats:
            yield words.NO_THREAT

    def paint(self, canvas: Canvas, box: Box, names: Sequence[str]) -> None:
        """At the foot of the box, as tall as the sentences need."""
        room = box.inset(12, 8).cut_top(_HEADING_HEIGHT)[1]
        text = canvas.fitted(lines(self.sentences(names)), room, body(18, theme.INK, "left"))
        sheet = box.cut_bottom(text.size[1] + box.h - room.h)[0]
        canvas.panel(sheet, theme.CREAM, 16, theme.INK)
        heading, rest = sheet.inset(12, 8).cut_top(_HEADING_HEIGHT)
        name = capitalized(animal_name(self.diner.animal))
        canvas.text(words.FORECAST.format(animal=name), heading, bold(17, theme.GREEN, "left"))
        canvas.draw(text, (rest.x + text.w / 2, rest.center[1]))

    def tag(self, canvas: Canvas, pieces: Sequence[Piece]) -> None:
        """Marks the cards that the sentences speak of."""
        dangers: dict[Hashable, Danger] = {
            zone(source): danger for danger, source in reversed(self.threats)
        }
        meal = list(self.plants)
        for piece in reversed(pieces):
            if dangers.get(piece.zone) is Danger.EATS_FIRST:
                _tag(canvas, piece, words.RIVAL, theme.SOFT_INK)
            elif piece.zone in dangers:
                _tag(canvas, piece, words.THREAT, theme.RED)
            elif piece.about in meal and piece.zone == ("plants", piece.about.kind):
                meal.remove(piece.about)
                _tag(canvas, piece, words.ITS_MEAL, theme.GREEN)

    def _prospects(self) -> Iterator[Words]:
        diner = self.diner
        if self.plants:
            line = words.WOULD_EAT if diner.meal else words.WOULD_HAVE_EATEN
            yield line.format(food=listed([plant_name(plant) for plant in self.plants]))
        for card, points in diner.meal:
            if isinstance(card, Animal):
                line = words.WOULD_CATCH if points else words.WOULD_LOSE_OWN
                yield line.format(prey=animal_name(card))
        if diner.fate is Fate.WAITING:
            yield words.WOULD_NOT_QUEUE[diner.animal.species]
        elif diner.fate is not Fate.FED:
            yield words.WOULD[diner.fate.name]


def forecast(view: JungleBrunchView, draft: Draft, piece: Piece) -> Forecast | None:
    """For a played or drafted animal, or for one in the viewer's hand as if it were played next."""
    if view.diners or view.winners or not isinstance(piece.about, Animal):
        return None
    shown = view.shown | {Place(view.viewer, down): card for down, card in draft.cards.items()}
    place = next((place for place in shown if zone(place) == piece.zone), None)
    if piece.zone == ("hand", view.viewer) and view.pairs[view.viewer] is None:
        place = Place(view.viewer, down=list(draft.cards) == [False])
        if draft.step:
            del shown[BESIDE[place]]
        shown[place] = piece.about
    if place is None:
        return None
    # A draft may hold a pair that the rules would refuse.
    shown = {
        at: animal
        for at, animal in shown.items()
        if at == place or BESIDE[at] not in shown or may_pair(animal, shown[BESIDE[at]])
    }
    diner, threats = outlook(place, shown, view.plants, view.leader, view.players)
    meal = diner.meal
    if diner.fate in GONE and not meal:
        enemies = {source for danger, source in threats if danger in _DEADLY}
        peaceful = {at: animal for at, animal in shown.items() if at not in enemies}
        meal = outlook(place, peaceful, view.plants, view.leader, view.players).diner.meal
    return Forecast(diner, threats, tuple(card for card, _ in meal if isinstance(card, Plant)))


def _tag(canvas: Canvas, piece: Piece, label: Words, colour: theme.Colour) -> None:
    canvas.panel(piece.box.inset(-3), None, 10, colour, 4)
    tag = Box.around(piece.box.at(0.5, 0.26 if isinstance(piece.about, Plant) else 0.9), 120, 26)
    canvas.pill(label, tag, bold(16, theme.WHITE), colour, theme.CREAM)
