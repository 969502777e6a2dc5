"""Awimbawé on a phone."""

from collections.abc import Iterator, Sequence

from game.rules import Step
from game.rules.awimbawe import steps
from game.rules.awimbawe.cards import PILES
from game.rules.awimbawe.view import AwimbaweView, Held, Phase
from game.rules.steps import PASS
from game.text import Words
from scenes.games.awimbawe import words
from scenes.games.awimbawe.faces import face, tip
from scenes.kit.motion.pieces import Tip
from scenes.table.context import TableContext
from scenes.table.phone_hand import PhoneHand, Shelf, Thing, Way


def describe(
    context: TableContext[AwimbaweView], view: AwimbaweView, legal: Sequence[Step]
) -> PhoneHand:
    me, rival = view.viewer, 1 - view.viewer
    held = words.PHONE_CARDS.format(count=len(view.hands[rival]))
    rivals = [
        *_piles(context, view, rival),
        Thing("hand", Tip(words.HAND, held), context.back, words.HAND),
    ]
    trick = [
        Thing(str(laid.card), tip(laid.card), face(laid.card), context.names[laid.seat])
        for laid in view.trick
    ]
    shelves = [
        Shelf(words.PHONE_RIVALS_CARDS.format(name=context.names[rival]), rivals),
        Shelf(words.PHONE_TRICK, trick),
        Shelf(words.PHONE_OWN_PILES, list(_piles(context, view, me))),
    ]
    hand = [_card(context, str(each.card), each) for each in view.hands[me]]
    labels = _buttons(context, view) if legal else {}
    buttons = [Thing(str(step), label) for step, label in labels.items()]
    ways = [*_ways(view), *(Way(step, (str(step),)) for step in labels)] if legal else []
    return PhoneHand(hand, shelves, ways, buttons, second_pick=words.PHONE_UNDER_WHICH)


def _card(context: TableContext[AwimbaweView], key: str, held: Held, note: Words = "") -> Thing:
    note = words.PHONE_BLOCKED if held.blocked else note
    if held.card is None or held.face_down:
        return Thing(key, Tip(note, ""), context.back, note)
    return Thing(key, tip(held.card, held.blocked), face(held.card), note)


def _piles(context: TableContext[AwimbaweView], view: AwimbaweView, seat: int) -> Iterator[Thing]:
    for number, pile in enumerate(view.piles[seat]):
        if pile:
            yield _card(
                context, _pile(seat, number), pile[-1], words.PHONE_CARDS.format(count=len(pile))
            )
        else:
            name, empty = (
                each.format(number=number + 1) for each in (words.PILE, words.PHONE_EMPTY_PILE)
            )
            yield Thing(_pile(seat, number), Tip(name, empty))


def _pile(seat: int, number: int) -> str:
    return f"pile {seat} {number}"


def _ways(view: AwimbaweView) -> Iterator[Way]:
    me, rival = view.viewer, 1 - view.viewer
    if view.phase is Phase.PLAY:
        tops = {_pile(me, n): pile[-1].card for n, pile in enumerate(view.piles[me]) if pile}
        cards = tops | {str(held.card): held.card for held in view.hands[me]}
        yield from (Way(steps.Play(card), (key,)) for key, card in cards.items() if card)
    elif view.phase is Phase.RHINOCEROS:
        for push in (push for pushes in steps.PUSHES_FROM for push in pushes):
            yield Way(push, (_pile(rival, push.source), _pile(rival, push.target)))
    elif view.phase is Phase.SNAKE:
        yield from (Way(steps.Block(pile), (_pile(rival, pile),)) for pile in range(PILES))
        yield Way(steps.BLOCK_HAND, ("hand",))


def _buttons(context: TableContext[AwimbaweView], view: AwimbaweView) -> dict[Step, Tip]:
    match view.phase:
        case Phase.PLAY:
            return {}
        case Phase.EAGLE:
            return {
                steps.FIGHT: Tip(words.FIGHT, words.FIGHT_NOTE),
                steps.FLEE: Tip(words.FLEE, words.FLEE_NOTE),
            }
        case Phase.RHINOCEROS:
            return {PASS: Tip(words.NO_PUSH, "")}
        case Phase.SNAKE:
            return {PASS: Tip(words.NO_BLOCK, "")}
    names = context.names
    return {lead: Tip(words.LEADS.format(name=names[lead.seat]), "") for lead in steps.LEADS}
