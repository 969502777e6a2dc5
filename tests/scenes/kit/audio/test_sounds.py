"""Playing sounds."""

import pygame

from scenes.kit.audio.sounds import Sounds


def test_with_no_sound_device_there_is_silence(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    sounds = Sounds()
    sounds.prepare()
    sounds.play("deal")
    assert pygame.mixer.get_init() is None
