"""Synthesise the sound effects, level them and write them as NAME-1.wav, NAME-2.wav, ..."""

import argparse
import wave
from array import array
from collections.abc import Callable
from functools import partial
from math import log10
from pathlib import Path
from random import Random
from typing import NamedTuple

from build.generate import sound_recipes as recipes
from build.generate.synth import RATE, Signal, highpass, loudness, lowpass, path, peak, shape

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "audio" / "effects"
FULL_SCALE = 32_767
TAIL = 0.004  # a sound ends once it stays below this share of its peak

# Loudness in dB(A). What is heard all the time sits a little below what marks a moment.
SOFT, MEDIUM, FULL = -28, -26, -24


class Effect(NamedTuple):
    level: int
    variants: list[Callable[[Random], Signal]]


EFFECTS = {
    "click": Effect(SOFT, [recipes.click] * 3),
    "deal": Effect(SOFT, [recipes.deal] * 4),
    "flip": Effect(SOFT, [recipes.flip] * 4),
    "slide": Effect(SOFT, [recipes.slide] * 3),
    "place": Effect(SOFT, [recipes.place] * 4),
    "whoosh": Effect(SOFT, [recipes.whoosh] * 3),
    "bounce": Effect(MEDIUM, [recipes.bounce] * 4),
    "thud": Effect(MEDIUM, [recipes.thud] * 3),
    "chop": Effect(MEDIUM, [recipes.chop] * 4),
    "munch": Effect(MEDIUM, [recipes.munch] * 3),
    "hiss": Effect(SOFT, [recipes.hiss] * 2),  # steady noise seems louder than it measures
    "sizzle": Effect(SOFT, [recipes.sizzle] * 2),
    "refusal": Effect(MEDIUM, [partial(recipes.refusal, tune) for tune in recipes.REFUSAL_TUNES]),
    "trick": Effect(FULL, [partial(recipes.trick, tune) for tune in recipes.TRICK_TUNES]),
    "grow": Effect(FULL, [partial(recipes.grow, tune) for tune in recipes.GROW_TUNES]),
    "critical": Effect(FULL, [recipes.critical] * 2),
    "timber": Effect(FULL, [recipes.timber]),
    "roar": Effect(FULL, [recipes.roar] * 2),
    "look": Effect(FULL, [recipes.look]),
    "look-away": Effect(FULL, [recipes.look_away]),
    "victory": Effect(FULL, [recipes.victory]),
}


def master(signal: Signal, level: float) -> Signal:
    """Take off rumble and harshness, trim the tail, fade both ends and set the loudness."""
    # The fade in comes first because it leaves an offset, which the filters take off.
    signal = shape(signal, path((0, 0), (0.002, 1)))
    signal = lowpass(highpass(highpass(signal, 60), 60), 8000)
    floor = TAIL * peak(signal)
    end = max(frame for frame, sample in enumerate(signal) if abs(sample) > floor)
    length = end / RATE
    signal = shape(signal[: end + 1], path((0, 1), (length - 0.01, 1), (length, 0)))
    gain = 10 ** ((level - loudness(signal)) / 20)
    return [gain * sample for sample in signal]


def write(file: Path, signal: Signal) -> None:
    # A sample beyond full scale raises OverflowError here, so nothing is ever clipped.
    samples = array("h", (round(FULL_SCALE * sample) for sample in signal))
    with wave.open(str(file), "wb") as out:
        out.setnchannels(1)
        out.setsampwidth(samples.itemsize)
        out.setframerate(RATE)
        out.writeframes(samples.tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=EFFECTS, default=EFFECTS, metavar="NAME")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="default: assets/audio/effects")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.only:
        effect = EFFECTS[name]
        for number, recipe in enumerate(effect.variants, 1):
            # Each file has its own seed, so changing one recipe leaves the other files alone.
            stem = f"{name}-{number}"
            signal = master(recipe(Random(stem)), effect.level)
            write(options.folder / f"{stem}.wav", signal)
            print(
                f"{stem:<11} {len(signal) / RATE:4.2f} s  {loudness(signal):5.1f} dB(A)"
                f"  peak {20 * log10(peak(signal)):5.1f} dBFS"
            )


if __name__ == "__main__":
    main()
