"""Tells Awimbawé."""

from game.narration.awimbawe import words
from game.narration.narrator import Narrator
from game.rules import Event, Step
from game.rules.awimbawe import events, steps
from game.rules.awimbawe.cards import SKY, Card, hyenas
from game.rules.awimbawe.view import AwimbaweView, Phase
from game.text import Message, Value


def card_name(card: Card) -> Message:
    if card.suit is SKY:
        return words.EAGLE_CARD.format(rank=card.rank)
    return words.LAND_CARDS[str(card)]


class AwimbaweNarrator(Narrator[AwimbaweView]):
    """Puts the events, prompts and hints of Awimbawé into words."""

    def prompt(self, view: AwimbaweView) -> Message:
        if view.phase is not Phase.PLAY:
            return self._say(words.PROMPTS[view.phase.name], view.actor)
        if view.trick:
            return self._prompt_to_answer(view)
        has_both = view.hands[view.actor] and any(view.piles[view.actor])
        return self._say(words.PROMPT_LEAD if has_both else words.PROMPT_LEAD_LATE, view.actor)

    def suggest(self, step: Step, view: AwimbaweView) -> Message:
        match step:
            case steps.Play(card):
                return words.STEP_PLAY.format(card=card_name(card))
            case steps.Lead(seat):
                return words.STEP_LEAD.format(leader=self.names[seat])
            case steps.Fight():
                return words.STEP_FIGHT
            case steps.Flee():
                return words.STEP_FLEE
            case steps.Push(source, target):
                return words.STEP_PUSH.format(source=source + 1, target=target + 1)
            case steps.Block(int(pile)):
                return words.STEP_BLOCK.format(pile=pile + 1)
            case steps.Block():
                return words.STEP_BLOCK_HAND
        return words.STEP_PASS

    def _prompt_to_answer(self, view: AwimbaweView) -> Message:
        seat, led = view.actor, view.trick[0].card
        tops = [pile[-1] for pile in view.piles[seat] if pile and not pile[-1].face_down]
        in_reach = [*view.hands[seat], *tops]
        usable = [held for held in in_reach if not held.blocked] or in_reach
        suits = {held.card and held.card.suit for held in usable}
        if None in suits:  # The hand is hidden from this viewer.
            return self._say(words.PROMPT_ANSWER, seat, led)
        if led.suit in suits:
            return self._say(words.PROMPT_FOLLOW[led.suit], seat)
        return self._say(words.PROMPT_EAGLE if SKY in suits else words.PROMPT_ANY, seat, led)

    def _tell(self, event: Event) -> Message | None:
        match event:
            case events.Dealt(number):
                return words.DEALT.format(round=number)
            case events.FewerCrownsLead(seat):
                return self._say(words.FEWER_CROWNS, seat)
            case events.Played(seat, card):
                return self._say(words.PLAYED, seat, card)
            case events.TrickDecided(winner, card, edge):
                return self._say(words.TRICK_DECIDED[edge.name], winner, card)
            case events.TrickTaken(winner, cards, count):
                return self._say(words.HYENAS[count], winner) if hyenas(cards) else None
            case events.TurnedUp(seat, card):
                return self._say(words.TURNED_UP, seat, card)
            case events.RoundEnded(seat, crowns, by_hyenas):
                sentence = words.WON_BY_HYENAS if by_hyenas else words.WON_BY_CROWNS
                return self._say(sentence, seat, count=crowns[seat], rival_crowns=crowns[1 - seat])
        return self._tell_choice(event)

    def _tell_choice(self, event: Event) -> Message | None:
        match event:
            case events.LeaderNamed(seat, leader, by_cheetah):
                opening = words.KEEPS_OPENING if seat == leader else words.GIVES_OPENING
                sentence = words.CHEETAH_LEADER if by_cheetah else opening
                return self._say(sentence, seat, leader=self.names[leader])
            case events.EagleChose(seat, fights):
                return self._say(words.FIGHTS if fights else words.FLEES, seat)
            case events.Pushed(seat, source, target, card):
                sentence = words.PUSHED if card else words.PUSHED_UNSEEN
                return self._say(sentence, seat, card, source=source + 1, target=target + 1)
            case events.Blocked(seat, _, card):
                return self._say(words.BLOCKED if card else words.BLOCKED_UNSEEN, seat, card)
            case events.PowerDeclined(seat, card):
                return self._say(words.DECLINED, seat, animal=words.ANIMALS[card.rank])
        return None

    def _say(
        self, sentence: Message, seat: int, card: Card | None = None, **details: Value
    ) -> Message:
        name, rival = self.names[seat], self.names[1 - seat]
        return sentence.format(name=name, rival=rival, card=card and card_name(card), **details)
