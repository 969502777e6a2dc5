"""Long signals as arrays, for which the effects' lists would be too slow."""

from typing import Any

import numpy as np

from build.generate.synth import A_WEIGHTING_POLES, RATE

Samples = Any
"""A NumPy array at `RATE`. NumPy is not installed where the types are checked."""


def level(samples: Samples) -> float:
    """The mean A-weighted level in dB; a full-scale 1 kHz sine reads 0."""
    seconds = samples[: len(samples) // RATE * RATE].reshape(-1, RATE)
    power = (abs(np.fft.rfft(seconds * np.hanning(RATE))) ** 2).mean(axis=0)
    squares = np.arange(len(power)) ** 2.0
    for pole in A_WEIGHTING_POLES:
        power *= squares / (squares + pole**2) * (1 + (pole / 1000) ** 2)
    sine = RATE**2 * 3 / 32  # its power under this window
    return float(10 * np.log10(power.sum() / sine))


def at_level(samples: Samples, decibels: float) -> Samples:
    return samples * 10 ** ((decibels - level(samples)) / 20)


def add_round(loop: Samples, start: float, samples: Samples) -> None:
    """Adds a sound to a loop. What runs over the end comes in at the beginning."""
    loop[(round(start * RATE) + np.arange(len(samples))) % len(loop)] += samples
