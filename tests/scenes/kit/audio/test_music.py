"""The music: its fades, its volumes, and the scenes that choose it."""

import json
import subprocess
import sys
import threading
from queue import Queue

import pygame
import pytest

from build.driver import Driver
from game.play.match import Match
from game.play.seating import Seat
from scenes.kit import theme
from scenes.kit.audio import music as music_module
from scenes.kit.audio.music import FADE
from scenes.kit.audio.sounds import Sounds

stream = pygame.mixer.music


@pytest.fixture
def sounds():
    """Its music has no thread, and is stepped by the test."""
    sounds = Sounds()
    sounds.set_volumes(effects=0.4, music=1)
    sounds.music.play("home")
    settle(sounds.music)
    yield sounds
    stream.unload()


def settle(music):
    """What is playing and how loud, after each step until the music needs no more."""
    steps = []
    while music.step(FADE / 4):
        steps.append((music.playing, stream.get_volume()))
        assert len(steps) < 20
    return [*steps, (music.playing, stream.get_volume())]


def test_one_place_fades_out_before_the_next_fades_in(sounds):
    sounds.music.play("awimbawe")
    leaving = [("home", 0.75), ("home", 0.5), ("home", 0.25), ("", 0)]
    assert settle(sounds.music) == leaving + [("awimbawe", n / 4) for n in range(1, 5)]
    assert stream.get_busy()


def test_no_volume_stops_the_stream_until_there_is_some(sounds):
    sounds.set_volumes(effects=1, music=0)
    settle(sounds.music)
    assert not stream.get_busy()
    sounds.set_volumes(effects=1, music=0.5)
    assert (settle(sounds.music)[-1], stream.get_busy()) == (("home", 0.25), True)


def test_loud_music_gives_way_to_a_quiet_call_to_look(sounds, monkeypatch):
    monkeypatch.setattr(music_module, "monotonic", lambda: 0)
    sounds.play("deal")
    assert settle(sounds.music) == [("home", 1)]
    sounds.play("look")
    assert sounds.music.step(0) and 0 < stream.get_volume() < 0.4**2 / 3
    monkeypatch.setattr(music_module, "monotonic", lambda: 5)
    assert settle(sounds.music) == [("home", 1)]


def test_a_missing_recording_is_silence(sounds):
    sounds.music.play("nowhere")
    settle(sounds.music)
    assert not stream.get_busy()


def test_the_music_follows_the_scene_and_no_frame_loads_it(monkeypatch):
    loads, load = Queue(), stream.load

    def noting(path):
        loads.put((path.stem, threading.current_thread().name))
        load(path)

    monkeypatch.setattr(stream, "load", noting)
    monkeypatch.setattr(music_module, "FADE", 0.01)
    driver = Driver()
    routes = driver.app.routes
    record = Match.new("jalape-no", [Seat("Ada"), Seat("Bo"), Seat("Cy")], seed=1).record
    driver.picture()
    assert loads.get(timeout=20) == ("home", "music")
    for go, place in (
        (lambda: routes.to_lesson("awimbawe"), "awimbawe"),
        (routes.to_settings, None),
        (lambda: routes.to_seats("awimbawe"), "home"),
        (lambda: routes.to_review(record), "jalape_no"),
    ):
        go()
        driver.step()
        if place:
            assert loads.get(timeout=20) == (place, "music")
        else:
            assert driver.app.scenes.music == "awimbawe"
    driver.close()
    assert loads.empty() and not stream.get_busy()


@pytest.fixture
def volumes(monkeypatch):
    """Each pair of effects' and music's volumes that the app has set."""
    pairs = []
    monkeypatch.setattr(Sounds, "set_volumes", lambda _, *pair: pairs.append(pytest.approx(pair)))
    return pairs


def test_whoever_had_turned_the_sound_off_gets_no_music_until_they_ask(home, volumes):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "volume": 0}))
    driver = Driver()
    assert volumes[-1] == (0, 0)
    for label, index in (("Settings", 0), ("Sound", 0), ("Loud", 1)):
        driver.choose(label, index)
    driver.close()
    driver = Driver()
    assert volumes[-1] == (1, 0)
    for label in ("Settings", "Sound", "Quiet"):
        driver.choose(label)
    driver.close()
    assert volumes[-1] == (1, 0.4)


def test_q_mutes_with_a_sign_but_not_in_a_text_box(volumes, driver):
    def sign_shows():
        picture = driver.picture()
        corner = picture.subsurface(0, picture.height - 30, 30, 30)
        return pygame.mask.from_threshold(corner, theme.RED, (4, 4, 4)).count() > 20

    driver.key(pygame.K_q)
    assert volumes[-1] == (0, 0) and sign_shows()
    driver.key(pygame.K_q)
    assert volumes[-1] == (0.7, 0.7) and not sign_shows()
    driver.app.routes.to_seats("awimbawe")
    driver.wait()
    driver.choose("Play a deal again")
    assert driver.top.text_field
    driver.key(pygame.K_q)
    assert not driver.app.settings.muted


RACE = """
import pygame
from scenes.kit.audio.music import Music
pygame.mixer.init(buffer=64)
effect, music = pygame.mixer.Sound(buffer=bytes(400)), Music()
music.play("home")
for turn in range(60_000):
    effect.play()
    music.set_gain(0.5 if turn % 2000 < 1000 else 0)
    music.step(0.001)
"""


def test_an_effect_that_ends_while_the_music_changes_freezes_nothing():
    assert subprocess.run([sys.executable, "-c", RACE], timeout=60).returncode == 0
