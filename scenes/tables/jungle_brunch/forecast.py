"""What the animal that is pointed at would eat, and what threatens it."""

from collections.abc import Mapping, Sequence

from game.narration.jungle_brunch import animal_name, plant_name
from game.narration.narrator import listed
from game.rules.jungle_brunch.cards import Animal, Plant, may_pair
from game.rules.jungle_brunch.diners import BESIDE, Diner, Fate, Place
from game.rules.jungle_brunch.outlook import Danger, Outlook, outlook
from game.rules.jungle_brunch.view import JungleBrunchView
from scenes.kit import theme
from scenes.kit.canvas import Canvas
from scenes.kit.geometry import Box
from scenes.kit.pieces import Piece
from scenes.kit.text import body, bold
from scenes.tables.jungle_brunch.draft import Draft
from scenes.tables.jungle_brunch.queue import zone
from scenes.words import jungle_brunch as words


def forecast(view: JungleBrunchView, draft: Draft, piece: Piece) -> Outlook | None:
    """For a played or drafted animal, or for one in the viewer's hand as if it were played next."""
    if view.diners or view.winners or not isinstance(piece.about, Animal):
        return None
    shown = view.shown | {Place(view.viewer, down): card for down, card in draft.cards.items()}
    place = next((place for place in shown if zone(place) == piece.zone), None)
    if piece.zone == ("hand", view.viewer) and view.pairs[view.viewer] is None:
        place = Place(view.viewer, down=list(draft.cards) == [False])
        if len(draft.cards) == 2:
            del shown[BESIDE[place]]
        shown[place] = piece.about
    if place is None:
        return None
    return outlook(place, _playable(shown, place), view.plants, view.leader, view.players)


def sentences(seen: Outlook, names: Sequence[str]) -> list[str]:
    threats = []
    for danger in Danger:
        owners = [names[source.seat] for kind, source in seen.threats if kind is danger]
        if owners:
            threats.append(
                words.THREATS[danger.name].format(names=listed([*dict.fromkeys(owners)]))
            )
    return [*_prospects(seen.diner), *(threats or [words.NO_THREAT])]


def paint_forecast(
    canvas: Canvas, box: Box, seen: Outlook, names: Sequence[str], pieces: Sequence[Piece]
) -> None:
    """The sentences in the box, and a tag on each card that they speak of."""
    canvas.panel(box, theme.CREAM, 16, theme.INK)
    heading, rest = box.inset(12, 6).cut_top(26)
    canvas.text(words.FORECAST, heading, bold(17, theme.GREEN, "left"))
    canvas.text("\n".join(sentences(seen, names)), rest, body(18, theme.INK, "left"))
    for danger, source in seen.threats:
        rival = danger is Danger.EATS_FIRST
        label, colour = (words.RIVAL, theme.SOFT_INK) if rival else (words.THREAT, theme.RED)
        for piece in pieces:
            if piece.zone == zone(source):
                _tag(canvas, piece, label, colour)
    spare = [piece for piece in pieces if isinstance(piece.about, Plant)]
    for card, _ in seen.diner.meal:
        if isinstance(card, Plant):
            matches = (p for p in spare if p.about == card and p.zone == ("plants", card.kind))
            if meal := next(matches, None):
                spare.remove(meal)
                _tag(canvas, meal, words.ITS_MEAL, theme.GREEN)


def _playable(shown: Mapping[Place, Animal], place: Place) -> dict[Place, Animal]:
    """Without the other half of a drafted pair that the rules would refuse."""
    return {
        at: animal
        for at, animal in shown.items()
        if at == place or BESIDE[at] not in shown or may_pair(animal, shown[BESIDE[at]])
    }


def _prospects(diner: Diner) -> list[str]:
    if diner.fate is Fate.WAITING:
        return [words.RULES[diner.animal.species]]
    lines = []
    for card, points in diner.meal[:1]:
        if isinstance(card, Animal):
            line = words.WOULD_CATCH if points else words.WOULD_LOSE_OWN
            lines.append(line.format(prey=animal_name(card)))
        else:
            plants = [plant_name(each) for each, _ in diner.meal if isinstance(each, Plant)]
            lines.append(words.WOULD_EAT.format(food=listed(plants)))
    return lines if diner.fate is Fate.FED else [*lines, words.WOULD[diner.fate.name]]


def _tag(canvas: Canvas, piece: Piece, label: str, colour: theme.Colour) -> None:
    canvas.panel(piece.box.inset(-3), None, 10, colour, 4)
    tag = Box.around(piece.box.at(0.5, 0.9), 120, 26)
    canvas.pill(label, tag, bold(16, theme.WHITE), colour, theme.CREAM)
