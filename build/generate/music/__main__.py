"""Record each place's pieces over its sounds, as one Ogg file that loops."""

import argparse
import subprocess
from pathlib import Path

from assets import asset
from build.generate.music.band import perform
from build.generate.music.beds import bed
from build.generate.music.score import PLACES, pieces_of, timetable
from build.generate.music.signals import add_round, at_level
from build.generate.sounds import FULL_SCALE
from build.generate.synth import RATE

_LEVEL = -39
"""The mean of each piece in dB(A). The softest effects reach -28."""
_SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")


def record(place: str, soundfont: Path, file: Path) -> None:
    *starts, seconds = timetable(place)
    loop = bed(place, seconds)
    for start, piece in zip(starts, pieces_of(place), strict=True):
        add_round(loop, start, at_level(perform(piece, soundfont), _LEVEL))
    raw = (loop * FULL_SCALE).round().astype("<i2").tobytes()
    options = f"--quiet --raw --raw-chan 1 --raw-rate {RATE} --quality 4 --serial 1"
    subprocess.run(["oggenc", *options.split(), "-o", file, "-"], input=raw, check=True)
    print(f"{place:<14} {seconds} s  {file.stat().st_size / 1e6:.2f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build.generate.music", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PLACES, default=PLACES, metavar="PLACE")
    parser.add_argument("--soundfont", type=Path, default=_SOUNDFONT, help="FluidR3_GM.sf2")
    options = parser.parse_args()
    if not options.soundfont.is_file():
        parser.error(f"There is no sound font at {options.soundfont}.")
    for place in options.only:
        record(place, options.soundfont, asset(f"audio/music/{place}.ogg"))


if __name__ == "__main__":
    main()
