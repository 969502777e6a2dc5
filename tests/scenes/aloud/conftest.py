import pygame
import pytest

from build.driver import Driver


class Ear(Driver):
    """The app as somebody has it who only listens."""

    def hear(self, *keys):
        """What is said after these keys, until the app waits again."""
        for key in keys:
            self.key(key)
            self.wait()
        return self.voice.take()

    def rest_on(self, point):
        self.move(point)
        self.step(10)
        return self.voice.take()


@pytest.fixture
def ear():
    ear = Ear((640, 360))
    ear.hear(pygame.K_F2)
    yield ear
    ear.close()
