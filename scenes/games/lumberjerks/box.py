"""The cards of LumberJerks that an owner of the box can put right."""

from game.narration.lumberjerks.narrator import card_name
from game.rules import Options
from game.rules.lumberjerks.cards import JERKS, WILDLIFE, Card, in_order
from game.rules.lumberjerks.ruleset import (
    BOXED_WILDLIFE,
    CARD_OPTIONS,
    COPIES_OPTIONS,
    PENALTY_OPTIONS,
    settle,
)
from game.text import Words
from scenes.games.lumberjerks import words
from scenes.games.lumberjerks.faces import specimen
from scenes.table.card_box import BoxCard, BoxPage


def pages(options: Options) -> list[BoxPage]:
    standard = {name: option.standard for name, option in CARD_OPTIONS.items()}
    ruleset = settle({**standard, **options, "hippies": True})

    def shown(card: Card, fields: dict[str, Words]) -> BoxCard:
        return BoxCard(specimen(card, ruleset), card_name(card), fields)

    wildlife = [
        shown(
            card, {PENALTY_OPTIONS[card]: words.BOX_PENALTY, COPIES_OPTIONS[card]: words.BOX_COUNT}
        )
        for card in WILDLIFE
    ]
    jerks = [shown(card, {COPIES_OPTIONS[card]: words.BOX_IN}) for card in in_order(JERKS)]
    count = sum(card in WILDLIFE for card in ruleset.deck)
    note = words.BOX_WILDLIFE_NOTE.format(count=count, boxed=BOXED_WILDLIFE)
    return [
        BoxPage(words.BOX_WILDLIFE, note, wildlife),
        BoxPage(words.BOX_JERKS, words.BOX_JERKS_NOTE, jerks),
    ]
