"""When the loop paints, and what it shows while a new screen is being drawn."""

import sys
from threading import Event, Timer
from unittest.mock import Mock

import pygame
import pytest

from scenes.kit.motion import ambience
from scenes.kit.render.pictures import Panel
from scenes.kit.ui.scene import Scene
from scenes.shell.window import show


class Waiter(Scene):
    """Waits for a job that ends just after its thirtieth frame has been painted."""

    def __init__(self):
        super().__init__()
        self.frames = 0

    @property
    def busy(self):
        return self.frames < 30

    def paint(self, screen):
        self.frames += 1
        if self.frames == 31:
            pygame.time.set_timer(pygame.QUIT, 300, loops=1)


def test_the_loop_shows_a_job_that_ended_in_mid_frame_and_then_paints_no_more(driver):
    driver.picture()
    driver.app.scenes.stack.append(waiter := Waiter())
    pygame.event.clear()
    pygame.time.set_timer(pygame.QUIT, 30_000, loops=1)
    driver.loop.run()
    assert waiter.frames == 32  # One after the job, and one on quitting.


def test_the_scenery_keeps_real_time_while_the_loop_sleeps_between_its_frames(driver, monkeypatch):
    slept = []

    def sleep(within=None):
        if within:
            slept.append(within)
        else:
            pygame.event.post(pygame.Event(pygame.QUIT))
        return within

    monkeypatch.setattr(driver.loop.pacer, "next_input", sleep)
    driver.picture()
    driver.app.ambience = ambience.Ambience()
    driver.loop.run()
    assert sum(slept) == pytest.approx(ambience.REST_AFTER, abs=0.5)


def test_a_sleep_ends_with_an_event_from_another_thread_and_leaves_it_waiting(driver):
    pygame.event.clear()
    Timer(0.05, pygame.event.post, [pygame.Event(pygame.USEREVENT)]).start()
    driver.loop.pacer.next_input()
    assert pygame.event.get(pygame.USEREVENT)


def test_the_old_picture_dims_until_a_slow_screen_is_ready(driver):
    ready = Event()

    class Slow(Panel):
        def render(self, scale, picture_cache):
            ready.wait(10)
            return super().render(scale, picture_cache)

    class Plain(Scene):
        def paint(self, screen):
            screen.draw(Slow(2000, 2000, "#0000ff", 0), (640, 360))

    before = pygame.transform.average_color(driver.picture())
    driver.app.scenes.push(Plain())
    greens = []
    for _ in range(12):
        driver.step(seconds=1 / 60)
        driver.loop.paint()
        greens.append(pygame.transform.average_color(driver.app.screen.target)[1])
    ready.set()
    assert 0.7 * before[1] < greens[-1] < before[1]
    assert 3 <= len(set(greens)) <= 5, "a step in every frame would slow the new screen down"
    driver.wait()
    assert driver.picture().get_at((640, 360)) == pygame.Color("blue")


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere the whole window is sent.")
def test_the_whole_window_is_sent_only_if_sdl_refuses_a_part(driver):
    known, unknown = Mock(id=driver.loop.window.id), Mock(id=0)
    for window in (known, unknown):
        show(window, [pygame.Rect(0, 0, 9, 9), pygame.Rect(50, 50, 9, 9)])
    assert (known.flip.called, unknown.flip.called) == (False, True)
