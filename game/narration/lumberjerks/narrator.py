"""Tells LumberJerks."""

from collections.abc import Sequence

from game.narration.lumberjerks import words
from game.narration.narrator import Narrator
from game.rules import Event, Step
from game.rules.lumberjerks import events, steps
from game.rules.lumberjerks.cards import GROW, HIPPY, JERKS, TREE, WILDLIFE, Card
from game.rules.lumberjerks.odds import FACES, Swing
from game.rules.lumberjerks.view import LumberJerksView, Phase


def card_name(card: Card) -> str:
    return words.CARDS[card]


def odds(swing: Swing) -> str:
    """What a roll needs: "needs 5 or more: 33%"."""
    needs = swing.needs()
    special = {None: words.ODDS_NONE, FACES[0]: words.ODDS_SURE, FACES[-1]: words.ODDS_SIX}
    return special.get(needs, words.ODDS).format(needs=needs, percent=round(100 * swing.chance()))


def roll_sum(die: int, swing: Swing, wildlife: Sequence[Card]) -> str:
    """How a result comes about: "4 − 2 fox = 2"."""
    text = str(die)
    if swing.super_axe:
        text = words.PLUS_AXE.format(sum=text, bonus=swing.bonus)
    if wildlife:
        name = words.ANIMALS[wildlife[0]] if len(wildlife) == 1 else words.WILDLIFE
        text = words.MINUS_WILDLIFE.format(sum=text, penalty=swing.penalty, wildlife=name)
    if swing.super_axe or wildlife:
        result = swing.result(die)
        line = words.EQUALS_NEGATIVE if result < 0 else words.EQUALS
        text = line.format(sum=text, result=abs(result))
    return text


class LumberJerksNarrator(Narrator[LumberJerksView]):
    """Puts the events, prompts and hints of LumberJerks into words."""

    def prompt(self, view: LumberJerksView) -> str:
        return self._say(
            self._question(view),
            view.actor,
            view.aim.card if view.aim else None,
            view.chopper,
            penalty=view.swing.penalty,
            die=view.die,
        )

    def suggest(self, step: Step, view: LumberJerksView) -> str:
        match step:
            case steps.Chop():
                return words.STEP_CHOP
            case steps.Skip():
                return words.STEP_SKIP
            case steps.Play(card, target):
                line = words.STEP_PLAY if target is None else words.STEP_PLAY_ON
                return self._say(line, view.actor, card, target)
            case steps.Shoo(host):
                return self._say(words.STEP_SHOO, view.actor, target=host)
        return words.STEP_PASS

    def _question(self, view: LumberJerksView) -> str:
        match view.phase:
            case Phase.START if not view.wildlife[view.chopper]:
                return words.PROMPT_CHOP
            case Phase.START:
                return words.PROMPT_CHOP_OR_SKIP if view.needs else words.PROMPT_MUST_SKIP
            case Phase.ROLL:
                return words.PROMPT_BEFORE_ROLL
            case Phase.ROLLED:
                own = view.actor == view.chopper
                return words.PROMPT_REROLL_OWN if own else words.PROMPT_REROLL
            case Phase.AIMED:
                return words.PROMPT_SEND_BACK
            case Phase.SHOO:
                return words.PROMPT_SHOO
        return words.PROMPT_PASS if JERKS.issuperset(view.hands[view.actor]) else words.PROMPT_CARD

    def _tell(self, event: Event) -> str | None:
        match event:
            case events.Dealt():
                return words.DEALT
            case events.Skipped(seat, swing):
                line = words.SKIPS if swing.needs() else words.MUST_SKIP
                return self._say(line, seat, penalty=swing.penalty)
            case events.ChopAnnounced(seat, swing):
                return self._say(words.CHOPS, seat, odds=odds(swing))
            case events.ChopSettled(seat, die, swing, wildlife, outcome):
                total = roll_sum(die, swing, wildlife)
                return self._say(words.SETTLED[outcome.name], seat, die=die, sum=total)
            case events.TreeChanged(seat, before, after):
                return self._say(_tree_line(event), seat, before=before, after=after, tree=TREE)
            case events.WildlifeLeft(seat):
                return self._say(words.WILDLIFE_LEFT, seat)
            case events.Drew(seat, card):
                return self._say(words.DREW if card else words.DREW_UNSEEN, seat, card)
            case events.Shuffled():
                return words.SHUFFLED
            case events.Passed(seat):
                return self._say(words.PASSED, seat)
        return self._tell_card(event)

    def _tell_card(self, event: Event) -> str | None:
        match event:
            case events.Played(seat, card, target):
                plain = words.PLAYS if target is None else words.PLAYS_ON
                return self._say(words.PLAYED.get(card, plain), seat, card, target)
            case events.Aimed(seat, card, target):
                return self._say(
                    words.PLAYS_ON if card is GROW else words.SENDS, seat, card, target
                )
            case events.Landed(seat, card, target) if card is not GROW:
                line = words.HIPPY_LANDED if card is HIPPY else words.WILDLIFE_LANDED
                return self._say(line, seat, card, target, penalty=WILDLIFE.get(card))
            case events.Stampeded(seat, target):
                return self._say(words.STAMPEDED, seat, target=target)
            case events.Stole(seat, victim, loot):
                return self._say(words.STOLE if loot else words.STOLE_UNSEEN, seat, loot, victim)
            case events.HippyMoved(seat, target, by_repellent):
                line = words.REPELLED if by_repellent else words.SHOOED
                return self._say(line, seat, target=target)
        return None

    def _say(
        self,
        sentence: str,
        seat: int,
        card: Card | None = None,
        target: int | None = None,
        **details: object,
    ) -> str:
        return sentence.format(
            name=self.names[seat],
            card=card and card_name(card),
            animal=card and words.ANIMALS.get(card),
            target=None if target is None else self.names[target],
            **details,
        )


def _tree_line(change: events.TreeChanged) -> str:
    if change.after > change.before:
        return words.TIMBER if change.after == TREE else words.CHOPPED
    if change.after == change.before:
        return words.UNTOUCHED
    return words.GROWS_WITH_HIPPY if change.hippy else words.GROWS
