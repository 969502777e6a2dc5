"""The screen on which chairs are filled by drag, click or keys, for one game or for several."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from game.family.seating_plan import NoChairError, SeatingPlan
from game.play.seating import Seat, named
from game.text import Words
from scenes.family import words
from scenes.family.cards import paint_sitter
from scenes.family.person import PersonDialog
from scenes.family.seating.bench import BENCH, Bench, BenchCard
from scenes.family.seating.carry import Carry
from scenes.family.seating.chairs import Chairs, Highlights, chair_boxes, plate_of
from scenes.kit import theme
from scenes.kit.geometry import Box, Point
from scenes.kit.motion.life import paint_fireflies
from scenes.kit.render.pictures import Art
from scenes.kit.render.screen import Screen
from scenes.kit.render.text import body, bold, title
from scenes.kit.ui.actions import NUMBERS, Action
from scenes.kit.ui.inputs import Input, Interrupted, Moved, Pressed, Released, RightClicked
from scenes.kit.ui.widgets import Button, Control, Look, Role
from scenes.shell.app import App, LivelyScene
from scenes.shell.page import back_button
from scenes.table.cast.cues import Expression

TABLETOP = Box(110, 352, 1060, 76)
"""Room on the table for a row of controls."""
_SENTENCE = Box(330, 308, 620, 36)
_AIR = Box(0, 70, 1280, 190)
_BACK, _PHONES = Box(14, 8, 130, 52), Box(152, 8, 190, 52)
_TITLE, _SUBTITLE = Box(400, 6, 480, 54), Box(90, 60, 1100, 22)
_CARRIED = 120
_LANTERNS = Art("home/lanterns", 240, 190)


@dataclass(frozen=True, kw_only=True)
class _Chair(Control):
    role = Role.PLACE
    place: int


class SeatingScene(LivelyScene, ABC):
    """Lets people choose who sits where. A subclass adds what is played, and the way to start."""

    def __init__(self, app: App, plan: SeatingPlan, heading: Words, note: Words) -> None:
        super().__init__(app)
        self.heading, self.note = heading, note
        self.plan = plan
        self._chairs = Chairs(plan)
        self._bench = Bench(self._choose, self._make_person)
        self._chosen: int | None = None
        """The chair that was clicked, and waits for a sitter."""
        self._carry: Carry | None = None
        self._pointer: Point = (0, 0)
        self._refusal: Words = ""
        self._welcomed: Sequence[Seat] = ()
        """The phones' holders who have been offered a chair, so that none is seated twice."""

    @abstractmethod
    def own_controls(self) -> Sequence[Control]:
        """Those on the `TABLETOP`, and above the chairs."""

    def paint_tabletop(self, screen: Screen) -> None:
        """Whatever lies on the table under the controls."""

    @property
    def _holders(self) -> Sequence[Seat]:
        """Everybody who has joined with a phone."""
        return self.app.phones.holders if self.app.phones else ()

    @property
    def starter(self) -> int | None:
        """The chair that is marked as going first."""
        return None

    @property
    def busy(self) -> bool:
        return super().busy or self._chairs.busy

    @property
    def sentence(self) -> Words:
        """What the table says now."""
        if self._refusal:
            return self._refusal
        if isinstance(card := self._in_view(), BenchCard) and card.about:
            return card.about
        if self._chosen is not None:
            return words.WHO_SITS_HERE
        missing = self.plan.sizes[0] - len(self.plan.seats)
        return words.NEEDS_MORE.format(count=missing) if missing > 0 else words.WHO_PLAYS

    def seat(self, seat: Seat, place: int | None = None, start: Point | None = None) -> None:
        """Brings somebody from `start` to that chair, or to the best one."""
        try:
            plan = self.plan.with_sitter(seat, place)
        except NoChairError as error:
            self._refusal, self._chosen = error.message, None
            self.app.sounds.play("refusal")
        else:
            self.change_plan(plan, start)

    def change_plan(self, plan: SeatingPlan, start: Point | None = None) -> None:
        self.plan, self._chosen = plan.as_of_today(self.app.family.people), None
        self._chairs.show(self.plan, start)

    def shown(self) -> None:
        self.app.family.refresh()
        if (plan := self.plan.as_of_today(self.app.family.people)) != self.plan:
            self.change_plan(plan)

    def controls(self) -> Sequence[Control]:
        phones = Button(
            _PHONES,
            self.app.routes.to_phones,
            label=words.USE_PHONES,
            icon="icons/phone",
            shortcuts=(Action.PHONES,),
            look=Look.CHOSEN if self.app.phones else Look.DARK,
            size=19,
        )
        own, back = self.own_controls(), back_button(self.app, _BACK)
        return [*own, back, phones, *self._chair_controls(), *self._bench_controls()]

    def handle(self, event: Input) -> None:
        if isinstance(event, Pressed | Action):
            self._refusal = ""
        match event:
            case Action.BACK | RightClicked() if self._carry or self._chosen is not None:
                self._chosen = None
                self.handle(Interrupted())
                return
            case Pressed(at):
                self._carry = self._pick_up(at)
            case Moved(at):
                self._pointer = at
                if self._carry:
                    self._carry.move(at)
            case Released(at):
                carry, self._carry = self._carry, None
                if carry and carry.lifted and not carry.source.box.holds(at):
                    self._drop(carry.source, at)
                    event = Interrupted()
            case Interrupted() | Action():
                self._carry = None
        super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for holder in self._holders:
            if holder not in self._welcomed and self.plan.place_of(holder) is None:
                self.seat(holder, start=_PHONES.center)
        self._welcomed = self._holders
        self._chairs.update(seconds, self.app.settings.reduced_motion)

    def paint(self, screen: Screen) -> None:
        carry = self._carry if self._carry and self._carry.lifted else None
        lifted = carry.source.place if carry and isinstance(carry.source, _Chair) else None
        marks = Highlights(
            self._place_at(carry.at) if carry else self._chosen, lifted, self.starter
        )
        screen.scenery("home")
        paint_fireflies(screen, _AIR, self.app.ambience.time)
        self._paint_lanterns(screen)
        self._chairs.paint(screen, marks)
        self._paint_phones(screen)
        screen.text(self.heading, _TITLE, title(42, theme.GOLD, outline=theme.INK))
        screen.text(self.note, _SUBTITLE, body(15))
        self.paint_tabletop(screen)
        fill = theme.GOLD if self._refusal else theme.CREAM
        screen.pill(self.sentence, _SENTENCE, bold(18, theme.INK), fill, theme.GOLD)
        self._bench.paint(screen)
        super().paint(screen)
        self._chairs.paint_travellers(screen, marks)
        if carry:
            paint_sitter(screen, carry.face, Box.around(carry.at, _CARRIED), Expression.GRIN)

    def _paint_phones(self, screen: Screen) -> None:
        for holder in self._holders:
            if (place := self.plan.place_of(holder)) is not None:
                badge = Box.around(chair_boxes(self.plan.chairs)[place].at(0.1, 0.68), 38)
                screen.panel(badge, theme.GREEN, 19, theme.CREAM)
                screen.art("icons/phone", badge.inset(6), theme.CREAM)

    def _paint_lanterns(self, screen: Screen) -> None:
        """They hang from the window's corners, however wide it is."""
        corners = screen.window.cut_top(_LANTERNS.h)[0]
        screen.draw(_LANTERNS, corners.cut_left(_LANTERNS.w)[0].center)
        screen.draw(replace(_LANTERNS, mirrored=True), corners.cut_right(_LANTERNS.w)[0].center)

    def _bench_controls(self) -> list[Control]:
        people = self.app.family.people
        guests = [holder for holder in self._holders if not holder.person]
        return self._bench.controls(self.plan, [*guests, *map(people.seat_of, people.present)])

    def _chair_controls(self) -> list[Control]:
        sitters, controls = named(self.plan.seats), list[Control]()
        for place, box in enumerate(chair_boxes(self.plan.chairs)):
            name = sitters[place].name if place < len(sitters) else ""
            controls.append(
                _Chair(
                    box._replace(h=plate_of(box).bottom - box.y),
                    partial(self._choose_chair, place),
                    label=words.CHAIR.format(name=name) if name else words.EMPTY_CHAIR,
                    name=("chair", place),
                    shortcuts=(NUMBERS[place],),
                    place=place,
                )
            )
            if name:
                controls.append(
                    Button(
                        Box(box.right - 30, box.y + 2, 30, 34),
                        partial(self._stand_up, place),
                        label=words.STAND_UP.format(name=name),
                        name=("stand up", place),
                        icon="icons/close",
                        look=Look.DARK,
                        compact=True,
                    )
                )
        return controls

    def _in_view(self) -> Control | None:
        if self.focus.visible:
            return self.focus.current(self.controls())
        return _top_at(self._pointer, self._bench_controls())

    def _place_at(self, point: Point) -> int | None:
        """A drop may fall a little beside its chair."""
        boxes = enumerate(chair_boxes(self.plan.chairs))
        near = [(abs(b.center[0] - point[0]), n) for n, b in boxes if b.inset(-40).holds(point)]
        return min(near)[1] if near else None

    def _pick_up(self, at: Point) -> Carry | None:
        match source := _top_at(at, self.controls()):
            case BenchCard(seat=Seat(face=face)):
                return Carry(source, face, at)
            case _Chair(place=place) if place < len(self.plan.seats):
                return Carry(source, named(self.plan.seats)[place].face, at)
        return None

    def _drop(self, source: Control, at: Point) -> None:
        target = self._place_at(at)
        match source:
            case BenchCard(seat=Seat() as seat) if at[1] < BENCH.y:
                self.seat(seat, target, at)
            case _Chair(place=place) if target is not None:
                self.change_plan(self.plan.with_swap(place, target))
            case _Chair(place=place) if at[1] >= BENCH.y:
                self._stand_up(place)
        self.app.sounds.play("place")

    def _choose(self, seat: Seat) -> None:
        """A second click on somebody's card takes them off again."""
        if self._chosen is None and (place := self.plan.place_of(seat)) is not None:
            self._stand_up(place)
        else:
            cards = (each for each in self._bench_controls() if isinstance(each, BenchCard))
            start = next((card.box.center for card in cards if card.seat == seat), None)
            self.seat(seat, self._chosen, start)
        self.debounce.start()

    def _choose_chair(self, place: int) -> None:
        if self._chosen is None:
            self._chosen = place
        elif min(place, self._chosen) < len(self.plan.seats):
            self.change_plan(self.plan.with_swap(*sorted((place, self._chosen))))
        else:
            self._chosen = None

    def _stand_up(self, place: int) -> None:
        self.change_plan(self.plan.without(place))
        self.debounce.start()

    def _make_person(self) -> None:
        self.app.scenes.push(PersonDialog(self.app, then=self._choose))


def _top_at(point: Point, controls: Sequence[Control]) -> Control | None:
    return next((each for each in reversed(controls) if each.box.holds(point)), None)
