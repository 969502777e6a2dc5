"""The quiet sounds of each place. None is like an effect, which would tell of a move."""

from collections.abc import Callable
from math import pi, sin, tau
from random import Random
from typing import NamedTuple

import numpy as np

from build.generate.music.signals import Samples, add_round, at_level
from build.generate.synth import (
    RATE,
    Curve,
    Signal,
    bandpass,
    grains,
    loudness,
    mix,
    path,
    pulses,
    ring,
    shape,
    tone,
)

_VARIANTS = 5


class Air(NamedTuple):
    """A band of noise that swells and sinks: wind, leaves, water or a room."""

    pitch: float
    octaves: float
    gusts: float
    """From 0, which is steady, to 1."""
    level: float


class Call(NamedTuple):
    """A sound that comes now and then."""

    recipe: Callable[[Random], Signal]
    every: float
    """Seconds, on average."""
    level: float


def _swelling(signal: Signal) -> Signal:
    seconds = len(signal) / RATE
    return shape(signal, lambda time: sin(pi * time / seconds) ** 2)


def _whistle(seconds: float, start: float, end: float) -> Signal:
    return _swelling(tone(seconds, path((0, start), (seconds, end))))


def _steady(value: float) -> Curve:
    return lambda _: value


def cricket(rng: Random) -> Signal:
    pitch = rng.uniform(3900, 4500)
    chirp = shape(_whistle(0.13, pitch, pitch), lambda time: sin(tau * 15 * time) ** 2)
    return _swelling(mix(*((0.38 * index, 1, chirp) for index in range(rng.randint(4, 7)))))


def dove(rng: Random) -> Signal:
    pitch = rng.uniform(480, 560)
    short, long = _whistle(0.2, pitch, pitch * 1.08), _whistle(0.55, pitch * 1.12, pitch * 0.92)
    return mix((0, 0.7, short), (0.3, 1, long), (0.95, 0.6, short))


def songbird(rng: Random) -> Signal:
    pitch, bend, gap = rng.uniform(2100, 3100), rng.choice((0.75, 1.3)), rng.uniform(0.11, 0.2)
    pitches = [pitch * 0.97**index for index in range(rng.randint(3, 6))]
    return mix(*((gap * i, 0.9**i, _whistle(0.09, p, p * bend)) for i, p in enumerate(pitches)))


def frog(rng: Random) -> Signal:
    throat = pulses(rng, 0.2, _steady(rng.uniform(38, 55)), 0.1)
    croak = _swelling(bandpass(throat, rng.uniform(750, 1100), 7))
    return mix((0, 0.8, croak), (0.32, 1, croak))


def drip(rng: Random) -> Signal:
    pitch = rng.uniform(800, 1300)
    return _whistle(0.05, pitch, pitch * 1.7)


def woodpecker(rng: Random) -> Signal:
    tap = ring(rng.uniform(850, 1100), 0.005, [(1, 1, 1), (1.9, 0.4, 0.6)])
    return mix(*((0.055 * index, 0.88**index, tap) for index in range(rng.randint(10, 15))))


def campfire(rng: Random) -> Signal:
    return _swelling(bandpass(grains(rng, 2, 9, 0.002), rng.uniform(1200, 2200), 1))


def cups(rng: Random) -> Signal:
    clink = ring(rng.uniform(1900, 2700), 0.04, [(1, 1, 1), (1.52, 0.5, 0.7), (2.7, 0.2, 0.4)])
    return mix((0, 1, clink), (rng.uniform(0.09, 0.25), 0.5, clink))


def murmur(rng: Random) -> Signal:
    """Talk in another room: a voice whose pitch and vowel wander, with no words."""
    seconds, pitch, pace = rng.uniform(1.5, 2.5), rng.uniform(110, 210), rng.uniform(3.5, 5)
    voice = pulses(rng, seconds, path((0, pitch * 1.15), (seconds, pitch * 0.9)), 0.3)
    vowels = path(*((index / pace, rng.uniform(300, 700)) for index in range(14)))
    return _swelling(shape(bandpass(voice, vowels, 4), lambda time: sin(pi * pace * time) ** 2))


# Levels are in dB(A): the mean for air, and the loudest 100 ms for a call.
BEDS: dict[str, list[Air | Call]] = {
    "home": [Air(500, 1.0, 0.5, -56), Call(cricket, 6, -51)],
    "awimbawe": [
        Air(420, 0.9, 0.7, -53),
        Air(2600, 0.6, 0.8, -60),
        Call(cricket, 3.5, -49),
        Call(dove, 19, -46),
    ],
    "jungle_brunch": [
        Air(1100, 1.2, 0.15, -53),
        Call(songbird, 7, -46),
        Call(frog, 11, -48),
        Call(drip, 5, -51),
    ],
    "lumberjerks": [
        Air(750, 1.0, 0.7, -52),
        Call(campfire, 2.5, -53),
        Call(woodpecker, 24, -47),
        Call(songbird, 15, -48),
    ],
    "jalape_no": [
        Air(320, 0.8, 0.25, -55),
        Call(murmur, 1.3, -53),
        Call(cups, 10, -48),
        Call(cricket, 12, -53),
    ],
}


def bed(place: str, seconds: int) -> Samples:
    """A loop: its end runs into its beginning."""
    rng, out = Random(place), np.zeros(seconds * RATE)
    for layer in BEDS[place]:
        if isinstance(layer, Air):
            out += _blow(layer, seconds, rng)
            continue
        variants = [layer.recipe(rng) for _ in range(_VARIANTS)]
        calls = [np.array(each) * 10 ** ((layer.level - loudness(each)) / 20) for each in variants]
        for slot in range(round(seconds / layer.every)):
            start = (slot + rng.random()) * layer.every
            add_round(out, start, rng.choice(calls) * rng.uniform(0.5, 1))
    return out


def _blow(air: Air, seconds: int, rng: Random) -> Samples:
    """Made of whole waves only, so it has no seam."""
    pitches = np.arange(1, seconds * RATE // 2 + 1) / seconds
    band = np.exp(-0.5 * (np.log2(pitches / air.pitch) / air.octaves) ** 2)
    phases = np.random.default_rng(rng.getrandbits(32)).uniform(0, tau, len(band))
    noise = np.fft.irfft(np.append(0, band * np.exp(1j * phases)))
    turn = np.linspace(0, tau, len(noise), endpoint=False)
    swell = sum(np.sin(seconds // period * turn + rng.uniform(0, tau)) for period in (7, 11, 19))
    return at_level(noise * (1 + air.gusts * swell / 3), air.level)
