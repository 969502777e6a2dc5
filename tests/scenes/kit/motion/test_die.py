"""The die: a true cube that ends on the face it is given, by a way with no jump in it."""

from itertools import pairwise
from random import Random

import pygame
import pytest
from pygame import Vector3

from scenes.kit.geometry import STAGE, Box
from scenes.kit.motion.die.look import draw_die
from scenes.kit.motion.die.solid import CORNERS, NORMALS, PIPS, ROUNDING, Rotation
from scenes.kit.motion.die.toy import RollingDie

TRAY = Box(318, 584, 358, 72)
TICK = 1 / 240
FACES = range(1, 7)


def film(die):
    stances = [die.stance]
    while die.moving:
        die.update(TICK, TICK)
        stances.append(die.stance)
    return stances


def ready(seed, knock=lambda: None):
    """Wound up for even seeds, and for odd ones flung from anywhere."""
    die, rng = RollingDie(TRAY, seed % 6 + 1, knock), Random(seed)
    die.rng.seed(seed)
    if seed % 2:
        for _ in range(3):
            die.hold(STAGE.at(rng.random(), rng.random()))
            die.update(0.03, 0.03)
        die.let_go()
    else:
        die.wind_up(0.5)
        film(die)
    return die


def test_a_tumbling_die_stands_on_its_lowest_corner():
    die = ready(1)
    die.roll(4)
    for _, rotation, _ in film(die):
        lowest = min(rotation.of(corner).z for corner in CORNERS)
        assert rotation.clearance == pytest.approx(ROUNDING - lowest)


def test_opposite_faces_add_up_to_seven_and_each_has_its_pips():
    for face in FACES:
        assert NORMALS[face] == -NORMALS[7 - face]
        assert len(set(PIPS[face])) == face


@pytest.mark.parametrize("face", FACES)
def test_every_throw_ends_flat_in_the_tray_with_the_given_face_on_top(face):
    for seed in range(150):
        die = ready(seed)
        die.roll(face)
        die.update(5, 5)
        at, rotation, lift = die.stance
        assert rotation.of(NORMALS[face]).distance_to((0, 0, 1)) < 1e-6
        assert TRAY.inset(-0.01).holds(at)
        assert lift == 0


def test_a_throw_takes_about_a_second_bounces_and_never_snaps():
    for seed in range(24):
        knocks = []
        die = ready(seed, lambda knocks=knocks: knocks.append(1))
        die.roll(seed // 4 + 1)
        stances = film(die)
        turns = [a.rotation.way_to(b.rotation)[1] for a, b in pairwise(stances)]
        assert 0.9 < len(stances) * TICK < 1.3
        assert len(knocks) == 4
        assert sum(turns) > 450
        assert max(turns) < 8
        assert max(turns[-6:]) < 0.1
        assert max(a.at.distance_to(b.at) for a, b in pairwise(stances)) < 10
        assert max(abs(a.lift - b.lift) for a, b in pairwise(stances)) < 0.3


def test_no_two_throws_of_a_number_are_alike():
    die, ends = ready(0), set()
    for _ in range(20):
        die.roll(4)
        die.update(5, 5)
        ends.add((*die.stance.at, *die.stance.rotation))
    assert len(ends) == 20


@pytest.mark.parametrize("way", [-1, 1])
def test_a_flung_die_flies_the_way_of_the_hand(way):
    die = RollingDie(TRAY, 1, lambda: None)
    for step in range(6):
        die.hold((TRAY.center[0] + way * 9 * step, TRAY.y))
        die.update(1 / 60, 1 / 60)
    die.let_go()
    start = die.stance.at.x
    die.roll(3)
    die.update(0.2, 0.2)
    assert (die.stance.at.x - start) * way > 40


def test_with_reduced_motion_it_only_turns_over_to_its_face():
    die = RollingDie(TRAY, 1, lambda: None)
    die.roll(6, reduced_motion=True)
    stances = film(die)
    assert die.face == 6
    assert sum(a.rotation.way_to(b.rotation)[1] for a, b in pairwise(stances)) < 181


@pytest.mark.parametrize("face", FACES)
def test_the_picture_shows_as_many_bright_pips_as_the_face_on_top(face):
    for yaw in (0, 22, 45, 110):
        picture = draw_die(Rotation.showing(face, yaw), 200)
        bright = pygame.mask.from_threshold(picture, "#fffdf2", (24, 24, 24, 255))
        assert len(bright.connected_components(120)) == face


def test_the_picture_holds_the_whole_cube_and_has_a_smooth_edge():
    for angle in range(0, 360, 20):
        picture = draw_die(Rotation.about(Vector3(1, 2, 3), angle), 120)
        assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect())
        touched, solid = (pygame.mask.from_surface(picture, alpha).count() for alpha in (10, 240))
        assert touched - solid > 100
