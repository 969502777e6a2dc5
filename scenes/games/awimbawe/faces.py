"""The faces of Awimbawé's cards."""

from dataclasses import dataclass
from functools import cache

from game.narration.awimbawe.narrator import card_name
from game.narration.awimbawe.words import ANIMALS
from game.rules import Ruleset
from game.rules.awimbawe.cards import CARDS, SKY, Card, Suit
from game.text import capitalized, lines
from scenes.games.awimbawe import words
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Tip
from scenes.kit.render.canvas import OffscreenCanvas
from scenes.kit.render.cards import CARD, CardFace, CardShaped, Sign
from scenes.kit.render.pictures import Art, Picture
from scenes.kit.render.text import title

COIL = Art("awimbawe/coil", CARD.w, CARD.h)

_PORTRAITS = dict(enumerate(("mouse", "rhinoceros", "cheetah", "hyena", "snake", "elephant"), 1))
_BADGES = {
    Suit.GRASSLAND: "#2b7a43",
    Suit.DESERT: "#a86a00",
    Suit.MOUNTAIN: "#566074",
    Suit.PLAIN: "#6e3a1c",
    Suit.SKY: "#2368b8",
}


@cache
def face(card: Card) -> CardFace:
    land, eagle = card.suit.name.lower(), card.suit is SKY
    crowns = [Sign("awimbawe/crown", size=20, step=17)] * card.crowns
    if card.crowns < 0:
        crowns = [Sign("awimbawe/crown-broken", step=21), Sign(text=worth(card), plate=theme.RED)]
    return CardFace(
        backdrop=f"awimbawe/land-{land}",
        portrait=f"awimbawe/{'eagle' if eagle else _PORTRAITS[card.rank]}",
        name=words.EAGLE if eagle else capitalized(ANIMALS[card.rank]),
        badge=str(card.rank),
        badge_colour=_BADGES[card.suit],
        edge=(Sign(f"awimbawe/suit-{land}", step=24), *crowns),
    )


def worth(*cards: Card) -> str:
    total = sum(card.crowns for card in cards)
    return words.CROWNS_LOST.format(crowns=-total) if total < 0 else str(total)


def tip(card: Card, blocked: bool = False) -> Tip:
    rule = words.EAGLE_RULE if card.suit is SKY else words.RULES[card.rank]
    crowns = words.CARD_CROWNS.format(crowns=worth(card))
    return Tip(
        capitalized(card_name(card)), lines([rule, crowns, words.BLOCKED if blocked else ""])
    )


def gallery(_: Ruleset) -> list[tuple[Picture, Tip]]:
    cards = [CARDS[name] for name in ("G1", "P2", "D3", "P4", "G5", "M6", "E7", "E10")]
    heirs = [(Heir(seat, bool(seat)), heir_tip(seat)) for seat in (0, 1)]
    return [*((face(card), tip(card)) for card in cards), *heirs]


def specimen(name: str, _: Ruleset) -> Picture:
    return face(CARDS[name])


def heir_tip(seat: int) -> Tip:
    return Tip(words.HEIRS[seat], words.HEIR_RULE)


@dataclass(frozen=True)
class WorthLabel(CardShaped):
    """Repeats a won card's rank, suit and crowns large, on the edge that shows in a row."""

    card: Card

    def paint(self, canvas: OffscreenCanvas) -> None:
        edge, suit = Box(1, 1, 42, CARD.h - 2), self.card.suit
        rank, rest = edge.cut_top(38, 2)
        sign, rest = rest.cut_top(32, 7)
        crown, figure = rest._replace(h=54).cut_top(22)
        canvas.panel(edge, theme.CREAM, 8)
        canvas.panel(Box(1, 114, CARD.w - 2, 25), theme.CREAM, 8)
        canvas.panel(edge.cut_top(76)[0], _BADGES[suit], 8)
        canvas.text(str(self.card.rank), rank, title(32, theme.WHITE))
        canvas.art(f"awimbawe/suit-{suit.name.lower()}", sign)
        canvas.art("awimbawe/crown-broken" if self.card.crowns < 0 else "awimbawe/crown", crown)
        canvas.text(worth(self.card), figure, title(29, theme.INK))


@dataclass(frozen=True)
class Buried(CardShaped):
    """Repeats the suit's shape beside the rank, on a card of which only the top shows."""

    suit: Suit

    def paint(self, canvas: OffscreenCanvas) -> None:
        canvas.art(f"awimbawe/suit-{self.suit.name.lower()}", Box.around((47, 17), 22))


@dataclass(frozen=True)
class Heir(CardShaped):
    """Silver until its seat has won a round, then gold."""

    seat: int
    gold: bool

    def paint(self, canvas: OffscreenCanvas) -> None:
        portrait = ("awimbawe/heir-tiger", "awimbawe/heir-panther")[self.seat]
        metal = theme.GOLD if self.gold else "#b9c2cf"
        canvas.draw(CardFace(metal, portrait, words.HEIRS[self.seat]), CARD.center)
        crown = "awimbawe/crown" if self.gold else "awimbawe/crown-silver"
        canvas.art(crown, Box.around((50, 38), 38))
