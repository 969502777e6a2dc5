"""Kills the app again and again while it plays, and checks that its data folder loses nothing."""

import argparse
import tempfile
from pathlib import Path
from random import Random

from tests.scenes.kills.trial import Trial

parser = argparse.ArgumentParser("python -m tests.scenes.kills", description=__doc__)
parser.add_argument("kills", type=int)
parser.add_argument("seed", type=int, nargs="?", default=0)
parser.add_argument(
    "--slow-disk", type=float, default=0, metavar="SECONDS", help="added to every write"
)
arguments = parser.parse_args()
rng = Random(arguments.seed)
with tempfile.TemporaryDirectory() as home:
    trial = Trial(Path(home), rng, arguments.slow_disk)
    try:
        trial.run(
            rng.choices(["night", "trail", "phones", "people"], [3, 3, 3, 1], k=arguments.kills)
        )
    finally:
        print(trial.report())
