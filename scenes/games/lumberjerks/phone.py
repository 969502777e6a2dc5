"""LumberJerks on a phone."""

from collections.abc import Iterator, Sequence

from game.rules import Step
from game.rules.lumberjerks.cards import HIPPY, TARGETED, TREE
from game.rules.lumberjerks.steps import CHOP, SKIP, Play, Shoo
from game.rules.lumberjerks.view import LumberJerksView, Phase
from game.rules.steps import PASS
from game.text import lines, listed
from scenes.games.lumberjerks import words
from scenes.games.lumberjerks.faces import face, tip
from scenes.kit.motion.pieces import Tip
from scenes.table.context import TableContext
from scenes.table.phone_hand import PhoneHand, Shelf, Thing, Way


def describe(
    context: TableContext[LumberJerksView], view: LumberJerksView, legal: Sequence[Step]
) -> PhoneHand:
    hand = [
        Thing(f"hand {n}", tip(card, view.ruleset), face(card, view.ruleset))
        for n, card in enumerate(view.hands[view.viewer])
        if card
    ]
    shelves = [
        Shelf(words.PHONE_TREES, [_tree(context, view, seat) for seat in range(view.players)])
    ]
    if aim := view.aim:
        title = words.PHONE_AIMED.format(name=context.names[aim.target])
        shelves.insert(
            0,
            Shelf(title, [Thing("aim", tip(aim.card, view.ruleset), face(aim.card, view.ruleset))]),
        )
    labels = {SKIP: Tip(words.SKIP, words.SKIP_NOTE), PASS: Tip(words.PASS, "")}
    buttons = [Thing(str(step), label) for step, label in labels.items() if step in legal]
    die = Thing(str(CHOP), Tip(words.CHOP, words.PHONE_THROW)) if CHOP in legal else None
    ways = [Way(step, (str(step),)) for step in (CHOP, SKIP, PASS) if step in legal]
    ways += _ways(view) if legal else ()
    return PhoneHand(hand, shelves, ways, buttons, die, second_pick=words.PHONE_WHOSE_TREE)


def _tree(context: TableContext[LumberJerksView], view: LumberJerksView, seat: int) -> Thing:
    visitors = listed(
        tip(card, view.ruleset).name
        for card in (*view.wildlife[seat], *[HIPPY] * view.hippies[seat])
    )
    state = lines([words.PHONE_CHOPPED.format(chopped=view.scores[seat], tree=TREE), visitors])
    name = words.PHONE_TREE.format(name=context.names[seat])
    return Thing(f"tree {seat}", Tip(name, state), context.avatar(seat, 90), lines([name, state]))


def _ways(view: LumberJerksView) -> Iterator[Way]:
    seats = range(view.players)
    if view.phase is Phase.SHOO:
        yield from (Way(Shoo(seat), (f"tree {seat}",)) for seat in seats)
        return
    for n, card in enumerate(filter(None, view.hands[view.viewer])):
        # Its own tree comes last, so that a dimmed card gives a more telling reason.
        targets = sorted(seats, key=view.viewer.__eq__) if card in TARGETED else [None]
        for target in targets:
            step, tree = Play(card, target), () if target is None else (f"tree {target}",)
            warning = words.WASTED[card] if view.is_wasted(step) else ""
            yield Way(step, (f"hand {n}", *tree), bool(warning), warning)
