"""What a table lets a person do. The rules still have the last word on every step."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from enum import Enum, auto

from game.narration.refusals import refusal
from game.rules import IllegalStepError, Step
from game.text import Words
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece
from scenes.kit.render.pictures import Picture
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Look


@dataclass(frozen=True)
class Peek:
    """A person at a shared screen wants to see their hand."""

    seat: int


@dataclass(frozen=True)
class Call:
    """A person wants to be asked at their next chance to respond, or no longer does."""

    seat: int


@dataclass(frozen=True)
class Prefer:
    """Changes one of the game's own settings."""

    key: str
    value: str


@dataclass(frozen=True)
class LookUp:
    """Opens a sheet with things that lie open on the table, such as the cards that are gone."""

    title: Words
    drawing: Picture
    """At most 1150 by 590."""


class Signal(Enum):
    """What people tell the table besides their moves."""

    HIDE_HAND = auto()
    ALL_LOOKING = auto()
    NO_CALL = auto()


Act = Step | Peek | Call | Prefer | LookUp | Signal | Callable[[], object]
"""What using an offer does. A function changes a half-made choice that the table keeps."""


@dataclass(frozen=True)
class Gesture:
    """Taking a piece to a target, or with no target just pointing at it.

    Offer illegal steps too: their pieces are dimmed, and say why when they are tried.
    """

    act: Act
    piece: Piece
    target: Box | None = None
    warning: Words = ""
    """Is shown in place of acting, the first time."""
    refusal: Words | None = None
    """Filled in from the rules if `act` is a step."""
    label: Words = ""
    """What it does. Filled in by the narrator if `act` is a legal step."""


@dataclass(frozen=True)
class Choice:
    """A button on the table."""

    act: Act
    box: Box
    label: Words
    note: Words = ""
    icon: str = ""
    shortcuts: tuple[Action, ...] = ()
    primary: bool = False
    refusal: Words | None = None

    def button(self, attempt: Callable[["Choice"], object]) -> Button:
        return Button(
            self.box,
            lambda: attempt(self),
            label=self.label,
            note=self.note,
            icon=self.icon,
            shortcuts=self.shortcuts,
            look=Look.DARK if self.refusal else Look.PRIMARY if self.primary else Look.PLAIN,
            default=not self.refusal,
        )


Offer = Gesture | Choice


def with_refusals(
    offers: Iterable[Offer], judge: Callable[[Step], IllegalStepError | None]
) -> Iterator[Offer]:
    """Gives each offer of an illegal step the rules' reason."""
    for offer in offers:
        error = judge(offer.act) if isinstance(offer.act, Step) else None
        yield replace(offer, refusal=refusal(error)) if error else offer


def pieces_of(step: Step, offers: Sequence[Offer]) -> list[Piece]:
    """The pieces that make the step, or its cards if it takes several gestures to make."""
    gestures = [offer for offer in offers if isinstance(offer, Gesture)]
    named = [getattr(step, field.name) for field in fields(step)]
    parts = [g for g in gestures if not isinstance(g.act, Step) and g.piece.about in named]
    return [gesture.piece for gesture in [g for g in gestures if g.act == step] or parts]


def next_piece(step: Step, offers: Sequence[Offer]) -> Piece | None:
    """The piece to take now. The cards of a longer step leave the hand in the step's own order."""
    pieces = pieces_of(step, offers)
    to_lay = [getattr(step, field.name) for field in fields(step)]
    for laid in dict.fromkeys(piece for piece in pieces if not piece.fanned):
        if laid.about in to_lay:
            to_lay.remove(laid.about)
    in_hand = [piece for card in to_lay for piece in pieces if piece.fanned and piece.about == card]
    return next(iter(in_hand or pieces), None)
