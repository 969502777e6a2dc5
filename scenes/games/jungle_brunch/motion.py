"""Jungle Brunch in motion."""

from dataclasses import replace

from game.narration.jungle_brunch.narrator import JungleBrunchNarrator
from game.rules import Event
from game.rules.events import GameEnded
from game.rules.jungle_brunch import events
from game.rules.jungle_brunch.view import JungleBrunchView
from game.text import Words
from scenes.games.jungle_brunch import words
from scenes.games.jungle_brunch.commentary import comment
from scenes.games.jungle_brunch.draft import Draft
from scenes.games.jungle_brunch.ending import hold_feast
from scenes.games.jungle_brunch.layout import JungleBrunchLayout
from scenes.games.jungle_brunch.lunch import LunchPlay
from scenes.games.jungle_brunch.queue import FIGURE
from scenes.kit.motion import timing
from scenes.kit.motion.script import Script
from scenes.table.context import TableContext
from scenes.table.stage import Stage
from scenes.table.table import Motion

_STRIDE = 1.6 * timing.MOVE


class JungleBrunchMotion(Motion[JungleBrunchView]):
    """Lays the picnic, lets the animals out of their cards, and hands over to lunch and feast."""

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
        self._lunch = LunchPlay(context, stage)
        self._narrator = JungleBrunchNarrator(context.names)

    def reveal_label(self, event: Event) -> Words | None:
        return words.TURN_OVER if isinstance(event, events.Revealed) else None

    def lay_down(self, event: Event, view: JungleBrunchView) -> None:
        if isinstance(event, events.PairPlayed):
            self.stage.lay_down(view)

    def perform(self, event: Event, view: JungleBrunchView) -> Script:
        self._draft.clear()
        self.stage.say(comment(event, self._narrator))
        match event:
            case events.DeckShuffled():
                yield from self.stage.show(view)
            case events.PlantTurnedUp():
                self.stage.sound("flip")
                yield from self.stage.show(view, source=self.context.map["plant-deck"].center)
            case events.HandFilled(seat):
                self.stage.sound("deal")
                yield from self.stage.show(view, source=self.context.spot("name", seat).center)
            case events.PairPlayed(seat):
                self.context.cast.look_at(self.context.spot("up", seat).center)
                yield from self.stage.show(view, seconds=_STRIDE)
                self.stage.sound("place")
                yield timing.BEAT
            case events.Revealed():
                yield from self._reveal(view)
            case events.RoundEnded():
                self.stage.say(words.SUMMARY_TITLE.format(round=view.round))
                yield from self.stage.show(view)
                yield timing.BEAT
            case events.TableCleared():
                self.stage.sound("slide")
                way_out = self.context.map["queue"].at(1.15, 0.5)
                yield from self.stage.show(view, seconds=timing.FLOURISH, sink=way_out)
            case GameEnded():
                yield from hold_feast(self.context, self.stage, self._layout.sitters, view)
            case _ if view.diners:
                yield from self._lunch.act(event, view)
            case _:
                yield from self.stage.show(view, seconds=_STRIDE)
                yield timing.FLOURISH

    def _reveal(self, view: JungleBrunchView) -> Script:
        """The cards turn, each animal springs out of its own, and all hop into the queue."""
        stage = self.stage
        stage.say(words.TURNING)
        stage.sound("flip")
        yield from stage.show(replace(view, diners=()), seconds=_STRIDE)
        cards = {piece.zone: piece.box for piece in stage.board.pieces}
        figures = [
            replace(piece, pose=piece.pose._replace(at=cards[piece.zone].at(0.5, 0.4)))
            for piece in self._layout.pieces(view)
            if piece.kind == FIGURE
        ]
        stage.sound("grow")
        stage.board.arrange([*stage.board.pieces, *figures])
        yield stage.landed
        stage.sound("slide")
        stage.arrange(view, _STRIDE)
        yield stage.landed
