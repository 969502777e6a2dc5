"""A frame as a list of blits, and the least work that turns one frame into the next."""

from itertools import compress, count, zip_longest
from operator import ne
from typing import NamedTuple

from pygame import Rect, Surface


class Blit(NamedTuple):
    """One surface at one place in a frame."""

    surface: Surface
    area: tuple[int, int, int, int]
    alpha: int

    def moved(self, dx: int, dy: int) -> "Blit":
        x, y, w, h = self.area
        return Blit(self.surface, (x + dx, y + dy, w, h), self.alpha)


def damage(shown: list[Blit], wanted: list[Blit]) -> list[Rect]:
    """Where the two frames differ, as areas that may overlap."""
    shown, wanted = _past_agreement(shown, wanted)
    shown, wanted = _past_agreement(shown[::-1], wanted[::-1])
    changed = set(shown) ^ set(wanted)
    stayed = [[blit for blit in frame if blit not in changed] for frame in (shown, wanted)]
    if stayed[0] != stayed[1]:  # Some have changed places in the stack.
        changed.update(*(pair for pair in zip_longest(*stayed) if pair[0] != pair[1]))
    areas: list[Rect] = []
    for area in sorted((Rect(blit.area) for blit in changed if blit), key=_pixels, reverse=True):
        for index in reversed(area.collidelistall(areas)):
            if _pixels(area.union(areas[index])) <= _pixels(area) + _pixels(areas[index]):
                area.union_ip(areas.pop(index))
        areas.append(area)
    if areas and _pixels(whole := areas[0].unionall(areas)) <= sum(map(_pixels, areas)):
        return [whole]
    return areas


def repair(target: Surface, frame: list[Blit], areas: list[Rect]) -> None:
    """Draws the frame, within these areas only."""
    places = [blit.area for blit in frame]
    for area in areas:
        target.set_clip(area)
        for index in area.collidelistall(places):
            surface, place, alpha = frame[index]
            if alpha == 255:
                target.blit(surface, place)
            else:
                solid = surface.get_alpha()
                surface.set_alpha(alpha)
                target.blit(surface, place)
                surface.set_alpha(solid)
    target.set_clip(None)


def _past_agreement(one: list[Blit], other: list[Blit]) -> tuple[list[Blit], list[Blit]]:
    alike = next(compress(count(), map(ne, one, other)), min(len(one), len(other)))
    return one[alike:], other[alike:]


def _pixels(area: Rect) -> int:
    return area.w * area.h
