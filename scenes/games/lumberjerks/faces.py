"""The faces of LumberJerks' cards, and the figures that sit at its trees."""

from dataclasses import dataclass
from functools import cache

from game.narration.lumberjerks.narrator import card_name
from game.rules.lumberjerks.cards import (
    CARDS,
    FREE_JERKS,
    GROWTH,
    HIPPY,
    JERKS,
    REPELLENT,
    SUPER_AXE,
    WILDLIFE,
    Card,
)
from game.rules.lumberjerks.odds import SUPER_AXE_BONUS
from game.rules.lumberjerks.ruleset import LumberJerksRuleset
from game.text import signed
from scenes.games.lumberjerks import words
from scenes.games.lumberjerks.tree import Fir
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.die.look import DiePicture
from scenes.kit.motion.die.solid import PIPS
from scenes.kit.motion.pieces import Tip
from scenes.kit.render.canvas import Drawing, OffscreenCanvas
from scenes.kit.render.cards import CARD, CardFace, CardShaped, Sign
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import title

_WILDLIFE_BLUE = "#1f5f8b"


def face(card: Card, ruleset: LumberJerksRuleset) -> CardFace:
    return _face(card, ruleset.penalty_of.get(card, 0))


@cache
def _face(card: Card, penalty: int) -> CardFace:
    family = "jerk" if card in JERKS else "wildlife" if card in WILDLIFE else card
    badge, colour = _badge(card, penalty)
    caption = words.WILDLIFE_CAPTION if card in WILDLIFE else words.CAPTIONS[card]
    return CardFace(
        backdrop=f"lumberjerks/backdrop-{family}",
        portrait=f"lumberjerks/{card}",
        name=card_name(card),
        badge=badge,
        badge_colour=colour,
        edge=(Sign(f"lumberjerks/family-{family}", size=21, plate=theme.CREAM),),
        caption=caption.format(penalty=penalty),
    )


def tip(card: Card, ruleset: LumberJerksRuleset) -> Tip:
    return _tip(card, ruleset.penalty_of.get(card, 0))


@cache
def _tip(card: Card, penalty: int) -> Tip:
    name = card_name(card)
    if card in WILDLIFE:
        return Tip(name, words.WILDLIFE_RULE.format(penalty=penalty))
    rule = words.RULES[card]
    return Tip(
        words.JERK_NAME.format(name=name) if card in JERKS else name,
        words.FREE_JERK_RULE.format(rule=rule) if card in FREE_JERKS else rule,
    )


def gallery(ruleset: LumberJerksRuleset) -> list[tuple[Picture, Tip]]:
    return [(_in_or_out(card, ruleset), tip(card, ruleset)) for card in Card]


def specimen(name: str, ruleset: LumberJerksRuleset) -> Picture:
    """A card by its notation, the die as "die-4", or a tree with two cards gone as "chopped-2"."""
    if name in CARDS:
        return _in_or_out(CARDS[name], ruleset)
    kind, number = name.split("-")
    return DiePicture(int(number)) if kind == "die" else Fir(int(number))


def _in_or_out(card: Card, ruleset: LumberJerksRuleset) -> Picture:
    """The rules tell of the hippies at any table, so their cards are not marked for being away."""
    optional = card in (HIPPY, REPELLENT) and not ruleset.hippies
    return face(card, ruleset) if optional or card in ruleset.deck else LeftOut(face(card, ruleset))


def _badge(card: Card, penalty: int) -> tuple[str, str]:
    if card in WILDLIFE:
        return signed(-penalty), _WILDLIFE_BLUE
    if card in GROWTH:
        return str(GROWTH[card]), theme.GREEN
    return signed(SUPER_AXE_BONUS) if card is SUPER_AXE else "", theme.RED


@dataclass(frozen=True)
class LeftOut(CardShaped):
    """A card that house rules leave in the box."""

    face: CardFace

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.panel(CARD, theme.CREAM, self.corner)
        canvas.draw(self.face, CARD.center, alpha=0.35)
        band = Box.around(CARD.center, CARD.w - 6, 30)
        canvas.pill(words.LEFT_OUT, band, title(18, theme.WHITE), theme.INK, theme.CREAM)


@dataclass(frozen=True)
class TreeVisitor(Drawing):
    """What a card leaves at a tree. An animal has its branch, and what it takes off a roll."""

    card: Card
    penalty: int

    size = 76, 76

    def paint(self, canvas: OffscreenCanvas) -> None:
        figure = f"lumberjerks/{self.card}-figure"
        if self.card not in WILDLIFE:
            canvas.art(figure, canvas.box)
            return
        disc = Box(45, 36, 31, 25)
        canvas.art("lumberjerks/perch", Box(0, 57, 76, 19))
        canvas.art(figure, Box(2, 0, 66, 66))
        canvas.panel(disc, _WILDLIFE_BLUE, 12, theme.CREAM, 1.5)
        canvas.text(_badge(self.card, self.penalty)[0], disc, title(19, theme.WHITE))


@dataclass(frozen=True)
class FlatFace(Drawing):
    """A face of the die in the table of odds: hollow if it would miss."""

    number: int
    hits: bool

    size = 24, 24

    def paint(self, canvas: OffscreenCanvas) -> None:
        fill, rim = (theme.GREEN, None) if self.hits else (None, theme.SOFT_INK)
        canvas.panel(canvas.box, fill, 5, rim, 1)
        for x, y in PIPS[self.number]:
            pip = Box.around((12 + 6 * x, 12 + 6 * y), 4.6)
            canvas.panel(pip, theme.WHITE if self.hits else theme.SOFT_INK, 3)
