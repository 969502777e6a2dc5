"""What people can do at the LumberJerks table: throw the die, play cards, and call "Jerk!"."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from game.rules import Event, Step
from game.rules.lumberjerks import events
from game.rules.lumberjerks.cards import BACK_AT_YA, CHAINSAW, RUBBER_AXE, TARGETED
from game.rules.lumberjerks.steps import CHOP, SKIP, Play, Shoo
from game.rules.lumberjerks.view import LumberJerksView, Phase
from game.rules.steps import PASS
from scenes.games.lumberjerks import jerks, words
from scenes.games.lumberjerks.motion import FLIGHT, SUM, WIND_UP, LumberJerksMotion
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece
from scenes.kit.motion.script import Script
from scenes.kit.render.canvas import Canvas
from scenes.kit.ui.inputs import Input, Interrupted, Key, Moved, Pressed, Released, RightClicked
from scenes.kit.ui.widgets import Button, Control, Look, TickBox
from scenes.table.beat import Opening
from scenes.table.offers import Choice, Gesture, Offer

_ASK_KEY = pygame.K_j


class _CallButton(Button):
    """Stays readable while it is out of use, so that each person can learn their key."""

    def paint_content(self, canvas: Canvas, face: Box, ink: theme.Colour, alpha: float) -> None:
        canvas.panel(face, None, 13, theme.FAINT, 1)
        super().paint_content(canvas, face, ink, max(alpha, 0.7))


class LumberJerksTable(LumberJerksMotion):
    think_seconds = 0.25
    out_of_turn = True

    _peeking = False
    """Whether the chopper at a shared screen has called for their hand before the chop."""
    _ask_once = False

    def offers(self, view: LumberJerksView, legal: Sequence[Step]) -> Iterator[Offer]:
        seat, choices = view.actor, self.layout["choices"]
        if view.phase is Phase.SHOO:
            for hippy in self.lying(("hippy", seat)):
                for host in range(view.players):
                    yield Gesture(Shoo(host), hippy, self.spot("camp", host))
            return
        for piece in self.lying(("hand", seat)):
            if piece.about:
                yield from self._plays(view, piece)
            elif self._may_peek(view):
                yield Gesture(self._peek, piece)
        if view.phase is Phase.START:
            yield from self._chop_or_skip(view, choices)
        elif PASS in legal:
            note = words.PASS_NOTES[view.phase.name]
            yield Choice(PASS, choices.inset(110, 0), words.PASS, note, keys=(pygame.K_p,))

    def prompt(self, view: LumberJerksView) -> str:
        if self._may_peek(view):
            return words.MAY_LOOK.format(prompt=super().prompt(view))
        if view.phase not in jerks.ASKING:
            return super().prompt(view)
        if not self.beat:
            line = super().prompt(view)
        elif self.beat.caller is not None:
            called = words.CALLED if self.beat.goes_first(self.beat.caller) else words.CALLED_LATER
            line = called.format(name=self.names[self.beat.caller])
        else:
            name, target = self.names[view.chopper], view.aim and self.names[view.aim.target]
            line = words.WAITS[view.phase.name].format(name=name, die=view.die, target=target)
        if jerks.wins(view):
            return words.WINS.format(prompt=line)
        hopeful = view.phase is Phase.ROLL and jerks.could_win(view)
        return words.COULD_WIN.format(prompt=line) if hopeful else line

    def automatic(self, view: LumberJerksView, legal: Sequence[Step]) -> Step | None:
        if view.phase in jerks.ASKING:
            wanted = self.preference("ask") == "always" or self._asks_once()
            return None if (wanted or jerks.matters(view)) and not self.hot_seat else PASS
        # At a shared screen, not being asked would tell that there was no Jerk card to play.
        public = view.phase is Phase.SHOO or not self.hot_seat
        only = legal[0] if len(legal) == 1 and public else None
        return None if only == CHOP or isinstance(only, Play) else only

    def needs_secret(self, view: LumberJerksView, seat: int) -> bool:
        looks = view.phase is Phase.CARD or (view.phase is Phase.START and self._peeking)
        return view.actor == seat and looks

    def opening(self, view: LumberJerksView, past: Iterator[Event | None]) -> Opening | None:
        if not (seats := jerks.may_cut_in(view, past)):
            return None
        wind_up = 0 if self.die.flung else WIND_UP
        seconds = {Phase.ROLL: wind_up, Phase.ROLLED: SUM, Phase.AIMED: FLIGHT}[view.phase]
        waits = self.preference("beat") == "waits" or jerks.could_win(view)
        button = self.layout["choices"].inset(110, 0) if waits else None
        return Opening(seats, PASS, seconds, button, contested=view.phase is Phase.ROLL)

    def perform(self, event: Event, view: LumberJerksView) -> Script:
        if isinstance(event, events.TurnBegan):
            self._peeking = False
        return super().perform(event, view)

    def buttons(self) -> Sequence[Control]:
        if self.hot_seat:
            calling = self.beat.callers if self.beat and self.beat.caller is None else ()
            own_turn = self.view.actor if self._peek in self.allowed else None
            return [self._jerk(seat, seat in calling) for seat in self.people if seat != own_turn]
        if not self.people or self.preference("ask") == "always":
            return ()
        if jerks.OUT_OF_TURN.isdisjoint(self.view.hands[self.home]):
            return ()
        look = Look.CHOSEN if self._asks_once() else Look.DARK
        box = self.layout["ask"]
        return [TickBox(box, self._toggle_asking, label=words.ASK_ME, look=look, size=17)]

    def reserved(self, piece: Piece) -> Sequence[Box]:
        return [self.die.box, self.layout["readout"]] if piece.fanned else ()

    def handle(self, event: Input) -> bool:
        match event:
            case Pressed(at) if CHOP in self.allowed and self.die.box.holds(at):
                self.die.hold(at)
            case Moved(at) if self.die.held:
                self.die.hold(at)
            case Released() if self.die.held:
                self.die.let_go()
                self.wish = CHOP
            case Key(pygame.K_ESCAPE) | RightClicked() | Interrupted() if self.die.held:
                self.die.put_back(self.view.die or 1)
                return not isinstance(event, Interrupted)
            case _:
                return self.die.held
        return True

    def paint_over(self, canvas: Canvas, view: LumberJerksView, pointed: Piece | None) -> None:
        if self.beat and not self.beat.waits and self.beat.caller is None:
            for seat in self.beat.callers:
                _paint_fuse(canvas, self.spot("call", seat), self.beat.left)

    def update(self, seconds: float, real_seconds: float) -> None:
        super().update(seconds, real_seconds)
        if CHOP in self.allowed and self.die.stance.lift and not (self.die.moving or self.wish):
            self.die.put_back(self.view.die or 1)
        if PASS in self.allowed and self.view.phase in jerks.ASKING:
            self._ask_once = False

    def _plays(self, view: LumberJerksView, piece: Piece) -> Iterator[Gesture]:
        card, seat = piece.about, view.actor
        felt_by = {RUBBER_AXE: view.chopper, BACK_AT_YA: view.chopper, CHAINSAW: seat}
        # Its own tree comes last, so that a click on a dimmed card gives a more telling reason.
        seats = sorted(range(view.players), key=lambda target: target == seat)
        for target in seats if card in TARGETED else (None,):
            step = Play(card, target)
            tree = felt_by.get(card, target)
            box = self.layout["tray"] if tree is None else self.spot("camp", tree)
            yield Gesture(step, piece, box, words.WASTED[card] if view.is_wasted(step) else "")

    def _chop_or_skip(self, view: LumberJerksView, box: Box) -> Iterator[Choice]:
        seat, space = view.actor, (pygame.K_SPACE,)
        if view.wildlife[seat]:
            left, right = box.columns(2, 10)
            note = words.CHOP_HINDERED.format(penalty=view.swing.penalty)
            yield Choice(CHOP, left, words.CHOP, note, keys=space, primary=True)
            yield Choice(SKIP, right, words.SKIP, words.SKIP_NOTE, keys=(pygame.K_s,))
        else:
            axe = self.art("axe")
            yield Choice(CHOP, box.inset(95, 0), words.CHOP, words.CHOP_NOTE, axe, space, True)
        if self._may_peek(view):
            note, keys = words.JERK_KEY.format(key=seat + 1), (pygame.K_1 + seat,)
            yield Choice(self._peek, self.spot("call", seat), words.JERK, note, keys=keys)

    def _jerk(self, seat: int, live: bool) -> Button:
        return _CallButton(
            self.spot("call", seat),
            partial(self._call, seat),
            label=words.JERK,
            note=words.JERK_KEY.format(key=seat + 1),
            keys=(pygame.K_1 + seat,),
            enabled=live,
            look=Look.PRIMARY if live else Look.DARK,
        )

    def _call(self, seat: int) -> None:
        if self.beat:
            self.beat.call(seat)

    def _may_peek(self, view: LumberJerksView) -> bool:
        return self.hot_seat and view.phase is Phase.START and not self._peeking

    def _peek(self) -> None:
        self._peeking = True

    def _asks_once(self) -> bool:
        return self._ask_once or _ASK_KEY in self.keys_down

    def _toggle_asking(self) -> None:
        self._ask_once = not self._ask_once


def _paint_fuse(canvas: Canvas, button: Box, left: float) -> None:
    """Beads under a button, which go out as the time to press it runs down."""
    beads = Box(button.x + 4, button.bottom + 3, button.w - 8, 6).columns(8, 2)
    for bead in beads[: round(left * len(beads))]:
        canvas.panel(bead, theme.GOLD, 3)


TABLE = LumberJerksTable
