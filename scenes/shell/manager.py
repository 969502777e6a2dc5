"""The stack of scenes, and the transitions between them."""

from pygame import Surface

from scenes.kit.geometry import clamp
from scenes.kit.motion import timing
from scenes.kit.render.screen import WindowScreen
from scenes.kit.ui.actions import Action
from scenes.kit.ui.inputs import Input, Interrupted, Pressed, RightClicked
from scenes.kit.ui.scene import Scene
from scenes.shell import memory

_RISE = 22
_FIRST_DIM, _DIM_EVERY = 0.1, 0.05
"""Seconds. A shorter wait needs no sign, and each step touches every pixel, which prolongs it."""
_LONGEST_WAIT = 1.0
"""The old picture stays until a new screen has been drawn, but no longer than this."""


class SceneManager:
    """Holds the stack of scenes, and fades from the old picture to the scene on top."""

    def __init__(self, screen: WindowScreen) -> None:
        self.stack: list[Scene] = []
        self.reduced_motion = False
        self._screen = screen
        self._snapshot: Surface | None = None
        self._progress = self._waited = self._dim_due = 0.0
        self._rising = False
        self._last_press: Action | Pressed | RightClicked | None = None

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def busy(self) -> bool:
        return self._snapshot is not None or any(scene.busy for scene in self._running)

    @property
    def needs_frame(self) -> bool:
        return self._snapshot is not None or any(scene.needs_frame for scene in self._running)

    @property
    def music(self) -> str:
        return next((place for scene in reversed(self.stack) if (place := scene.music)), "home")

    def push(self, scene: Scene) -> None:
        self._change(len(self.stack), scene)

    def pop(self) -> None:
        self._change(len(self.stack) - 1)

    def replace(self, scene: Scene) -> None:
        self._change(len(self.stack) - 1, scene)

    def unwind(self, then: Scene | None = None) -> None:
        """Goes back to the bottom scene, and perhaps on to another."""
        self._change(1, then)

    def dissolve(self) -> None:
        """Fades from the picture now on screen to whatever is painted next."""
        self._snapshot, self._rising = self._screen.snapshot(), False
        self._progress, self._waited, self._dim_due = 0, 0, _FIRST_DIM

    def dim_old_picture(self) -> bool:
        """Darkens the old picture by a step, while the new one is drawn. False if none is due."""
        due = self._screen.hidden and self._waited > self._dim_due
        if due:
            self._dim_due = self._waited + _DIM_EVERY
            self._screen.dim()
        return due

    def close(self) -> None:
        while self.stack:
            self.stack.pop().closed()

    def handle(self, event: Input) -> None:
        if self.top.debounce.blocks(event, self._last_press):
            return
        if isinstance(event, Action | Pressed | RightClicked):
            self._last_press = event
        self.top.handle(event)

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited > _LONGEST_WAIT:
            self._screen.reveal()
        if self._snapshot and not self._screen.hidden:
            self._progress += seconds / timing.TRANSITION
        if self._snapshot and (self._progress >= 1 or self._snapshot.size != self._screen.size):
            self._snapshot = None
            self._screen.reveal()
        if not (self._screen.hidden and self._screen.unfinished):
            for scene in self._running:
                scene.update(seconds)

    def paint(self) -> None:
        screen = self._screen
        lowest = max(index for index, scene in enumerate(self.stack) if not scene.overlay)
        left = 1 - timing.ease_out(clamp(self._progress)) if self._snapshot else 0
        for scene in self.stack[lowest:]:
            if scene is self.top:
                if scene.overlay and scene.veils:
                    screen.veil()
                screen.shift(_RISE * left if self._rising and not self.reduced_motion else 0)
            if scene is self.top or not scene.overlay:
                scene.paint(screen)
        screen.shift(0)
        if self._snapshot:
            screen.cover(self._snapshot, left)
        if not screen.unfinished:
            screen.reveal()

    @property
    def _running(self) -> list[Scene]:
        """The top scene, and those below it down to the first that is paused."""
        return self.stack[max(index for index, scene in enumerate(self.stack) if scene.pauses) :]

    def _repaint(self) -> None:
        """At once, so that the picture that is about to dissolve is a fresh one."""
        self._snapshot = None
        self._screen.reveal()
        self._screen.begin()
        self.paint()
        self._screen.end()

    def _change(self, keep: int, scene: Scene | None = None) -> None:
        by_pointer = isinstance(self._last_press, Pressed | RightClicked)
        by_keyboard = bool(self.stack) and self.top.focus.visible and not by_pointer
        if self.stack:
            self.top.handle(Interrupted())
            self.top.focus.cover(True)
            if self.top.conceal():
                self._repaint()
        while len(self.stack) > keep:
            self.stack.pop().closed()
        if scene:
            self.stack.append(scene)
        memory.trim_heap()
        self.dissolve()
        self._rising = scene is not None and scene.rises
        self._screen.hide()
        self.top.focus.cover(False)
        self.top.focus.show(by_keyboard)
        if not by_keyboard:  # Or Enter would press, unseen, the button that led away from here.
            self.top.focus.reset()
        self.top.debounce.start()
        self.top.shown()
