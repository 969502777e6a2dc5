"""The course of a match of Awimbawé."""

from collections.abc import Sequence
from random import Random

from game.rules.awimbawe import events
from game.rules.awimbawe.cards import (
    CHEETAH,
    DECK,
    FATAL_HYENAS,
    HYENA,
    MOUSE,
    RHINOCEROS,
    SKY,
    SNAKE,
    TRICKS,
    Card,
    beats,
    crowns,
    hyenas,
)
from game.rules.awimbawe.events import Edge
from game.rules.awimbawe.position import Position
from game.rules.awimbawe.refusals import Why
from game.rules.awimbawe.side import Side
from game.rules.awimbawe.steps import (
    BLOCK_HAND,
    BLOCKS,
    FIGHT,
    FLEE,
    LEADS,
    PLAYS,
    PUSHES_FROM,
    Block,
    Fight,
    Flee,
    Lead,
    Pick,
    Play,
    Push,
)
from game.rules.awimbawe.view import Laid, Phase
from game.rules.awimbawe.why_not import why_not
from game.rules.errors import IllegalStepError
from game.rules.events import StarterChosen
from game.rules.seats import CHANCE
from game.rules.steps import PASS, Deal, First, Pass, Step, check_shuffle

_CHANCE_VERBS = {Phase.DEAL: Deal.verb, Phase.FIRST: First.verb, Phase.PICK: Pick.verb}


class AwimbaweState(Position):
    """A game of Awimbawé in progress: lists the legal steps, and takes them."""

    __slots__ = ()

    def legal(self) -> Sequence[Step]:
        if self.actor < 0:
            return ()
        if self.phase is Phase.PLAY:
            return [PLAYS[card] for card in self.playable()]
        rival = self.sides[1 - self.actor]
        if self.phase is Phase.EAGLE:
            return (FIGHT, FLEE)
        if self.phase is Phase.RHINOCEROS:
            pushes = (PUSHES_FROM[index] for index, pile in enumerate(rival.piles) if pile)
            return [*(push for group in pushes for push in group), PASS]
        if self.phase is Phase.SNAKE:
            free = rival.available()
            blocks = [BLOCKS[i] for i, pile in enumerate(rival.piles) if pile and pile[-1] in free]
            return [*blocks, BLOCK_HAND, PASS] if rival.free_hand() else [*blocks, PASS]
        return LEADS

    def open_steps(self) -> Sequence[Step]:
        return () if self.phase is Phase.PLAY else self.legal()

    @property
    def chance_kind(self) -> str:
        return _CHANCE_VERBS[self.phase]

    def draw(self, rng: Random) -> Step:
        if self.phase is Phase.DEAL:
            return Deal(tuple(rng.sample(DECK, len(DECK))))
        if self.phase is Phase.FIRST:
            return First(rng.randrange(self.players))
        return Pick(rng.choice(sorted(self._rival().free_hand())))

    def advance(self, step: Step) -> None:
        match step:
            case Play(card):
                self.play(card)
            case Lead(seat):
                self._name_leader(seat)
            case Push(source, target):
                self._push(source, target)
            case Block(None):
                self.phase, self.actor = Phase.PICK, CHANCE
            case Block(int(pile)):
                self._block(self._rival().piles[pile][-1], pile)
            case Pick(card):
                self._block(card, None)
            case Fight() | Flee():
                if self.watched:
                    self.tell(events.EagleChose(self.actor, step == FIGHT))
                self._settle_trick(fled=isinstance(step, Flee))
            case Pass():
                if self.watched:
                    self.tell(events.PowerDeclined(self.actor, self.trick[-1].card))
                self._go_on()
            case Deal(cards):
                self._deal(cards)
            case First(seat):
                self.phase, self.actor = Phase.PLAY, seat
                if self.watched:
                    self.tell(StarterChosen(seat))

    def play(self, card: Card) -> None:
        """Plays one of the `playable` cards, unchecked."""
        seat = self.actor
        side, rival = self.sides[seat], self.sides[1 - seat]
        self.trick += (Laid(seat, card, card in side.hand, side.hand_blocks()),)
        side.give_up(card)
        if self.watched:
            self.tell(events.Played(seat, card))
        rank = card.rank
        if rank == RHINOCEROS and sum(map(len, rival.piles)) >= 2:
            self.phase = Phase.RHINOCEROS
        elif rank == CHEETAH and len(self.played) < 2 * (TRICKS - 1):
            self.phase = Phase.CHEETAH
        elif rank == SNAKE and len(rival.available()) >= 2:
            self.phase = Phase.SNAKE
        elif card.suit is SKY and self.trick[0].card.suit is not SKY:
            self.phase = Phase.EAGLE
        else:
            self._go_on()

    def _rival(self) -> Side:
        """The side against which the card just played uses its power."""
        return self.sides[1 - self.trick[-1].seat]

    def _deal(self, cards: tuple[Card, ...]) -> None:
        self.round += 1
        self.sides = (Side(cards[:TRICKS]), Side(cards[TRICKS:]))
        self.played, self.last_winner = (), None
        if self.watched:
            self.tell(events.Dealt(self.round))
        shown = [crowns(pile[-1] for pile in side.piles) for side in self.sides]
        if self.round_loser is not None:
            self.phase, self.actor = Phase.OPENING, self.round_loser
        elif shown[0] == shown[1]:
            self.phase = Phase.FIRST
        else:
            self.phase, self.actor = Phase.PLAY, shown.index(min(shown))
            if self.watched:
                self.tell(events.FewerCrownsLead(self.actor))

    def _name_leader(self, leader: int) -> None:
        seat, by_cheetah = self.actor, self.phase is Phase.CHEETAH
        if by_cheetah:
            self.next_leader = leader
        else:
            self.phase, self.actor = Phase.PLAY, leader
        if self.watched:
            self.tell(events.LeaderNamed(seat, leader, by_cheetah))
        if by_cheetah:
            self._go_on()

    def _push(self, source: int, target: int) -> None:
        rival = self._rival()
        card = rival.push(source, target)
        if self.watched:
            shown = None if card in rival.face_down else card
            self.tell(events.Pushed(self.actor, source, target, shown))
        self._go_on()

    def _block(self, card: Card, pile: int | None) -> None:
        self._rival().blocked += (card,)
        if self.watched:
            self.tell(events.Blocked(self.trick[-1].seat, pile, card))
        self._go_on()

    def _go_on(self) -> None:
        """Carries on once the last card's power, if it has one, is decided."""
        if len(self.trick) == 1:
            self.phase, self.actor = Phase.PLAY, 1 - self.trick[0].seat
        else:
            self._settle_trick(fled=False)

    def _settle_trick(self, fled: bool) -> None:
        lead, answer = self.trick
        best = answer if not fled and beats(answer.card, lead.card) else lead
        winner, side = best.seat, self.sides[best.seat]
        if self.watched:
            self.tell(events.TrickDecided(winner, best.card, self._edge(best, fled)))
        prize = (lead.card,) if fled else (lead.card, answer.card)
        side.taken += prize
        if fled:
            self.sides[answer.seat].taken += (answer.card,)
        self.played += self.trick
        self.trick, self.last_winner, self.phase = (), winner, Phase.PLAY
        self.actor = winner if self.next_leader is None else self.next_leader
        self.next_leader = None
        if self.watched:
            self.tell(events.TrickTaken(winner, prize, hyenas(side.taken)))
        if HYENA in (lead.card.rank, answer.card.rank) and hyenas(side.taken) >= FATAL_HYENAS:
            self._end_round(1 - winner, by_hyenas=True)
        elif len(self.played) == 2 * TRICKS:
            richer = crowns(self.sides[1].taken) > crowns(self.sides[0].taken)
            self._end_round(int(richer), by_hyenas=False)
        else:
            self._turn_up()

    def _edge(self, best: Laid, fled: bool) -> Edge:
        lead, answer = self.trick
        if fled:
            return Edge.EAGLE_FLED
        if lead.card.suit is not answer.card.suit:
            return Edge.EAGLE_FOUGHT if best is answer else Edge.NOT_FOLLOWED
        return Edge.MOUSE_OVER_ELEPHANT if best.card.rank == MOUSE else Edge.HIGHER_RANK

    def _turn_up(self) -> None:
        for seat, side in enumerate(self.sides):
            for pile in side.piles:
                if pile and pile[-1] in side.face_down:
                    side.face_down.remove(pile[-1])
                    if self.watched:
                        self.tell(events.TurnedUp(seat, pile[-1]))

    def _end_round(self, winner: int, by_hyenas: bool) -> None:
        self.scores[winner] += 1
        self.round_loser = 1 - winner
        self.phase, self.actor = Phase.DEAL, CHANCE
        if self.watched:
            totals = tuple(crowns(side.taken) for side in self.sides)
            self.tell(events.RoundEnded(winner, totals, by_hyenas))
        if self.scores[winner] == self.ruleset.wins:
            self.finish([winner])

    def _check_chance(self, step: Step) -> None:
        match step:
            case Deal(cards):
                check_shuffle(cards, DECK)
            case First(seat):
                self._check_seat(seat)
            case Pick(card) if card not in self._rival().free_hand():
                raise IllegalStepError(Why.NOT_PICKABLE, card=str(card))

    def _why_not(self, step: Step) -> IllegalStepError:
        return why_not(self, step)
