"""The dialogs in which a person is made, changed, merged or removed."""

from collections.abc import Callable, Sequence
from functools import partial

from game.family.people import BadNameError
from game.play.characters import FACES
from game.play.seating import MAX_NAME_LENGTH, Seat, clean_name
from scenes.family import words
from scenes.family.cards import FaceCard, Snapshot
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import bold
from scenes.kit.ui.grids import grid
from scenes.kit.ui.pager import Pager
from scenes.kit.ui.widgets import Button, Control, Look, TextField
from scenes.shell.app import App
from scenes.shell.confirm import ConfirmDialog
from scenes.shell.dialog import Dialog
from scenes.shell.typing_dialog import TypingDialog
from scenes.table.cast.cues import Expression

_NAME_BOX = "name"


class PersonDialog(TypingDialog):
    """Asks for a name and a face, for a new person or for one who is known already."""

    def __init__(
        self, app: App, person: str = "", then: Callable[[Seat], object] | None = None
    ) -> None:
        """`then` is given the person's seat, once the dialog has closed on a sound name."""
        people = app.family.people
        seat = people.seat_of(person) if person else Seat(face=people.free_face())
        heading = words.CHANGE_PERSON.format(name=seat.name) if person else words.NEW_PERSON
        super().__init__(app, heading, 900, 620)
        self.name, self.face = seat.name, seat.face
        self._person, self._then = person, then
        self._buttons, rest = self.body.cut_bottom(58, 14)
        left, self._faces = rest.cut_left(340, 28)
        self._picture, left = left.cut_top(310, 14)
        self._field, self._refusal_box = left.cut_top(56, 4)

    def controls(self) -> Sequence[Control]:
        done, rest = self._buttons.cut_right(190, 12)
        cancel, rest = rest.cut_right(150, 12)
        return [
            TextField(
                self._field,
                lambda: None,
                label=words.NAME,
                name=_NAME_BOX,
                text=self.name,
                limit=MAX_NAME_LENGTH,
                on_change=self._type_name,
                default=True,
            ),
            *self._face_cards(),
            Button(done, self.finish, label=words.DONE, icon="icons/check", look=Look.PRIMARY),
            Button(cancel, self.close, label=words.CANCEL),
            *(self._ways_to_part(rest) if self._person else ()),
        ]

    def paint_body(self, screen: Screen) -> None:
        box = self._picture
        screen.draw(Snapshot(box.w, box.h, self.face, Expression.GRIN), box.center)
        screen.text(self.refusal, self._refusal_box, bold(17, theme.RED))

    def _face_cards(self) -> list[Control]:
        """Two people share a face only when there are not enough."""
        people = self.app.family.people
        taken = {people.by_id[other].face for other in people.present if other != self._person}
        return [
            FaceCard(
                box,
                partial(self._choose_face, face),
                label=words.FACE.format(number=FACES.index(face) + 1),
                face=face,
                look=Look.CHOSEN if face == self.face else Look.PLAIN,
                enabled=face == self.face or face not in taken or taken >= set(FACES),
                compact=True,
                tooltip=False,
            )
            for face, box in zip(FACES, grid(self._faces, 4, 4), strict=True)
        ]

    def _ways_to_part(self, room: Box) -> list[Control]:
        remove, merge = room.cut_left(340)[0].cut_left(130, 10)
        return [
            Button(remove, self._ask_to_remove, label=words.REMOVE, size=18),
            Button(
                merge,
                lambda: self.app.scenes.replace(_MergeDialog(self.app, self._person)),
                label=words.MERGE,
                size=18,
                enabled=len(self.app.family.people.present) > 1,
            ),
        ]

    def _type_name(self, text: str) -> None:
        self.name, self.refusal = clean_name(text), ""

    def _choose_face(self, face: str) -> None:
        self.face = face
        if not self.focus.visible:
            self.focus.move_to(_NAME_BOX)

    def finish(self) -> None:
        family = self.app.family
        family.refresh()
        person = self._person or family.people.free_id(self.name)
        try:
            family.change(lambda people: people.with_person(person, self.name, self.face))
        except BadNameError as error:
            self.refusal = error.message
            self.app.sounds.play("refusal")
            self.focus.move_to(_NAME_BOX)
            return
        self.close()
        if self._then:
            self._then(family.people.seat_of(person))

    def _ask_to_remove(self) -> None:
        name = self.app.family.people.seat_of(self._person).name
        texts = words.REMOVE_TITLE.format(name=name), words.REMOVE_NOTE, words.KEEP, words.REMOVE
        remove = partial(self.app.family.change, lambda people: people.with_removed(self._person))
        self.app.scenes.replace(ConfirmDialog(self.app, *texts, remove))


class _MergeDialog(Dialog):
    """Asks whose games a person's should count as."""

    def __init__(self, app: App, person: str) -> None:
        self._people, self._person = app.family.people, person
        self._name = self._people.seat_of(person).name
        self._others = [other for other in self._people.present if other != person]
        self._pager = Pager(12)
        super().__init__(app, words.MERGE_TITLE.format(name=self._name), 860, 440)

    def controls(self) -> Sequence[Control]:
        foot, room = self.body.cut_bottom(46, 10)
        seats = map(self._people.seat_of, self._pager.shown(self._others))
        return [
            *(
                FaceCard(box, partial(self._ask, seat), label=seat.name, face=seat.face)
                for seat, box in zip(seats, grid(room, 4, 3), strict=False)
            ),
            *self._pager.buttons(foot, len(self._others)),
            *self.close_button(),
        ]

    def _ask(self, other: Seat) -> None:
        into = self._people.id_at(other)
        merge = partial(
            self.app.family.change, lambda people: people.with_merged(self._person, into)
        )
        heading = words.MERGE_QUESTION.format(name=self._name, other=other.name)
        note = words.MERGE_NOTE.format(name=self._name, other=other.name)
        question = ConfirmDialog(self.app, heading, note, words.MERGE_NO, words.MERGE_YES, merge)
        self.app.scenes.replace(question)
