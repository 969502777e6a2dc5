"""The dialog that asks whose trail it is."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.seating import GUEST, Seat
from scenes.family import words as family_words
from scenes.family.cards import FaceCard
from scenes.family.person import PersonDialog
from scenes.kit.ui.grids import centred_grid
from scenes.kit.ui.pager import Pager
from scenes.kit.ui.widgets import Control, Look
from scenes.shell.app import App
from scenes.shell.dialog import Dialog
from scenes.trail import words

_COLUMNS = 6


class WalkersDialog(Dialog):
    """Offers every person, a guest, and somebody new."""

    def __init__(self, app: App, person: str, chosen: Callable[[Seat], object]) -> None:
        super().__init__(app, words.WHO_WALKS, 980, 520)
        self._person, self._chosen = person, chosen
        self._pager = Pager(2 * _COLUMNS - 1)
        self._foot, self._wall = self.body.cut_bottom(44, 6)

    def controls(self) -> Sequence[Control]:
        people = self.app.family.people
        seats = [*map(people.seat_of, people.present), Seat(person=GUEST)]
        shown = self._pager.shown(seats)
        *boxes, last = centred_grid(self._wall, len(shown) + 1, _COLUMNS, 140, 176)
        return [
            *(
                FaceCard(
                    box,
                    partial(self._choose, seat),
                    label=seat.name or family_words.GUEST,
                    face=seat.face,
                    look=Look.CHOSEN if seat.person == self._person else Look.PLAIN,
                    default=seat.person == self._person,
                )
                for seat, box in zip(shown, boxes, strict=True)
            ),
            FaceCard(last, self._make_person, label=family_words.NEW_PERSON, icon="icons/plus"),
            *self._pager.buttons(self._foot, len(seats)),
            *self.close_button(),
        ]

    def _choose(self, seat: Seat) -> None:
        self.close()
        self._chosen(seat)

    def _make_person(self) -> None:
        self.app.scenes.replace(PersonDialog(self.app, then=self._chosen))
