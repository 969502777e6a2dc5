"""Jungle Brunch in words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator, animal_name, plant_name
from game.rules.jungle_brunch.diners import GONE
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import Message, Words, sentences, series
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.draft import Draft
from scenes.games.jungle_brunch.faces import animal_tip
from scenes.games.jungle_brunch.forecast import forecast
from scenes.games.jungle_brunch.layout import JungleBrunchLayout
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
        yield labelled(words.PHONE_PLANTS, map(plant_name, view.plants))
        yield from self._queue(view) if view.diners else self._pairs(view)
        yield labelled(words.PACK_LEADER, [self.names[view.leader]])
        if view.fierce_hunter is not None:
            yield labelled(words.FIERCE_HUNTER, [self.names[view.fierce_hunter]])
        yield words.PLANTS_IN_DECK.format(count=view.plants_left)
        yield from self.other_hands(view, map(len, view.hands))

    def look_ups(self, view: JungleBrunchView) -> dict[Words, Sequence[Words]]:
        rows = []
        for seat, name in enumerate(self.names):
            left = Counter(view.ruleset.animals) - Counter(played_by(view, seat))
            label = words.ROSTER_ROW.format(name=name, count=left.total())
            rows.append(labelled(label, map(animal_name, left.elements())))
        return {words.ROSTER_TITLE: rows}

    def place(self, piece: Piece) -> Words:
        """In the queue an animal's name has its owner, and it lies neither up nor down."""
        return "" if self.parts.stage.view.diners else super().place(piece)

    def prospects(self, piece: Piece) -> Iterator[Words]:
        view = self.parts.stage.view
        if not view.winners and (seen := forecast(view, self._draft(view, view.actor), piece)):
            yield from seen.sentences(self.names)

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
                strength = words.STRENGTH.format(strength=diner.strength) if diner.strength else ""
                yield series(filter(None, [narrator.who(diner), strength]))
