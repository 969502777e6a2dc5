"""Deal numbers: the seed of a game's chance, and the code by which people pass it on."""

import re
import unicodedata
from random import SystemRandom

from game.play import words
from game.rules.errors import quoted
from game.text import ExplainedError

SEEDS = range(2**60, 2**61)
"""Too many to search for the one that dealt a hand. Any other seed is written in digits."""
LONGEST_TEXT = 32

# Crockford's base 32, which leaves out the letters that look like digits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_LENGTH = 12
# One of these comes first. It catches most typing errors, and tells a code from a plain number.
_CHECKS = "ACDEFGHJKMNPQRTVWXY"


class DealError(ExplainedError, ValueError):
    """Text that is no deal number."""


def new_seed() -> int:
    return SystemRandom().randrange(SEEDS.start, SEEDS.stop)


def deal_code(seed: int) -> str:
    if seed not in SEEDS:
        return str(seed)
    digits = "".join(_ALPHABET[seed >> 5 * place & 31] for place in reversed(range(_LENGTH)))
    return "-".join([_CHECKS[seed % len(_CHECKS)], digits[:4], digits[4:8], digits[8:]])


def read_deal(text: str) -> int:
    """The seed of a code or a plain number, in any letter case and with any punctuation."""
    plain = unicodedata.normalize("NFKC", text).strip()
    if re.fullmatch(r"-[0-9]{1,100}", plain):
        return int(plain)
    letters = re.sub(r"[\W_]", "", plain).upper()
    if re.fullmatch(r"[0-9]{1,100}", letters):
        return int(letters)
    check, digits = letters[:1], letters[1:].translate(_LOOKALIKES)
    if len(digits) == _LENGTH and set(digits) <= set(_ALPHABET):
        values = map(_ALPHABET.index, reversed(digits))
        seed = SEEDS.start + sum(value << 5 * place for place, value in enumerate(values))
        if deal_code(seed)[0] == check:
            return seed
    raise DealError(words.NO_DEAL.format(text=quoted(text)))
