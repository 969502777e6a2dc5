"""Where a text is cut into lines: at spaces, between Japanese phrases, and at last in a word."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise

from scenes.kit.render.fonts import PLAIN
from scenes.kit.render.runs import CJK, clusters, right_to_left

Fits = Callable[[str], bool]

_SOFT_HYPHEN = "\xad"
_KANA = re.compile(r"[\u3041-\u30ff]")
_SPACED_PHRASE = re.compile(r"[\u3041-\u309f] ")
"""Books for children put spaces between phrases, and then nothing has to be guessed."""
_NEVER_FIRST = (
    r"、。，．・：；！？）」』】〕〉》］｝〜～％ー々ゝゞヽヾ…‥"  # noqa: RUF001
    r"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
    r"\s\u2060\u3099\u309a!?%),.:;’”"
)
_NEVER_LAST = r"（「『【〔〈《［｛(‘“ \xa0\u202f\u2060\d"  # noqa: RUF001
_JAPANESE_GAP = rf"(?:(?<=[{CJK}])|(?=[{CJK}]))(?<=[^{_NEVER_LAST}])(?=[^{_NEVER_FIRST}])"
"""Between two characters where a Japanese line may end. A number stays with its counter."""


def is_japanese(words: str) -> bool:
    return bool(_KANA.search(words))


def wrap(words: str, fits: Fits, anywhere: bool = False, names: tuple[str, ...] = ()) -> list[str]:
    """With `anywhere`, phrases are not kept whole, nor are words that are wider than a line.

    Each of the `names` is kept whole if it fits a line.
    """
    lines: list[str] = []
    for paragraph in words.split("\n"):
        if _SOFT_HYPHEN not in paragraph and fits(paragraph):
            lines.append(paragraph)
            continue
        pieces = _pieces(paragraph, anywhere, tuple(filter(fits, names)))
        if anywhere or _SOFT_HYPHEN in paragraph:
            pieces = tuple(part for piece in pieces for part in _parts(piece, fits, anywhere))
        lines += map(_written, _filled(pieces, fits))
    return lines


def rejoined(lines: list[str]) -> str:
    return re.sub(rf"(?<=[{CJK}])\n(?=[{CJK}])", "", "\n".join(lines)).replace("\n", " ")


def _filled(pieces: tuple[str, ...], fits: Fits) -> list[list[str]]:
    rows = [[pieces[0]]]
    for piece in pieces[1:]:
        if fits(_written([*rows[-1], piece])):
            rows[-1].append(piece)
        else:
            rows.append([piece])
    # A word that would stand alone on the last line takes the one before it along.
    alone = len(rows) > 1 and len(rows[-1]) == 1 and len(rows[-2]) > 2
    if alone and fits(_written([rows[-2][-1], *rows[-1]])):
        rows[-1].insert(0, rows[-2].pop())
    return rows


def _written(row: list[str]) -> str:
    line = "".join(row).removeprefix(" ")
    return line.replace(_SOFT_HYPHEN, "") + "-" * line.endswith(_SOFT_HYPHEN)


@lru_cache(maxsize=64)
def _pieces(paragraph: str, anywhere: bool, names: tuple[str, ...]) -> tuple[str, ...]:
    """What is kept on one line. A piece begins with the space before it, the first one too."""
    spaced = f" {paragraph}"
    cuts = {found.start() for found in re.finditer(" ", spaced)}
    if not PLAIN.fullmatch(paragraph):
        for name in right_to_left(spaced):
            cuts -= set(range(*name))
        gaps = {found.start() for found in re.finditer(_JAPANESE_GAP, spaced)}
        if anywhere:
            cuts |= gaps
        elif is_japanese(paragraph) and len(_SPACED_PHRASE.findall(paragraph)) < 2:
            cuts |= gaps & set(accumulate(map(len, _phrase_parser()(paragraph)), initial=1))
        cuts -= {found.start() for found in re.finditer("(?<=.) [、。！？）」』]", spaced)}  # noqa: RUF001
    for whole in names:
        for found in re.finditer(re.escape(whole), paragraph):
            cuts -= set(range(found.start() + 2, found.end() + 1))
    return tuple(spaced[start:end] for start, end in pairwise([*sorted(cuts), len(spaced)]))


def _parts(piece: str, fits: Fits, anywhere: bool) -> Iterator[str]:
    """A word that is too wide parts at its soft hyphens, then its hyphens, then any letter."""
    if fits(_written([piece])) or right_to_left(piece):
        yield piece
        return
    for part in re.split(r"(?<=\w[\xad-])(?=\w)" if anywhere else "(?<=\xad)(?=.)", piece):
        if anywhere and not fits(_written([part])):
            # At least three letters stay together at either end.
            yield from re.sub(r"(?<=[^\W\d]{3})(?=[^\W\d]{3})", _hyphen_at, part).split("\n")
        else:
            yield part


def _hyphen_at(gap: re.Match[str]) -> str:
    between_letters = gap.start() in accumulate(map(len, clusters(gap.string)))
    return f"{_SOFT_HYPHEN}\n" if between_letters else ""


@cache
def _phrase_parser() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_japanese_parser().parse
