"""Decides what is said when."""

from collections.abc import Hashable, Sequence

from game.text import Message, Words
from scenes.aloud import words
from scenes.aloud.controls import typed
from scenes.aloud.listener import Listener
from scenes.aloud.screen_listener import ScreenListener
from scenes.aloud.sheets import table_under
from scenes.aloud.speaker import Speaker
from scenes.aloud.table_listener import TableListener
from scenes.aloud.voices.voice import SpeechError, Voice
from scenes.kit.geometry import Point
from scenes.kit.motion import timing
from scenes.kit.ui import inputs, signs
from scenes.kit.ui.actions import ARROWS, Action
from scenes.kit.ui.scene import Scene
from scenes.kit.ui.widgets import TextField
from scenes.shell.app import App
from scenes.table.display import TableDisplay

_MOVING = (Action.NEXT, Action.PREVIOUS, Action.FIRST, Action.LAST, *ARROWS)
_KEYS = {
    "confirm": Action.CONFIRM,
    "switch": Action.READ_ALOUD,
    "hand": Action.SAY_HAND,
    "table": Action.SAY_TABLE,
    "scores": Action.SAY_SCORES,
    "again": Action.SAY_AGAIN,
    "hint": Action.HINT,
    "first": Action.FIRST,
    "last": Action.LAST,
}


class AloudReader:
    """Speaks for the scene on top: its news, then its focus or what the pointer rests on.

    A key or a click cuts speech short. Nothing else does, so no news is lost.
    """

    def __init__(self, app: App, voice: Voice) -> None:
        self._app = app
        self._speaker = Speaker(voice)
        self._on = self._told_table_keys = False
        self._scene: Scene | None = None
        self._listener: Listener = ScreenListener(app, Scene())
        self._table: tuple[TableDisplay, TableListener] | None = None
        self._screens: dict[Scene, ScreenListener] = {}
        """For the scenes on the stack that have been heard."""
        self._signs: Sequence[Words] = ()
        self._latest_signs: Sequence[Words] = ()
        self._by_keys = True
        self._stirred = False
        self._action: Action | None = None
        """What the scene has been asked for in this frame."""
        self._asked: Action | None = None
        """The key of reading aloud that was pressed last, if no other has been since."""
        self._focus: tuple[Hashable, Words] = None, ""
        self._typed = ""
        self._pointer: Point | None = None
        """Where it has moved to, until that has been said."""
        self._rested = 0.0
        self._pointed: Words = ""
        self._saying_pointed = False

    @property
    def speaking(self) -> bool:
        """Or about to, since there has been input in this frame."""
        return self._on and (self._speaker.busy or self._stirred)

    @property
    def busy(self) -> bool:
        return self._speaker.busy or self._pointer is not None

    def notice(self, event: inputs.Input | inputs.Typing | inputs.PadButton) -> None:
        if not self._on:
            return
        match event:
            case inputs.Moved(at):
                self._pointer, self._rested = at, 0
            case inputs.Pressed() | inputs.RightClicked() | inputs.Scrolled():
                self._interrupt(by_keys=False)
                self._asked = None
            case Action():
                self._interrupt(by_keys=True)
                self._asked, self._action = None, event
            case inputs.Key() | inputs.Chord() | inputs.PadButton():
                self._interrupt(by_keys=True)
            case inputs.Released() | inputs.Typed():
                self._stirred = True

    def answer(self, action: Action) -> None:
        if not self._on:
            return
        twice = action is self._asked
        self._interrupt(by_keys=True)
        self._asked = None if twice else action
        table = self._table[1] if self._table else None
        match action:
            case Action.SAY_HAND if table:
                self._say(table.hand(with_rules=twice) or [words.NO_CARDS])
            case Action.SAY_SCORES if table:
                self._say(table.scores())
            case Action.SAY_TABLE:
                self._say(self._listener.overview())
            case Action.SAY_AGAIN:
                self._say([*self._latest_signs, *self._listener.again(), self._focus[1]])
            case _:
                self._say([words.NO_GAME])

    def update(self, seconds: float) -> None:
        try:
            self._speaker.update(seconds)
            if self._on != self._app.settings.read_aloud:
                self._switch()
            if self._on:
                self._follow(seconds)
        except SpeechError:
            self._app.stop_reading(words.NO_SPEECH)

    def close(self) -> None:
        self._speaker.close()

    def _switch(self) -> None:
        self._on, self._told_table_keys = not self._on, False
        self._scene = self._table = self._pointer = None
        self._screens = {}
        self._interrupt(self._by_keys)
        self._say([_with_keys(words.ON) if self._on else words.OFF])

    def _interrupt(self, by_keys: bool) -> None:
        self._speaker.hush()
        self._by_keys, self._stirred, self._pointer = by_keys, True, None

    def _say(self, lines: Sequence[Words]) -> None:
        if any(lines):
            self._saying_pointed = False
            self._speaker.say(lines)

    def _follow(self, seconds: float) -> None:
        scene, stirred, self._stirred = self._app.scenes.top, self._stirred, False
        action, self._action = self._action, None
        if arrived := scene is not self._scene:
            self._arrive(scene)
        news = self._listener.news(stirred or arrived)
        self._say([*news, *self._new_signs()])
        if self._listener.is_secret:
            # The same whatever the key did: even where the focus stops would tell of the cards.
            self._say([words.SECRET_CARD] if action in _MOVING else [])
            self._focus, self._pointer = (None, ""), None
        elif stirred or news or not self._focus[1]:
            self._follow_focus(scene, again=not news and action in _answered_in(scene))
        self._follow_pointer(seconds)

    def _arrive(self, scene: Scene) -> None:
        self._scene, self._focus, self._pointed = scene, (None, ""), ""
        self._latest_signs = self._signs
        below = table_under(self._app)
        is_new = not (self._table and self._table[0] is below)
        if is_new:
            self._table = (below, TableListener(below)) if below else None
        stack = self._app.scenes.stack
        self._screens = {each: heard for each, heard in self._screens.items() if each in stack}
        if not (self._table and scene is below):
            screen = self._screens.get(scene) or ScreenListener(self._app, scene)
            self._listener = self._screens[scene] = screen
            screen.forget_title()
            return
        self._listener = listener = self._table[1]
        listener.forget_prompt()
        if is_new:
            self._say(listener.introduction())
        if not self._told_table_keys:
            self._told_table_keys = True
            self._say([_with_keys(words.TABLE_KEYS)])
            self._say([] if signs.last_device().is_pad else [_with_keys(words.ENDS_KEYS)])

    def _new_signs(self) -> list[Words]:
        known, self._signs = self._signs, self._app.notices.on_show
        new = [sign for sign in self._signs if sign not in known]
        self._latest_signs = new or self._latest_signs
        return new

    def _follow_focus(self, scene: Scene, again: bool) -> None:
        controls = scene.controls()
        control = scene.focus.current(controls)
        if not (control and (self._by_keys or isinstance(control, TextField))):
            self._focus = None, ""
            return
        # It has been named, so Enter may choose it at once, and Tab move on.
        scene.focus.show(self._by_keys)
        if not isinstance(scene, TableDisplay):  # Says why the focus has jumped away.
            spent = (each for each in controls if each.id == self._focus[0] and not each.enabled)
            self._say([self._listener.describe(each) for each in spent])
        before, self._focus = self._focus, (control.id, self._listener.describe(control))
        text = control.text if isinstance(control, TextField) else ""
        if before[0] == control.id and text != self._typed:
            self._say([typed(self._typed, text)])
        elif again or before != self._focus:
            self._say([self._focus[1]])
        self._typed = text

    def _follow_pointer(self, seconds: float) -> None:
        self._rested += seconds
        waits = self._speaker.busy and not self._saying_pointed
        if not self._pointer or self._rested < timing.POINTER_REST or waits:
            return
        before, self._pointed = self._pointed, self._listener.at(self._pointer)
        self._pointer = None
        if self._pointed and self._pointed != before:
            self._speaker.hush()
            self._say([self._pointed])
            self._saying_pointed = True


def _answered_in(scene: Scene) -> tuple[Action, ...]:
    """The actions that get the focus again when they do nothing. Hurrying a table gets no word."""
    asks = isinstance(scene, TableDisplay) and scene.presenter.offers
    return *_MOVING, Action.CONFIRM, *((Action.GO_ON, Action.HINT) if asks else ())


def _with_keys(sentence: Message) -> Message:
    mover = signs.arrows_sign() if signs.last_device().is_pad else signs.sign_of(Action.NEXT)
    return sentence.format(next=mover, **{name: signs.sign_of(job) for name, job in _KEYS.items()})
