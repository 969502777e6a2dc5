"""What each sound effect is made of. The random generator is what makes its variants differ."""

from collections.abc import Sequence
from random import Random

from build.generate.synth import (
    Signal,
    bandpass,
    grains,
    lowpass,
    mix,
    noise,
    path,
    pulses,
    ring,
    shape,
    struck,
    tone,
)

# Modes, as `ring` takes them. A marimba's bar is carved to sound near 1 : 4 : 10.
MARIMBA = ((1, 1, 1), (3.99, 0.3, 0.3), (9.9, 0.07, 0.1))
CHIME = ((1, 1, 1), (2.005, 0.22, 0.7), (3, 0.08, 0.45), (5.4, 0.04, 0.15))
PLANK = ((1, 1, 1), (1.59, 0.8, 0.8), (2.3, 0.65, 0.6), (3.4, 0.45, 0.45), (4.9, 0.3, 0.3))

# Every tune keeps to C major pentatonic, so that any two can overlap in harmony.
C4, E4, G4, C5, D5, E5, G5, A5, C6, D6, E6 = (
    440 * 2 ** (semitones / 12) for semitones in (-9, -5, -2, 3, 5, 7, 10, 12, 15, 17, 19)
)
REFUSAL_TUNES = ((E4, C4), (G4, E4))
TRICK_TUNES = ((C5, E5, G5), (D5, G5, A5), (E5, G5, C6))
GROW_TUNES = ((G5, A5, D6, E6), (E5, G5, C6, D6))


def near(rng: Random, value: float, spread: float = 0.1) -> float:
    return value * rng.uniform(1 - spread, 1 + spread)


def knock(rng: Random, pitch: float, decay: float) -> Signal:
    """Wood struck at a random spot, which favours some of its modes over others."""
    modes = [(near(rng, ratio, 0.04), near(rng, size, 0.35), life) for ratio, size, life in PLANK]
    return ring(near(rng, pitch), decay, modes)


def puff(rng: Random, pitch: float, decay: float) -> Signal:
    """The burst of noise when two surfaces meet."""
    return shape(bandpass(noise(rng, 7 * decay), near(rng, pitch), 0.9), struck(0.0006, decay))


def rustle(rng: Random, seconds: float, start: float, end: float) -> Signal:
    """Card stock rubbing along, its brightness gliding from `start` to `end` hertz."""
    glide = path((0, near(rng, start)), (seconds, near(rng, end)))
    return lowpass(bandpass(grains(rng, seconds, 1400, 0.001), glide, 1.0), 5500)


def crunch(rng: Random, pitch: float, decay: float) -> Signal:
    """Fibres breaking one after another."""
    fibres = bandpass(grains(rng, 6 * decay, 330, 0.0012), near(rng, pitch), 1.1)
    return shape(fibres, struck(0.0006, decay))


def marimba(pitch: float, decay: float) -> Signal:
    return shape(ring(pitch, decay, MARIMBA), path((0, 0), (0.002, 1)))  # a soft mallet


def chime(pitch: float, decay: float) -> Signal:
    return shape(ring(pitch, decay, CHIME), path((0, 0), (0.004, 1)))


def click(rng: Random) -> Signal:
    return mix((0, 1, knock(rng, 950, 0.007)), (0, 0.2, puff(rng, 2500, 0.002)))


def deal(rng: Random) -> Signal:
    leaving = path((0, 0), (0.003, 0.55), (near(rng, 0.035, 0.25), 1), (0.13, 0))
    return mix(
        (0, 1, shape(rustle(rng, 0.13, 3200, 1400), leaving)), (0, 0.6, puff(rng, 1500, 0.004))
    )


def flip(rng: Random) -> Signal:
    snap = near(rng, 0.065, 0.15)
    lifting = path((0, 0), (0.003, 0.7), (snap * 0.7, 1), (snap + 0.02, 0))
    return mix(
        (0, 0.5, shape(rustle(rng, snap + 0.02, 1200, 3200), lifting)),
        (snap, 1, puff(rng, 2100, 0.008)),
        (snap, 0.4, knock(rng, 380, 0.009)),
    )


def slide(rng: Random) -> Signal:
    gliding = path((0, 0), (0.004, 0.5), (near(rng, 0.07, 0.3), 1), (0.25, 0))
    return shape(lowpass(rustle(rng, 0.25, 1900, 950), 3600), gliding)


def place(rng: Random) -> Signal:
    return mix(
        (0, 0.7, knock(rng, 210, 0.016)),
        (0, 1, puff(rng, 1100, 0.012)),
        (near(rng, 0.016, 0.35), 0.45, puff(rng, 2000, 0.012)),  # the far edge lands later
    )


def whoosh(rng: Random) -> Signal:
    passing = near(rng, 0.1, 0.2)
    sweep = path((0, 450), (passing, near(rng, 1400, 0.2)), (0.32, 380))
    air = lowpass(bandpass(noise(rng, 0.32), sweep, 2.2), 2600)
    return shape(air, path((0, 0), (0.002, 0.65), (passing, 1), (0.32, 0)))


def bounce(rng: Random) -> Signal:
    return mix(
        (0, 1, knock(rng, 520, 0.014)),  # the table
        (0, 0.6, knock(rng, 1900, 0.005)),  # the die
        (0, 0.3, puff(rng, 3000, 0.002)),
        (near(rng, 0.024, 0.3), 0.22, knock(rng, 1500, 0.005)),  # its second corner
    )


def thud(rng: Random) -> Signal:
    sinking = tone(0.25, path((0, near(rng, 190)), (0.07, 95)))
    return mix(
        (0, 0.6, shape(sinking, struck(0.001, 0.04))),
        (0, 1, knock(rng, 220, 0.03)),
        (0, 0.4, lowpass(puff(rng, 600, 0.02), 1400)),
    )


def chop(rng: Random) -> Signal:
    return mix(
        (0, 1, knock(rng, 400, 0.026)),
        (0, 0.4, knock(rng, 150, 0.035)),
        (0, 0.7, puff(rng, 2200, 0.006)),
        (0.012, 0.35, crunch(rng, 2000, 0.035)),
    )


def critical(rng: Random) -> Signal:
    return mix(
        (0, 1, chop(rng)),
        (0, 0.5, thud(rng)),
        (0.03, 0.45, crunch(rng, 1500, 0.07)),
        (0.01, 0.16, chime(E6, 0.09)),  # the blade sings
        (0.08, 0.14, chime(2 * A5, 0.08)),
    )


def timber(rng: Random) -> Signal:
    landing = 0.65
    slipping = pulses(rng, landing, path((0, 28), (0.35, 85), (landing, 50)), 0.2)
    bend = path((0, 480), (landing, 720))
    creak = mix((0, 1, bandpass(slipping, bend, 14)), (0, 0.6, bandpass(slipping, 1250, 16)))
    leaves = bandpass(grains(rng, 1.05, 420, 0.003), path((0, 2800), (1.05, 1500)), 0.8)
    return mix(
        (0, 0.55, crunch(rng, 1400, 0.04)),
        (0, 0.4, knock(rng, 330, 0.02)),
        (0.03, 0.5, shape(lowpass(creak, 2500), path((0, 0.3), (0.3, 1), (landing, 0)))),
        (landing - 0.35, 0.25, shape(leaves, path((0, 0), (0.38, 1), (0.6, 0.3), (1.05, 0)))),
        (landing, 1, thud(rng)),
        (landing, 0.45, crunch(rng, 900, 0.06)),
        (landing + 0.17, 0.4, thud(rng)),
    )


def munch(rng: Random) -> Signal:
    def bite(pitch: float) -> Signal:
        jaw = shape(tone(0.12, path((0, near(rng, 290)), (0.07, 150))), struck(0.002, 0.018))
        return mix((0, 1, lowpass(crunch(rng, pitch, 0.028), 2.2 * pitch)), (0, 0.35, jaw))

    pace = near(rng, 0.135)
    return mix((0, 1, bite(2000)), (pace, 0.8, bite(1400)), (2 * pace, 0.55, bite(1000)))


def roar(rng: Random) -> Signal:
    length, widest = 0.85, near(rng, 0.22, 0.2)
    pitch = path((0, 105), (widest, near(rng, 165)), (length, 72))
    throat = mix((0, 1, pulses(rng, length, pitch, 0.16)), (0, 0.09, noise(rng, length)))
    flutter = tone(length, path((0, near(rng, 34)), (length, 22)))
    growl = [sample * (1 + 0.55 * wave) for sample, wave in zip(throat, flutter, strict=True)]

    def formant(closed: float, opened: float, q: float) -> Signal:
        """The mouth opens from "oo" to "aa" and closes again."""
        return bandpass(growl, path((0, closed), (widest, opened), (length, 0.85 * closed)), q)

    voice = mix(
        (0, 0.45, bandpass(growl, 170, 2)),
        (0, 1, formant(360, 660, 5)),
        (0, 0.7, formant(780, 1100, 6)),
        (0, 0.25, formant(2100, 2400, 7)),
    )
    breath = path((0, 0), (0.002, 0.7), (widest, 1), (0.5, 0.7), (length, 0))
    return shape(lowpass(voice, 2800), breath)


def hiss(rng: Random) -> Signal:
    air = noise(rng, 0.55)
    teeth = path((0, near(rng, 3600)), (0.2, near(rng, 4900)), (0.55, 4200))
    breath = path((0, 0), (0.004, 0.45), (near(rng, 0.12, 0.3), 1), (0.3, 0.75), (0.55, 0))
    return shape(bandpass(bandpass(air, teeth, 2), 4800, 0.8), breath)


def sizzle(rng: Random) -> Signal:
    frying = mix(
        (0, 0.6, bandpass(grains(rng, 0.7, 900, 0.001), near(rng, 4200), 0.8)),
        (0, 1, bandpass(grains(rng, 0.7, 55, 0.0008), near(rng, 2300), 2)),
    )
    return shape(frying, path((0, 0), (0.003, 1), (0.25, 0.65), (0.7, 0)))


def refusal(tune: Sequence[float], rng: Random) -> Signal:
    """Two muffled notes, falling: a shake of the head rather than a buzzer."""
    first, second = marimba(tune[0], 0.03), marimba(tune[1], 0.04)
    return lowpass(mix((0, 1, first), (near(rng, 0.1), 1, second)), 1500)


def trick(tune: Sequence[float], rng: Random) -> Signal:
    low, middle, high = tune
    pace = near(rng, 0.07)
    return mix(
        (0, 0.75, marimba(low, 0.06)),
        (pace, 0.8, marimba(middle, 0.06)),
        (2 * pace, 1, marimba(high, 0.085)),
    )


def grow(tune: Sequence[float], rng: Random) -> Signal:
    sprout = tone(0.14, path((0, near(rng, 330)), (0.09, tune[0])))
    pace = near(rng, 0.055, 0.2)
    return mix(
        (0, 1, shape(sprout, path((0, 0), (0.004, 0.8), (0.05, 1), (0.14, 0)))),
        *((pace * beat, 0.6, chime(note, 0.075)) for beat, note in enumerate(tune, 1)),
    )


def victory(rng: Random) -> Signal:
    beat = 0.115
    run = ((0, G4), (1, C5), (2, E5), (3, G5), (5, E5), (6, G5))
    chord = ((C4, 0.6), (G4, 0.4), (E5, 0.45), (C6, 0.8))
    return mix(
        *((beat * count, near(rng, 0.9), marimba(note, 0.1)) for count, note in run),
        *(
            (beat * 8 + 0.012 * order, size, marimba(note, 0.22))
            for order, (note, size) in enumerate(chord)
        ),
        (beat * 9, 0.16, chime(E6, 0.16)),
        (beat * 10, 0.12, chime(2 * G5, 0.16)),
    )


def look(rng: Random) -> Signal:
    """A doorbell that rises: everybody may look again."""
    return mix((0, 1, chime(G5, 0.07)), (0.13, 1, chime(C6, 0.07)), (0.26, 1, chime(E6, 0.09)))


def look_away(rng: Random) -> Signal:
    """The curtain's swish, and two low notes that fall."""
    return mix((0, 0.5, whoosh(rng)), (0.04, 1, marimba(G4, 0.06)), (0.2, 1, marimba(C4, 0.08)))
