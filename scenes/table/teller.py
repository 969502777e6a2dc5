"""How a game puts its table into words, for somebody who does not see it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic

from game.rules import Event
from game.text import Message, Words, series
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece, Tip
from scenes.table import words
from scenes.table.context import ViewT
from scenes.table.table import Table


def labelled(label: Words, things: Iterable[Words]) -> Words:
    """As in "Your peppers: red, blue.", or "Your peppers: none."."""
    return words.LABELLED.format(label=label, things=series(filter(None, things)) or words.NONE)


class Teller(ABC, Generic[ViewT]):
    """Says what a view holds. Whoever asks gives it only a view that all who listen may know."""

    places: ClassVar[Mapping[str, Message]] = {"hand": words.IN_HAND}
    """By the first part of a seat's zone. Each may take `name`, and `number` for a third part."""

    lists_choices: ClassVar[bool] = False
    """Whether the allowed cards are named at a turn on which some are not allowed."""

    def __init__(self, table: Table[ViewT]) -> None:
        self.parts = table
        self.names = table.context.names

    @abstractmethod
    def cards(self, view: ViewT, seat: int) -> Iterable[Tip]:
        """Those that the seat plays from."""

    def hand(self, view: ViewT, seat: int) -> Iterable[Words]:
        yield labelled(self.hand_of(seat), (tip.name for tip in self.cards(view, seat)))

    @abstractmethod
    def table(self, view: ViewT) -> Iterable[Words]:
        """All that lies open, with what matters for the next move first."""

    def scores(self, view: ViewT) -> Iterable[Words]:
        for seat, name in enumerate(self.names):
            yield labelled(name, [self.parts.results.score(view, seat)])

    def look_ups(self, view: ViewT) -> Mapping[Words, Sequence[Words]]:
        """What each of the game's sheets of pictures shows, by its heading."""
        return {}

    def more_on(self, event: Event) -> Words:
        """What the table shows of an event, and the log's line leaves out."""
        return ""

    def name(self, piece: Piece) -> Words:
        return piece.tip.name if piece.tip else ""

    def place(self, piece: Piece) -> Words:
        match piece.zone:
            case (str(zone), int(seat), *rest) if zone in self.places:
                number = next((part + 1 for part in rest if isinstance(part, int)), None)
                return self.places[zone].format(name=self.names[seat], number=number)
        return ""

    def prospects(self, piece: Piece) -> Iterable[Words]:
        """What the table shows beside a piece that is pointed at, its rule apart."""
        return ()

    def at_stake(self, view: ViewT) -> Iterable[Words]:
        """What the table warns of, for a person who is about to move."""
        return ()

    def lying_at(self, view: ViewT, target: Box) -> Words:
        """What there is at a place where a piece can be played."""
        return ""

    def half_made(self, view: ViewT) -> Words:
        """The parts of a move that have been chosen, but not confirmed."""
        return ""

    def hand_of(self, seat: int) -> Words:
        return words.HAND_OF.format(name=self.names[seat])

    def other_hands(self, view: ViewT, sizes: Iterable[int]) -> Iterable[Words]:
        """The cards of a hand that is open, and the size of one that is not."""
        for seat, size in enumerate(sizes):
            if seat != view.viewer:
                seen = [tip.name for tip in self.cards(view, seat)]
                whole = len(seen) == size
                yield labelled(
                    self.hand_of(seat), seen if whole else [words.CARDS.format(count=size)]
                )
