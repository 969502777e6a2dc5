"""A game's table, and the four parts that it is composed of.

The parts only ever get views and events from a feed, so they cannot show a secret.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, NamedTuple

from game.play.feed import Feed
from game.rules import Event, Step
from game.text import Words
from scenes.kit.geometry import Box
from scenes.kit.motion.board import Board
from scenes.kit.motion.pieces import Piece
from scenes.kit.motion.script import Script
from scenes.kit.render.canvas import Canvas
from scenes.kit.ui.inputs import Input
from scenes.kit.ui.widgets import Control
from scenes.table import words
from scenes.table.context import TableContext, ViewT
from scenes.table.offers import Act, Offer
from scenes.table.results import Feat, PlayedCard, Summary
from scenes.table.stage import Stage


class Layout(ABC, Generic[ViewT]):
    """Says how a view lies on the table."""

    def __init__(self, context: TableContext[ViewT]) -> None:
        self.context = context

    @abstractmethod
    def heading(self, view: ViewT) -> Words:
        """How far the game has come, in a few words."""

    @abstractmethod
    def pieces(self, view: ViewT) -> Iterable[Piece]:
        """Everything that can move, at rest, from the bottom up."""

    @abstractmethod
    def paint(self, canvas: Canvas, view: ViewT) -> None:
        """What lies under the pieces: plates, scores and empty places."""

    def paint_backdrop(self, canvas: Canvas, view: ViewT) -> None:
        """What lives behind all that: scenery that moves, and the cast. Called in every frame."""

    def paint_key(self, view: ViewT) -> object:
        """All that `paint` depends on. It is called again only when this changes."""
        return view

    def paint_pieces(
        self, canvas: Canvas, view: ViewT, board: Board, pointed: Piece | None
    ) -> None:
        """The pieces, and whatever lies among or over them."""
        board.paint(canvas)

    def reserved(self, view: ViewT, piece: Piece) -> Sequence[Box]:
        """Places that the piece's enlargement must not cover, besides the buttons."""
        return ()

    def lone_button(self) -> Box:
        """Where a button goes that is the only choice, such as "Carry on"."""
        return self.context.map["choices"].inset(110, 0)

    def curtain(self, seat: int) -> Box:
        """Where the seat's hand opens at a shared screen."""
        return self.context.map["curtain"]


class Motion(Generic[ViewT]):
    """Turns each event into a little scene. By itself it only moves the pieces."""

    def __init__(self, context: TableContext[ViewT], stage: Stage[ViewT]) -> None:
        self.context = context
        self.stage = stage

    def perform(self, event: Event, view: ViewT) -> Script:
        """It must leave `view` on show, which is the one just after the event."""
        yield from self.stage.show(view)

    def reveal_label(self, event: Event) -> Words | None:
        """For an event that nobody at a shared screen should miss: the button that starts it."""
        return None

    def lay_down(self, event: Event, view: ViewT) -> None:
        """Puts any cards that the event plays on the table, to wait for everybody to look."""

    def shows_hands(self, event: Event) -> bool:
        """Whether, after this event, each person at a shared screen is shown their hand."""
        return False

    @property
    def busy(self) -> bool:
        """Whether anything moves besides the stage's pieces and effects."""
        return False

    def update(self, seconds: float, real_seconds: float) -> None:
        """Moves those things on."""


class Reaction(NamedTuple):
    """What a table made of an input."""

    used: bool = False
    act: Act | None = None


class Offers(ABC, Generic[ViewT]):
    """Says what a person may try, and what they are told to do."""

    has_hand_buttons: ClassVar[bool] = False
    """Whether `seat_controls` has a "My cards" for each person."""

    def __init__(self, context: TableContext[ViewT], stage: Stage[ViewT]) -> None:
        self.context = context
        self.stage = stage

    @abstractmethod
    def make(self, view: ViewT, legal: Sequence[Step]) -> Iterable[Offer]:
        """For the view's actor. The view's pieces are on the stage."""

    def prompt(self, view: ViewT, feed: Feed) -> Words:
        return self.context.narrator.prompt(view)

    def take_back(self) -> bool:
        """Undoes a part of a half-made choice that the table keeps. False if there is none."""
        return False

    def controls(self, feed: Feed, act: Callable[[Act], None]) -> Sequence[Control]:
        """Those that work while things are moving, too."""
        return ()

    def seat_controls(self, feed: Feed, act: Callable[[Act], None]) -> Sequence[Control]:
        """Those that each belong to one person at a shared screen. A curtain puts them away."""
        return ()

    def handle(self, event: Input, allowed: Sequence[Act]) -> Reaction:
        """A first look at input, for a table with something of its own to pick up."""
        return Reaction()

    def paint(self, canvas: Canvas, allowed: Sequence[Act]) -> None:
        """Invites the person to pick that thing up."""


class Results(Generic[ViewT]):
    """Fills the dialogs that look back on a trick, a round or the game."""

    has_tricks: ClassVar[bool] = False
    lowest_wins: ClassVar[bool] = False

    def __init__(self, context: TableContext[ViewT]) -> None:
        self.context = context

    def summary(self, event: Event, view: ViewT) -> Summary | None:
        """The sheet to show after this event, if it ended a round."""
        return None

    def last_trick(self, view: ViewT) -> Sequence[PlayedCard]:
        return ()

    def score(self, view: ViewT, seat: int) -> Words:
        """A seat's final score in words."""
        return words.POINTS.format(points=view.scores[seat])

    def consolable(self, view: ViewT) -> list[int]:
        """Who may get the kind word: the people who lost, or else the computers that did."""
        losers = [seat for seat in range(view.players) if seat not in view.winners]
        return [seat for seat in losers if not self.context.seats[seat].level] or losers

    def highlights(self, log: Sequence[Event], view: ViewT) -> Sequence[Feat]:
        """Two or three true things about a finished game. One is kind to somebody who lost."""
        return ()

    def verdict(self, view: ViewT) -> Words:
        """A line under the winner's name, such as the tie-break that decided."""
        return ""


@dataclass(frozen=True)
class Table(Generic[ViewT]):
    """One game's table, with a view lying on it."""

    context: TableContext[ViewT]
    stage: Stage[ViewT]
    layout: Layout[ViewT]
    motion: Motion[ViewT]
    offers: Offers[ViewT]
    results: Results[ViewT]
