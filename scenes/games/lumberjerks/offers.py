"""What people may do at the LumberJerks table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.play.feed import Feed
from game.play.responses import LONG_WAIT, WAIT_PREFERENCE
from game.rules import ONLOOKER, Step
from game.rules.lumberjerks.cards import (
    BACK_AT_YA,
    CHAINSAW,
    JERKS,
    RUBBER_AXE,
    SUPER_AXE,
    TARGETED,
)
from game.rules.lumberjerks.odds import FACES
from game.rules.lumberjerks.steps import CHOP, SKIP, Play, Shoo
from game.rules.lumberjerks.view import LumberJerksView, Phase
from game.rules.steps import PASS
from game.text import Words, sentences
from scenes.games.lumberjerks import words
from scenes.games.lumberjerks.buttons import BEADS, CallButton, HandButton
from scenes.games.lumberjerks.camp import Camp
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Piece
from scenes.kit.render.canvas import Canvas
from scenes.kit.ui import signs
from scenes.kit.ui.actions import NUMBERS, Action
from scenes.kit.ui.inputs import Input, Interrupted, Moved, Pressed, Released, RightClicked
from scenes.kit.ui.widgets import Control, Look, TickBox
from scenes.table import words as table_words
from scenes.table.context import TableContext
from scenes.table.offers import Act, Call, Choice, Gesture, Offer, Peek, Prefer
from scenes.table.stage import Stage
from scenes.table.table import Offers, Reaction


class LumberJerksOffers(Offers[LumberJerksView]):
    """The die is thrown, a card is dragged to a tree, and anybody may call "Jerk!"."""

    has_hand_buttons = True

    def __init__(
        self, context: TableContext[LumberJerksView], stage: Stage[LumberJerksView], camp: Camp
    ) -> None:
        super().__init__(context, stage)
        self._camp = camp

    def make(self, view: LumberJerksView, legal: Sequence[Step]) -> Iterator[Offer]:
        seat, choices = view.actor, self.context.map["choices"].rows(2, 6)
        if view.phase is Phase.SHOO:
            for hippy in self.stage.lying(("hippy", seat)):
                for host in range(view.players):
                    yield Gesture(Shoo(host), hippy, self.context.spot("camp", host))
            return
        for piece in self.stage.lying(("hand", seat)):
            if piece.about:
                yield from self._plays(view, piece)
        if view.phase is Phase.START:
            yield from self._chop_or_skip(view, *choices)
        elif PASS in legal:
            note = words.PASS_NOTES[view.phase.name]
            yield Choice(PASS, choices[0], words.PASS, note, shortcuts=(Action.PASS,))

    def prompt(self, view: LumberJerksView, feed: Feed) -> Words:
        window, names = feed.window, self.context.names
        if not window:
            line = super().prompt(view, feed)
            if self._is_first_shared_turn(view):
                line = sentences([line, words.HOW_TO_CALL])
        elif window.caller is not None:
            called = words.CALLED if window.caller_goes_first else words.CALLED_LATER
            if feed.question and tuple(feed.question.legal) == (PASS,):
                called = words.NOTHING_FITS
            line = called.format(name=names[window.caller])
        else:
            name, target = names[view.chopper], view.aim and names[view.aim.target]
            line = words.WAITS[view.phase.name].format(name=name, die=view.die, target=target)
        if view.phase is Phase.ROLLED and view.fells(view.die or 0):
            return sentences([words.WINS, line])
        hopeful = view.phase is Phase.ROLL and view.fells(FACES[-1])
        return sentences([words.COULD_WIN, line]) if hopeful else line

    def controls(self, feed: Feed, act: Callable[[Act], None]) -> Sequence[Control]:
        context, view = self.context, self.stage.view
        if view.winners:
            return ()
        if not context.shared:
            return list(self._ask_me(feed, act))
        if view.phase is Phase.DEAL:
            return ()
        waits = context.preference(WAIT_PREFERENCE) == LONG_WAIT
        change = partial(act, Prefer(WAIT_PREFERENCE, "short" if waits else LONG_WAIT))
        look = Look.CHOSEN if waits else Look.PLAIN
        wait = TickBox(context.map["ask"], change, label=words.WAIT_FOR_US, look=look, size=17)
        return [wait]

    def seat_controls(self, feed: Feed, act: Callable[[Act], None]) -> Sequence[Control]:
        context, view = self.context, self.stage.view
        if not context.shared or view.winners or view.phase is Phase.DEAL:
            return ()
        return [each for seat in context.people for each in self._camp_buttons(feed, seat, act)]

    def handle(self, event: Input, allowed: Sequence[Act]) -> Reaction:
        die = self._camp.die
        match event:
            case Pressed(at) if CHOP in allowed and die.box.holds(at):
                die.hold(at)
            case Moved(at) if die.held:
                die.hold(at)
            case Released() if die.held:
                die.let_go()
                return Reaction(used=True, act=CHOP)
            case Action.BACK | RightClicked() | Interrupted() if die.held:
                die.put_back(self.stage.view.die or 1)
                return Reaction(used=not isinstance(event, Interrupted))
            case _:
                return Reaction(used=die.held)
        return Reaction(used=True)

    def paint(self, canvas: Canvas, allowed: Sequence[Act]) -> None:
        if CHOP in allowed and not self._camp.die.moving:
            canvas.halo(self._camp.die.box.inset(-10), "#fff3b0", 60, 22)

    def _is_first_shared_turn(self, view: LumberJerksView) -> bool:
        """Whether the "Jerk!" buttons are still new, since nothing has happened yet."""
        untouched = not (view.discards or any(view.scores) or any(view.wildlife))
        at_screen = self.context.shared and view.actor in self.context.people
        return at_screen and untouched and view.phase is Phase.START

    def _plays(self, view: LumberJerksView, piece: Piece) -> Iterator[Gesture]:
        card, seat = piece.about, view.actor
        felt_by = {RUBBER_AXE: view.chopper, BACK_AT_YA: view.chopper, CHAINSAW: seat}
        # Its own tree comes last, so that a click on a dimmed card gives a more telling reason.
        seats = sorted(range(view.players), key=lambda target: target == seat)
        for target in seats if card in TARGETED else (None,):
            step = Play(card, target)
            tree = felt_by.get(card, target)
            box = self.context.map["tray"] if tree is None else self.context.spot("camp", tree)
            yield Gesture(step, piece, box, words.WASTED[card] if view.is_wasted(step) else "")

    def _chop_or_skip(self, view: LumberJerksView, upper: Box, lower: Box) -> Iterator[Choice]:
        seat, space = view.actor, (Action.GO_ON,)
        if view.wildlife[seat]:
            note = words.CHOP_HINDERED.format(penalty=view.swing.penalty)
            yield Choice(CHOP, upper, words.CHOP, note, shortcuts=space, primary=True)
            yield Choice(SKIP, lower, words.SKIP, words.SKIP_NOTE, shortcuts=(Action.SKIP,))
        else:
            yield Choice(CHOP, upper, words.CHOP, words.CHOP_NOTE, shortcuts=space, primary=True)

    def _ask_me(self, feed: Feed, act: Callable[[Act], None]) -> Iterator[Control]:
        """For the one person at the screen, while they hold a card that the game can stop for."""
        context, seat = self.context, self.context.home
        armed = any(card in JERKS - {SUPER_AXE} for card in self.stage.view.hands[seat])
        if armed and context.people and context.preference("ask") != "always":
            look = Look.CHOSEN if seat in feed.calls else Look.PLAIN
            box, call = context.map["ask"], partial(act, Call(seat))
            yield TickBox(
                box, call, label=words.ASK_ME, look=look, size=17, shortcuts=(Action.ASK_ME,)
            )

    def _camp_buttons(self, feed: Feed, seat: int, act: Callable[[Act], None]) -> Iterator[Control]:
        """A call is taken at any time that everybody looks, and waits for the next chance."""
        window, free = feed.window, self.stage.view.viewer == ONLOOKER
        asked = feed.question is not None and feed.question.seat == seat
        if free:
            peek = partial(act, Peek(seat))
            yield HandButton(
                self.context.spot("cards", seat),
                peek,
                label=table_words.MY_CARDS,
                group=self.context.names[seat],
                shortcuts=(NUMBERS[seat],) if asked else (),
            )
        live = window if window and window.caller is None and seat in window.seats else None
        key_note: Words = words.JERK_KEY.format(key=signs.sign_of(NUMBERS[seat]))
        if signs.last_device().is_pad:
            key_note = signs.sign_of(Action.ASK_ME)
        yield CallButton(
            self.context.spot("call", seat),
            partial(act, Call(seat)),
            label=words.JERK,
            group=self.context.names[seat],
            note=words.CALLED_NOTE if seat in feed.calls else key_note,
            shortcuts=(NUMBERS[seat],),
            enabled=free and not asked,
            look=Look.CHOSEN if seat in feed.calls else Look.PRIMARY if live else Look.PLAIN,
            beads=round(BEADS * (live.time_left or 0)) if live else 0,
        )
