"""The synthesiser's parts: sources, filters, envelopes and a loudness meter."""

import cmath
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, pairwise
from math import cos, exp, log10, pi, sin, tan, tau
from random import Random

RATE = 22_050
LOUDNESS_WINDOW = 0.1  # seconds; the ear adds up a short sound's energy over about this long
A_WEIGHTING_POLES = (20.6, 20.6, 107.7, 737.9)  # hertz; the other two lie above RATE / 2

Signal = list[float]
Curve = Callable[[float], float]  # a value by the time in seconds


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Iterator[float]:
    return (frame / RATE for frame in range(frames(seconds)))


def path(*points: tuple[float, float]) -> Curve:
    """Ease through (time, value) points, and hold the last value."""

    def value(time: float) -> float:
        for (start, before), (end, after) in pairwise(points):
            if time < end:
                eased = (1 - cos(pi * (time - start) / (end - start))) / 2
                return before + (after - before) * eased
        return points[-1][1]

    return value


def struck(attack: float, decay: float) -> Curve:
    """Rise and fall exponentially, with these time constants."""
    return lambda time: (1 - exp(-time / attack)) * exp(-time / decay)


def noise(rng: Random, seconds: float) -> Signal:
    return [rng.uniform(-1, 1) for _ in times(seconds)]


def grains(rng: Random, seconds: float, per_second: float, decay: float) -> Signal:
    """Tiny bursts of noise at random moments: paper fibres, crumbs, leaves, spitting fat."""
    keep = exp(-1 / (decay * RATE))
    energy, out = 1.0, []
    for sample in noise(rng, seconds):
        out.append(sample * energy)
        energy *= keep
        if rng.random() < per_second / RATE:
            energy = max(energy, rng.uniform(0.25, 1))
    return out


def pulses(rng: Random, seconds: float, pitch: Curve, jitter: float) -> Signal:
    """Uneven impulses, as from vocal folds or from wood that sticks and slips."""
    phase, speed, carried, out = 1.0, 1.0, 0.0, []
    for time in times(seconds):
        step = pitch(time) * speed / RATE
        phase += step
        sample, carried = carried, 0.0
        if phase >= 1:
            phase -= 1
            # Sharing the impulse between two frames keeps the pitch off the sampling grid.
            strength, early = 1 - jitter * rng.random(), min(1, phase / step)
            sample, carried = sample + strength * early, strength * (1 - early)
            speed = 1 + jitter * rng.uniform(-0.5, 0.5)
        out.append(sample)
    return out


def tone(seconds: float, pitch: Curve) -> Signal:
    return [sin(phase) for phase in accumulate(tau * pitch(t) / RATE for t in times(seconds))]


def ring(pitch: float, decay: float, modes: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck body. Each mode is (share of the pitch, amplitude, share of the decay time)."""
    out = [0.0] * frames(7 * decay)  # by then it has fallen 60 dB
    for ratio, amplitude, life in modes:
        if pitch * ratio < 0.45 * RATE:
            pole = complex(-1 / (decay * life), tau * pitch * ratio) / RATE
            out = [x + amplitude * cmath.exp(pole * frame).imag for frame, x in enumerate(out)]
    return out


def _state_variable(signal: Signal, pitch: float | Curve, q: float) -> tuple[Signal, Signal]:
    """The low and band outputs of a trapezoidal filter, which stays stable while it is swept."""
    lows, bands = [], []
    low_state = band_state = 0.0
    for frame, sample in enumerate(signal):
        gain = tan(pi * (pitch(frame / RATE) if callable(pitch) else pitch) / RATE)
        band = (band_state + gain * (sample - low_state)) / (1 + gain * (gain + 1 / q))
        low = low_state + gain * band
        band_state, low_state = 2 * band - band_state, 2 * low - low_state
        lows.append(low)
        bands.append(band / q)
    return lows, bands


def lowpass(signal: Signal, pitch: float | Curve) -> Signal:
    return _state_variable(signal, pitch, 0.707)[0]


def bandpass(signal: Signal, pitch: float | Curve, q: float) -> Signal:
    return _state_variable(signal, pitch, q)[1]


def highpass(signal: Signal, pitch: float) -> Signal:
    """One pole: 6 dB an octave."""
    gain = tan(pi * pitch / RATE)
    before, filtered, out = 0.0, 0.0, []
    for sample in signal:
        filtered = (sample - before + (1 - gain) * filtered) / (1 + gain)
        before = sample
        out.append(filtered)
    return out


def shape(signal: Signal, envelope: Curve) -> Signal:
    return [sample * envelope(frame / RATE) for frame, sample in enumerate(signal)]


def peak(signal: Signal) -> float:
    return max(map(abs, signal))


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Add up (start time, peak amplitude, signal) layers."""
    out = [0.0] * max(frames(start) + len(signal) for start, _, signal in layers)
    for start, amplitude, signal in layers:
        gain = amplitude / peak(signal)
        for frame, sample in enumerate(signal, frames(start)):
            out[frame] += gain * sample
    return out


def loudness(signal: Signal) -> float:
    """The A-weighted level of the loudest window, in dB; a full-scale 1 kHz sine reads 0."""
    window = frames(LOUDNESS_WINDOW)
    reference = 0.5
    for pole in A_WEIGHTING_POLES:
        signal = highpass(signal, pole)
        reference /= 1 + (pole / 1000) ** 2
    energy = list(accumulate((x * x for x in signal + [0.0] * window), initial=0.0))
    loudest = max(end - start for start, end in zip(energy, energy[window:], strict=False))
    return 10 * log10(loudest / window / reference)
