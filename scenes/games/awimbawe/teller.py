"""Awimbawé in words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from game.narration.awimbawe.narrator import card_name
from game.rules import Event
from game.rules.awimbawe import events
from game.rules.awimbawe.cards import DECK, FATAL_HYENAS, SKY, Card, hyenas
from game.rules.awimbawe.view import AwimbaweView, Held, Laid
from game.text import Message, Words, capitalized
from scenes.games.awimbawe import words
from scenes.games.awimbawe.faces import tip, worth
from scenes.kit.motion.pieces import Piece, Tip
from scenes.table import words as table_words
from scenes.table.teller import Teller, labelled


class AwimbaweTeller(Teller[AwimbaweView]):
    """Names each card with its rank, which the log leaves to the picture."""

    places: ClassVar[Mapping[str, Message]] = {
        **Teller.places,
        "pile": words.IN_PILE,
        "taken": words.WON_BY,
        **dict.fromkeys(("dens", "medals", "heir"), words.ON_SIDE_OF),
    }
    lists_choices = True

    def cards(self, view: AwimbaweView, seat: int) -> Iterator[Tip]:
        for held in (*view.hands[seat], *(pile[-1] for pile in view.piles[seat] if pile)):
            if held.card and not held.face_down:
                yield Tip(_held(held), tip(held.card).rule)

    def hand(self, view: AwimbaweView, seat: int) -> Iterator[Words]:
        hand = view.hands[seat]
        hidden = [words.PHONE_CARDS.format(count=len(hand))]
        seen = all(held.card for held in hand)
        blocked = [_held(held) for held in hand if held.blocked]
        yield labelled(self.hand_of(seat), map(_held, hand) if seen else [*hidden, *blocked])
        for number, pile in enumerate(view.piles[seat], 1):
            label = words.PILE_OF.format(name=self.names[seat], number=number)
            below = [words.ON_TOP_OF.format(card=_held(held)) for held in reversed(pile[:-1])]
            if pile:
                yield labelled(label, [_held(pile[-1]), *below])

    def table(self, view: AwimbaweView) -> Iterator[Words]:
        yield labelled(words.PHONE_TRICK, self._laid(view.trick))
        for seat in sorted(range(view.players), key=view.viewer.__eq__):
            yield from self.hand(view, seat)
        for name, taken in zip(self.names, view.taken, strict=True):
            label = capitalized(words.WON_BY.format(name=name))
            yield labelled(label, map(_ranked, sorted(taken, key=DECK.index)))

    def scores(self, view: AwimbaweView) -> Iterator[Words]:
        for name, rounds, taken in zip(self.names, view.scores, view.taken, strict=True):
            figures = (
                words.ROUNDS_OF.format(rounds=rounds, needed=view.ruleset.wins),
                words.HYENAS_OF.format(hyenas=hyenas(taken), fatal=FATAL_HYENAS),
            )
            yield labelled(name, figures)
            yield words.CARD_CROWNS.format(crowns=worth(*taken))

    def look_ups(self, view: AwimbaweView) -> dict[Words, Sequence[Words]]:
        if view.last_winner is None:
            return {}
        taken = table_words.TRICK_WINNER.format(name=self.names[view.last_winner])
        return {table_words.LAST_TRICK_TITLE: [*self._laid(view.played[-2:]), taken]}

    def more_on(self, event: Event) -> Words:
        if isinstance(event, events.Played | events.TurnedUp) and event.card.suit is not SKY:
            return words.ITS_RANK.format(rank=event.card.rank)
        return ""

    def name(self, piece: Piece) -> Words:
        return _ranked(piece.about) if isinstance(piece.about, Card) else super().name(piece)

    def prospects(self, piece: Piece) -> Iterator[Words]:
        if isinstance(piece.about, Card):
            yield words.CARD_CROWNS.format(crowns=worth(piece.about))

    def _laid(self, cards: Sequence[Laid]) -> list[Words]:
        played = table_words.PLAYED_BY
        return [played.format(card=_ranked(c.card), name=self.names[c.seat]) for c in cards]


def _ranked(card: Card) -> Words:
    name = card_name(card)
    return name if card.suit is SKY else words.RANKED.format(card=name, rank=card.rank)


def _held(held: Held) -> Words:
    name = _ranked(held.card) if held.card else words.HIDDEN_CARD
    return words.WHILE_BLOCKED.format(card=name) if held.blocked else name
