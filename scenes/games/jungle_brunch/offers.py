"""What a person may do at the Jungle Brunch table."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.play.feed import Feed
from game.rules import Step
from game.rules.jungle_brunch import steps
from game.rules.jungle_brunch.cards import Kind
from game.rules.jungle_brunch.diners import PLACES, Place
from game.rules.jungle_brunch.view import JungleBrunchView, Phase
from game.text import Words
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.draft import Draft
from scenes.games.jungle_brunch.layout import JungleBrunchLayout
from scenes.games.jungle_brunch.queue import zone
from scenes.games.jungle_brunch.roster import Roster, Signpost, played_by
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Control
from scenes.table.context import TableContext
from scenes.table.offers import Act, Choice, Gesture, LookUp, Offer
from scenes.table.stage import Stage
from scenes.table.table import Offers


class JungleBrunchOffers(Offers[JungleBrunchView]):
    """A pair is put together and then confirmed. At lunch, a plant or a victim is pointed at."""

    def __init__(
        self,
        context: TableContext[JungleBrunchView],
        stage: Stage[JungleBrunchView],
        layout: JungleBrunchLayout,
        draft: Draft,
    ) -> None:
        super().__init__(context, stage)
        self._layout = layout
        self._draft = draft

    def make(self, view: JungleBrunchView, legal: Sequence[Step]) -> Iterator[Offer]:
        if view.acting is None:
            yield from self._pairings(view.actor)
        elif view.phase is Phase.EAT:
            yield from self._plants(view, view.acting)
        else:
            step = steps.Bat if view.phase is Phase.BAT else steps.Hunt
            yield from self._victims(view, view.acting, step)

    def take_back(self) -> bool:
        return self._draft.take_back()

    def prompt(self, view: JungleBrunchView, feed: Feed) -> Words:
        return self._layout.draft_in(view, view.actor).remark() or super().prompt(view, feed)

    def controls(self, feed: Feed, act: Callable[[Act], None]) -> Sequence[Control]:
        if self.stage.view.winners:
            return ()
        box = self.context.map["look-up"]
        return [Signpost(box, lambda: act(self._roster()), label=words.ROSTER_SIGN)]

    def _roster(self) -> LookUp:
        context, seats = self.context, range(self.stage.view.players)
        roster = Roster(
            self.stage.view.ruleset.animals,
            tuple(context.names),
            tuple(context.avatar(seat) for seat in seats),
            tuple(played_by(self.stage.view, seat) for seat in seats),
            context.settings.text_scale,
        )
        return LookUp(words.ROSTER_TITLE, roster)

    def _pairings(self, seat: int) -> Iterator[Offer]:
        draft, (up, down) = self._draft, PLACES[seat]
        targets = {place: self._layout.place_box(place).inset(-3) for place in (up, down)}
        if step := draft.step:
            confirm, swap = self.context.map["confirm"], self.context.map["swap"]
            yield Choice(step, confirm, words.CONFIRM, icon="icons/check", primary=True)
            yield Choice(draft.swap, swap, words.SWAP, icon="icons/swap", shortcuts=(Action.SWAP,))
        # A free place comes first, since that is where the keyboard's focus goes.
        places = sorted(targets, key=lambda place: place.down in draft.cards)
        for piece in self.stage.lying(("hand", seat)):
            for place in places:
                put = partial(draft.put, piece.about, place.down)
                label = words.FACE_DOWN if place.down else words.FACE_UP
                yield Gesture(put, piece, targets[place], label=label)
        hand = self.context.map["hand"]
        to_hand = words.WHOSE_HAND.format(name=self.context.names[seat])
        for place, other in ((up, down), (down, up)):
            for piece in self.stage.lying(zone(place)):
                yield Gesture(partial(draft.remove, place.down), piece, hand, label=to_hand)
                yield Gesture(draft.swap, piece, targets[other], label=words.SWAP)

    def _plants(self, view: JungleBrunchView, eater: Place) -> Iterator[Gesture]:
        stall = self._layout.queue(view).stalls[eater]
        for kind in Kind:
            for piece in dict.fromkeys(self.stage.lying(("plants", kind))):
                yield Gesture(steps.Eat(piece.about), piece, stall)

    def _victims(
        self, view: JungleBrunchView, actor: Place, step: Callable[[Place], Step]
    ) -> Iterator[Gesture]:
        """A victim is pointed at. The bat or the hunter stays unlit, as it is no target."""
        for place in view.shown:
            if view.front(place) != actor:
                for piece in self.stage.lying(zone(place)):
                    yield Gesture(step(place), piece)
