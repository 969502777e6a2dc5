"""What the parts of a table know of their circumstances."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from game.narration.narrator import Narrator
from game.play.seating import Seat
from game.rules import GAMES, View
from game.storage.settings import Settings
from scenes.kit.audio.sounds import Sounds
from scenes.kit.geometry import Box
from scenes.kit.motion.ambience import Ambience
from scenes.kit.render.cards import CardBack, zoom_to_fit
from scenes.kit.render.pictures import Art
from scenes.kit.render.tiled import TableMap
from scenes.table.avatar import Avatar
from scenes.table.cast.troupe import Cast

ViewT = TypeVar("ViewT", bound=View)


@dataclass(frozen=True, kw_only=True)
class TableContext(Generic[ViewT]):
    """The game, who sits where, and the settings. None of it is secret."""

    game: str
    ruleset: Any
    """The game's own kind of Ruleset, as every view at this table has it."""
    seats: Sequence[Seat]
    home: int
    """The seat whose boxes on the map end in -0. It keeps them for the whole game."""
    shared: bool
    """Whether several people share the screen."""
    phones: frozenset[int]
    """The seats that are played by phone."""
    starter_chosen: bool
    """Whether the people chose who starts, and did not leave it to chance."""
    narrator: Narrator[ViewT]
    sounds: Sounds
    ambience: Ambience
    settings: Settings

    @cached_property
    def folder(self) -> str:
        """The name of the game's art folder and map."""
        return GAMES[self.game].package

    @cached_property
    def map(self) -> TableMap:
        players = len(self.seats)
        return TableMap(self.folder, f"players-{players}", *[f"shared-{players}"] * self.shared)

    @cached_property
    def cast(self) -> Cast:
        return Cast(self.seats, self.ambience, self.settings)

    @cached_property
    def back(self) -> CardBack:
        return CardBack(self.art("back"))

    @cached_property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @cached_property
    def people(self) -> list[int]:
        """The seats that are played at the screen."""
        return [n for n, seat in enumerate(self.seats) if not (seat.level or n in self.phones)]

    @property
    def guarded(self) -> bool:
        """Whether people at this screen keep their cards from one another."""
        return self.shared and not self.ruleset.open_hands

    def near_seat(self, view: View) -> int | None:
        """Whose hand lies at the near side. At a shared screen, that of the one who looks."""
        if not self.shared:
            return self.home
        return view.viewer if view.viewer >= 0 else None

    def spot(self, name: str, seat: int) -> Box:
        """The map's box "NAME-N", where N counts clockwise from the home seat."""
        return self.map[f"{name}-{(seat - self.home) % len(self.seats)}"]

    @cached_property
    def seat_boxes(self) -> list[Box]:
        return [self.spot("seat", seat) for seat in range(len(self.seats))]

    @cached_property
    def name_boxes(self) -> list[Box]:
        """Where the map has a seat's name."""
        return [box for key, box in self.map.boxes.items() if key.startswith(("name-", "plate-"))]

    def preference(self, key: str) -> str | None:
        return self.settings.of(self.game).preferences.get(key)

    def art(self, name: str) -> str:
        return f"{self.folder}/{name}"

    def figure(self, name: str, side: float) -> Art:
        return Art(self.art(name), side, side)

    def card_zoom(self, box: Box) -> float:
        """The zoom at which a card fills the box."""
        return zoom_to_fit(self.back, box)

    def avatar(self, seat: int, side: float = 48) -> Avatar:
        return replace(self._avatars[seat], side=side)

    @cached_property
    def _avatars(self) -> list[Avatar]:
        return [Avatar.among(self.seats, seat, 0) for seat in range(len(self.seats))]
