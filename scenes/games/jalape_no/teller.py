"""Jalape-NO! in words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from game.narration.jalape_no.narrator import card_name
from game.narration.jalape_no.words import COLOURS
from game.rules.jalape_no.cards import DECKS, Colour
from game.rules.jalape_no.view import JalapeNoView, Laid
from game.text import Message, Words, capitalized, listed, series
from scenes.games.jalape_no import words
from scenes.games.jalape_no.faces import tip
from scenes.games.jalape_no.stakes import Stake, stake
from scenes.kit.motion.pieces import Tip
from scenes.table import words as table_words
from scenes.table.teller import Teller, labelled


class JalapeNoTeller(Teller[JalapeNoView]):
    """Tells the trick and what it would cost, and then each seat's peppers and pile."""

    places: ClassVar[Mapping[str, Message]] = {"peppers": words.IN_FRONT_OF}
    lists_choices = True

    def cards(self, view: JalapeNoView, seat: int) -> Iterator[Tip]:
        return (tip(card) for card in view.hands[seat] if card)

    def hand(self, view: JalapeNoView, seat: int) -> Iterator[Words]:
        yield from super().hand(view, seat)
        yield self._peppers(view, seat)

    def table(self, view: JalapeNoView) -> Iterator[Words]:
        led = words.LED[view.led] if view.led else words.NOT_LED
        yield from str(led.format(top=DECKS[view.players][-1].rank)).splitlines()
        if view.winning and (cost := stake(view, view.viewer)):
            yield labelled(words.PHONE_TRICK, self._laid(view.trick))
            yield words.HIGHEST_SO_FAR.format(name=self.names[view.winning.seat])
            yield self._cost(cost)
            yield labelled(words.STILL_TO_PLAY, (self.names[seat] for seat in view.to_play))
        yield from _ending(view)
        for seat, name in enumerate(self.names):
            yield self._peppers(view, seat)
            if counts := Counter(card.colour for card in view.piles[seat]):
                taken = (words.TAKEN[c].format(count=counts[c]) for c in Colour if counts[c])
                yield words.PILE_HOLDS.format(name=name, cards=listed(taken))
        yield from self.other_hands(view, map(len, view.hands))

    def at_stake(self, view: JalapeNoView) -> Iterator[Words]:
        if (cost := stake(view, view.viewer)) and cost.points:
            yield self._cost(cost)
        yield from _ending(view)

    def scores(self, view: JalapeNoView) -> Iterator[Words]:
        under_way = view.round > len(view.sheet)
        for seat, name in enumerate(self.names):
            now = words.THIS_ROUND.format(points=view.points_with_hand(seat)) if under_way else ""
            yield labelled(name, [table_words.POINTS.format(points=view.scores[seat]), now])
        yield words.GOAL

    def look_ups(self, view: JalapeNoView) -> dict[Words, Sequence[Words]]:
        sheets: dict[Words, Sequence[Words]] = {
            words.LEFT: list(self._left(view)),
            words.SHEET: [*self.scores(view), *self._rounds(view)],
        }
        if trick := view.last_trick:
            taken = table_words.TRICK_WINNER.format(name=self.names[trick.winner])
            sheets[table_words.LAST_TRICK_TITLE] = [*self._laid(trick.laid), taken]
        return sheets

    def _cost(self, cost: Stake) -> Words:
        line = words.TRICK_COSTS if cost.points else words.TRICK_IS_FREE
        return line.format(name=self.names[cost.seat], count=cost.points)

    def _left(self, view: JalapeNoView) -> Iterator[Words]:
        gone = {*(card for pile in view.piles for card in pile), *(c for _, c in view.trick)}
        deck = [card for card in DECKS[view.players] if not card.is_pepper]
        for colour in dict.fromkeys(card.colour for card in deck):
            ranks = (str(card.rank) for card in deck if card.colour is colour and card not in gone)
            yield labelled(capitalized(COLOURS[colour]), ranks)

    def _rounds(self, view: JalapeNoView) -> Iterator[Words]:
        for number, points in enumerate(view.sheet, 1):
            each = (series([name, str(p)]) for name, p in zip(self.names, points, strict=True))
            yield labelled(words.ROUND.format(round=number), each)

    def _peppers(self, view: JalapeNoView, seat: int) -> Words:
        label = words.PEPPERS_OF.format(name=self.names[seat])
        return labelled(label, map(card_name, view.peppers[seat]))

    def _laid(self, cards: Sequence[Laid]) -> list[Words]:
        played = table_words.PLAYED_BY
        return [played.format(card=card_name(card), name=self.names[s]) for s, card in cards]


def _ending(view: JalapeNoView) -> Iterator[Words]:
    if view.may_end_round:
        yield words.LAST_TRICK if view.ends_round else words.MAYBE_LAST_TRICK
