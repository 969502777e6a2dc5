"""What the screens know of the phones. `scenes/phones/` does the work, once they are chosen."""

from collections.abc import Sequence
from typing import Protocol

from game.play.record import Record
from game.play.seating import Seat


class Phones(Protocol):
    """The phones that have joined."""

    @property
    def holders(self) -> Sequence[Seat]:
        """The people who hold them, in the order in which they joined."""

    def seats_at(self, record: Record) -> frozenset[int]:
        """The seats of this game that are played by phone."""

    def is_away(self, seat: Seat) -> bool:
        """Whether no phone answers for this seat."""

    def update(self) -> None:
        """Called in every frame."""

    def close(self) -> None: ...
