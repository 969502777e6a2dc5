"""What a game's table provides, and the tools that it has for it.

A table only ever gets views and events that were filtered for whoever is looking. It says how a
view lies (`pieces`, `paint`), how an event moves (`perform`), and what a person may do (`offers`).
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from game.narration import Narrator
from game.play.seating import Seat
from game.rules import Event, Step, View
from scenes.kit import theme
from scenes.kit.audio.sounds import Sounds
from scenes.kit.geometry import Box, Point
from scenes.kit.motion import timing
from scenes.kit.motion.board import Board
from scenes.kit.motion.effects import Effect
from scenes.kit.motion.pieces import Piece
from scenes.kit.motion.script import Script
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import CardBack, zoom_to_fit
from scenes.kit.render.pictures import Art
from scenes.kit.render.text import bold
from scenes.kit.render.tiled import TableMap
from scenes.kit.ui.inputs import Input
from scenes.kit.ui.widgets import Control
from scenes.table import words
from scenes.table.avatar import Avatar
from scenes.table.beat import Beat, Opening
from scenes.table.listing import GameListing
from scenes.table.offers import Act, Offer
from scenes.table.results import PlayedCard, Summary

ViewT = TypeVar("ViewT", bound=View)


@dataclass(frozen=True)
class TableContext(Generic[ViewT]):
    """The circumstances of a table, none of them secret."""

    listing: GameListing
    seats: Sequence[Seat]
    narrator: Narrator[ViewT]
    sounds: Sounds
    preferences: Mapping[str, str]


class Table(ABC, Generic[ViewT]):
    think_seconds: float = 0.8
    has_tricks: ClassVar[bool] = False
    lowest_wins: ClassVar[bool] = False
    out_of_turn: ClassVar[bool] = False
    """Whether the game has `opening`s. Then computers take equally long over every decision."""

    def __init__(self, context: TableContext[ViewT], view: ViewT) -> None:
        self.context = context
        self.names = [seat.name for seat in context.seats]
        self.layout = TableMap(context.listing.folder, view.players)
        self.back = CardBack(self.art("back"))
        self.board = Board()
        self.effects: list[Effect] = []
        self.view = view
        """What is on show. It changes when the cards land, so that cause comes before effect."""
        self.home = 0
        """The seat at the near side of the table."""
        self.remark = ""
        """Said in place of an event's own line, while its scene has yet to reveal it."""
        self.wish: Act | None = None
        """Set by a table's own toy, and carried out if it is among the `allowed`."""
        # The director keeps these up to date.
        self.allowed: Sequence[Act] = ()
        self.beat: Beat | None = None
        self.keys_down: Collection[int] = ()
        self.text_scale = 1.0
        """For pieces that bear writing. What is painted has the canvas's own."""
        self.starter_chosen = False
        """Whether the people chose who starts, and did not leave it to chance."""

    # What each game provides.

    @abstractmethod
    def pieces(self, view: ViewT) -> Iterable[Piece]:
        """Everything that can move, at rest, from the bottom up."""

    @abstractmethod
    def paint(self, canvas: Canvas, view: ViewT) -> None:
        """What lies under the pieces: plates, scores and empty places. See `paint_key`."""

    @abstractmethod
    def offers(self, view: ViewT, legal: Sequence[Step]) -> Iterable[Offer]:
        """What the person who is asked may try. The pieces of `view` are on the board."""

    @abstractmethod
    def heading(self, view: ViewT) -> str:
        """How far the game has come, in a few words."""

    # What a game may change.

    def perform(self, event: Event, view: ViewT) -> Script:
        """The event as motion. It must `show` the view, which is the one just after the event."""
        yield from self.show(view)

    @property
    def paint_key(self) -> object:
        """All that `paint` depends on. It is called again only when this changes."""
        return self.view, self.home

    def paint_pieces(self, canvas: Canvas) -> None:
        self.board.paint(canvas)

    def paint_over(self, canvas: Canvas, view: ViewT, pointed: Piece | None) -> None:
        """What lies over the pieces, such as remarks on the one that is pointed at."""

    def prompt(self, view: ViewT) -> str:
        return self.context.narrator.prompt(view)

    def automatic(self, view: ViewT, legal: Sequence[Step]) -> Step | None:
        """The step to take for a person without asking them. `view` is that person's own."""
        return None

    def needs_secret(self, view: ViewT, seat: int) -> bool:
        """Whether, by the onlooker's view, `seat` now has a decision that needs its hand."""
        return view.actor == seat

    def opening(self, view: ViewT, past: Iterator[Event | None]) -> Opening | None:
        """The chance to cut in after an event, by the onlooker's view. `past` has it first."""
        return None

    def take_back(self) -> bool:
        """Undoes a part of a half-made choice that the table keeps. False if there is none."""
        return False

    def summary(self, event: Event, view: ViewT) -> Summary | None:
        """The sheet to show after this event, if it ended a round."""
        return None

    def last_trick(self, view: ViewT) -> Sequence[PlayedCard]:
        return ()

    def result(self, view: ViewT, seat: int) -> str:
        """A seat's final score in words."""
        return words.POINTS.format(points=view.scores[seat])

    def verdict(self, view: ViewT) -> str:
        """A line under the winner's name, such as the tie-break that decided."""
        return ""

    def buttons(self) -> Sequence[Control]:
        """Controls that work while things are moving, too."""
        return ()

    def reserved(self, piece: Piece) -> Sequence[Box]:
        """Places that the piece's enlargement must not cover, besides the buttons."""
        return ()

    def handle(self, event: Input) -> bool:
        """A first look at input, for a table with a toy of its own. True if it was used."""
        return False

    # Tools.

    def art(self, name: str) -> str:
        return f"{self.context.listing.folder}/{name}"

    def figure(self, name: str, side: float) -> Art:
        return Art(self.art(name), side, side)

    def card_zoom(self, box: Box) -> float:
        """The zoom at which a card fills the box."""
        return zoom_to_fit(self.back, box)

    def preference(self, key: str) -> str:
        (found,) = (each for each in self.context.listing.preferences if each.key == key)
        return found.value(self.context.preferences)

    def spot(self, name: str, seat: int) -> Box:
        """The map's box "NAME-N", where N counts clockwise from the near side."""
        return self.layout[f"{name}-{(seat - self.home) % len(self.names)}"]

    def lying(self, zone: Hashable) -> list[Piece]:
        return [piece for piece in self.board.pieces if piece.zone == zone]

    def sound(self, name: str) -> None:
        self.context.sounds.play(name)

    def add(self, effect: Effect) -> None:
        if not (effect.decorative and self.board.reduced_motion):
            self.effects.append(effect)

    def landed(self) -> bool:
        """A script yields this to wait until every piece has arrived."""
        return not self.board.travelling

    def show(
        self,
        view: ViewT,
        *,
        seconds: float = timing.MOVE,
        source: Point | None = None,
        sink: Point | None = None,
    ) -> Script:
        """Moves the pieces to where `view` has them. See `Board.arrange`."""
        back = self.back if source else None
        self.board.arrange(self.pieces(view), seconds=seconds, source=source, back=back, sink=sink)
        yield self.landed
        self.view = view

    def deal(self, view: ViewT, source: Point) -> Script:
        """Gathers any cards on the table at `source`, and deals those of `view` from there."""
        self.board.arrange((p for p in self.board.pieces if p.kind != "card"), sink=source)
        yield self.landed
        self.view = view
        self.board.arrange(self.pieces(view), seconds=0.4, source=source, back=self.back)
        pause = 3 * timing.STAGGER
        for _ in range(1 + int(self.board.dealing_time / pause)):
            self.sound("deal")
            yield pause
        yield self.landed

    def avatar(self, seat: int, side: float = 48) -> Avatar:
        return Avatar.among(self.context.seats, seat, side)

    def paint_seat(
        self, canvas: Canvas, seat: int, box: Box, active: bool, head: float = 44
    ) -> Box:
        """A plate with a portrait and a name across its top. Returns the room left below them."""
        canvas.panel(
            box, theme.PLATE, 16, theme.GOLD if active else theme.FAINT, 3 if active else 1
        )
        top, rest = box.inset(7, 6).cut_top(head, 2)
        face, name = top.cut_left(head, 7)
        canvas.draw(self.avatar(seat, head), face.center)
        colour = theme.GOLD if active else theme.CREAM
        canvas.text(self.names[seat], name, bold(min(22, head * 0.56), colour, "left"))
        return rest

    @property
    def busy(self) -> bool:
        return bool(self.effects) or self.board.busy

    def update(self, seconds: float, real_seconds: float) -> None:
        self.board.update(seconds, real_seconds)
        for effect in self.effects:
            effect.elapsed += seconds
        self.effects = [effect for effect in self.effects if effect.elapsed < effect.seconds]
