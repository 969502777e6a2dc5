"""The monkey's gamepads."""

from build.virtual_pad import VirtualPad
from scenes.kit.ui.inputs import PadButton

_MOST_PADS = 3
_USUAL = [PadButton[name] for name in ("UP", "DOWN", "LEFT", "RIGHT", "A", "A")]


class Sofa:
    """Plugs virtual pads in, presses and tilts them at random, and pulls them out."""

    def __init__(self, monkey):
        self._monkey, self._rng = monkey, monkey.rng
        self._pads = []

    def antic(self):
        rng, pad = self._rng, self._any_pad()
        match rng.randrange(60):
            case 0:
                self._pads.remove(pad)
                pad.unplug()
                self._monkey.count_event("pads pulled out")
            case 1 if len(self._pads) < _MOST_PADS:
                self._plug_in()
            case n if n < 6:
                pad.tilt(rng.uniform(-1, 1), rng.uniform(-1, 1))
                self._monkey.step(rng.randrange(12))
                pad.tilt(0, 0)
                self._monkey.count_event("stick tilts")
            case n if n < 9:
                pad.hold(button := rng.choice(_USUAL))
                self._monkey.let_time_pass()
                pad.hold(button, down=False)
                self._monkey.count_event("pad presses")
            case _:
                self.mash(rng.randint(1, 4))

    def mash(self, presses):
        for _ in range(presses):
            self.press(self._rng.choice(self._rng.choice([_USUAL, list(PadButton)])))

    def press(self, button):
        self._any_pad().press(button)
        self._monkey.count_event("pad presses")

    def close(self):
        while self._pads:
            self._pads.pop().unplug()

    def _any_pad(self):
        if not self._pads:
            self._plug_in()
        return self._rng.choice(self._pads)

    def _plug_in(self):
        self._pads.append(VirtualPad(self._monkey))
        self._monkey.count_event("pads plugged in")
