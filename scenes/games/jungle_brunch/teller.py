"""Jungle Brunch in words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator, animal_name
from game.narration.jungle_brunch.words import KINDS
from game.rules.jungle_brunch.cards import Kind
from game.rules.jungle_brunch.diners import GONE, Diner
from game.rules.jungle_brunch.view import JungleBrunchView, Phase
from game.text import Message, Words, capitalized, sentences, series
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.draft import Draft
from scenes.games.jungle_brunch.faces import animal_tip
from scenes.games.jungle_brunch.forecast import forecast
from scenes.games.jungle_brunch.layout import JungleBrunchLayout
from scenes.games.jungle_brunch.queue import zone
from scenes.games.jungle_brunch.roster import played_by
from scenes.kit.motion.pieces import Piece, Tip
from scenes.table.teller import Teller, labelled


class JungleBrunchTeller(Teller[JungleBrunchView]):
    """Tells the food, and the pairs on the mats or the queue at lunch."""

    places: ClassVar[Mapping[str, Message]] = {"up": words.LIES_UP, "down": words.LIES_DOWN}

    def cards(self, view: JungleBrunchView, seat: int) -> Iterator[Tip]:
        return (animal_tip(animal) for animal in view.hands[seat] if animal)

    def hand(self, view: JungleBrunchView, seat: int) -> Iterator[Words]:
        draft = self._draft(view, seat)
        held = filter(None, draft.rest_of(view.hands[seat]))
        yield labelled(self.hand_of(seat), map(animal_name, held))
        if draft.cards:
            yield self.half_made(view)

    def half_made(self, view: JungleBrunchView) -> Words:
        return sentences(
            labelled(words.FACE_DOWN if down else words.FACE_UP, [animal_name(animal)])
            for down, animal in sorted(self._draft(view, view.actor).cards.items())
        )

    def table(self, view: JungleBrunchView) -> Iterator[Words]:
        yield _food(view)
        yield from self._queue(view) if view.diners else self._pairs(view)
        yield labelled(words.PACK_LEADER, [self.names[view.leader]])
        if view.fierce_hunter is not None:
            yield labelled(words.FIERCE_HUNTER, [self.names[view.fierce_hunter]])
        yield words.PLANTS_IN_DECK.format(count=view.plants_left)
        yield from self.other_hands(view, map(len, view.hands))

    def at_stake(self, view: JungleBrunchView) -> Iterator[Words]:
        if view.acting is None:
            yield _food(view)

    def look_ups(self, view: JungleBrunchView) -> dict[Words, Sequence[Words]]:
        rows = []
        for seat, name in enumerate(self.names):
            left = Counter(view.ruleset.animals) - Counter(played_by(view, seat))
            label = words.ROSTER_ROW.format(name=name, count=left.total())
            rows.append(labelled(label, map(animal_name, left.elements())))
        return {words.ROSTER_TITLE: rows}

    def place(self, piece: Piece) -> Words:
        """In the queue an animal's name has its owner, and its strength says where it stands."""
        view = self.parts.stage.view
        if not view.diners:
            return super().place(piece)
        return _strength(diner) if (diner := _queued(view, piece)) else ""

    def prospects(self, piece: Piece) -> Iterator[Words]:
        """A danger is said. That there is none would be said of nearly every card, and is not."""
        view = self.parts.stage.view
        if view.phase is Phase.HUNT and (prey := _queued(view, piece)) and prey.animal.points:
            yield words.PREY_RULE.format(count=prey.animal.points)
        if not view.winners and (seen := forecast(view, self._draft(view, view.actor), piece)):
            yield from (line for line in seen.sentences(self.names) if line != words.NO_THREAT)

    def _draft(self, view: JungleBrunchView, seat: int) -> Draft:
        assert isinstance(self.parts.layout, JungleBrunchLayout)
        return self.parts.layout.draft_in(view, seat)

    def _pairs(self, view: JungleBrunchView) -> Iterator[Words]:
        for name, pair in zip(self.names, view.pairs, strict=True):
            if not pair:
                yield words.NOT_PLAYED.format(name=name)
                continue
            down = animal_name(pair.down) if pair.down else words.AN_ANIMAL
            yield words.PAIR_OF.format(name=name, up=animal_name(pair.up), down=down)

    def _queue(self, view: JungleBrunchView) -> Iterator[Words]:
        narrator = JungleBrunchNarrator(self.names)
        yield words.PHONE_ANIMALS
        for diner in map(view.diner, view.lineup):
            if diner.fate not in GONE:
                yield series(filter(None, [narrator.who(diner), _strength(diner)]))


def _queued(view: JungleBrunchView, piece: Piece) -> Diner | None:
    return next((view.diner(place) for place in view.lineup if zone(place) == piece.zone), None)


def _strength(diner: Diner) -> Words:
    return words.STRENGTH.format(strength=diner.strength) if diner.strength else ""


def _food(view: JungleBrunchView) -> Words:
    """Each kind with its points, the best first: "Grass: 6, 4, Hunger. Bananas: none."."""
    rows = []
    for kind in Kind:
        points = sorted((plant.points for plant in view.plants if plant.kind is kind), reverse=True)
        worths = (str(each) if each else words.HUNGER for each in points)
        rows.append(labelled(capitalized(KINDS[kind]), worths))
    return sentences(rows)
