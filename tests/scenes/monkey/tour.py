"""Sends the monkey on trips, and has it look round where it arrives."""

from collections import Counter

from scenes.kit.ui.widgets import Button, TextField
from scenes.table.display import TableDisplay
from tests.scenes.monkey.crowd import NAMES
from tests.scenes.monkey.trips import Trips

_LOOKS = 12
"""How many controls are tried after each trip."""


class Tour:
    """Makes every trip once, in a shuffled order, before any comes again."""

    def __init__(self, monkey):
        self._monkey, self._rng, self._app = monkey, monkey.rng, monkey.app
        self._trips, self._due = Trips(monkey, self.explore), []
        self._tries = Counter()

    def go(self):
        if not self._due:
            self._due = self._trips.all()
            self._rng.shuffle(self._due)
        self._app.routes.to_home()
        self._due.pop()()
        for _ in range(_LOOKS):
            self.explore()

    def explore(self):
        """Uses the control that has been tried least, and keeps the ways out for later."""
        monkey = self._monkey
        monkey.step(6)
        monkey.paint_if_new()
        scene = monkey.top
        controls = [each for each in scene.controls() if each.enabled]
        if isinstance(scene, TableDisplay):
            controls = [each for each in controls if isinstance(each, Button)]
        if not controls:
            return
        self._rng.shuffle(controls)
        control = min(controls, key=lambda each: self._tries[type(scene), each.id])
        monkey.click(control.box.center)
        if isinstance(control, TextField):
            monkey.type(self._rng.choice(NAMES))
        self._tries[type(scene), control.id] += 1 if scene in self._app.scenes.stack else 2
