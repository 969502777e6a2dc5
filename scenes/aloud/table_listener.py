"""Listens to a table: a game, a lesson or a playback."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence

from game.rules import GAMES, Step
from game.rules.events import GameEnded
from game.text import Words, sentences, series
from scenes.aloud import words
from scenes.aloud.controls import describe, key_among
from scenes.aloud.sheets import teller_of
from scenes.kit.geometry import Point
from scenes.kit.motion.pieces import Piece
from scenes.kit.ui.widgets import Control, Role
from scenes.learning.lesson import LessonScene
from scenes.learning.words import TO_CHOOSE
from scenes.table.display import TableDisplay, Tone
from scenes.table.offers import Choice, Gesture, Offer
from scenes.table.piece_input import Hotspot
from scenes.table.playable import PlayableTable
from scenes.table.presenter import Mode
from scenes.table.teller import labelled

_RECALLED = 12
"""The most events that "again" goes back."""


class TableListener:
    """Says each event as it is performed, and then what the people are asked.

    While a guarded hand is open, nothing that it says depends on the table.
    """

    def __init__(self, scene: TableDisplay) -> None:
        self._scene = scene
        self._presenter = scene.presenter
        self._teller = teller_of(scene)
        self._events_told = 0
        self._refusals_told = 0
        self._recent: deque[Words] = deque(maxlen=_RECALLED)
        self._caption: Words = ""
        """The log's line for the last event that was said."""
        self._asked = False
        self._standing: Sequence[Words] = ()
        self._passing: Sequence[Words] = ()
        self._tick_boxes: dict[Hashable, Words] = {}
        self._turn: Sequence[Words] = ()
        """The latest prompt, which stands while a refusal covers it."""

    @property
    def is_secret(self) -> bool:
        return self._presenter.guarded_hand_is_open

    def news(self, stirred: bool) -> Sequence[Words]:
        if self._presenter is not self._scene.presenter:  # A playback has changed its seat.
            self._presenter, self._events_told = self._scene.presenter, 0
            self._teller = teller_of(self._scene)
        events, before = self._events(), [*self._standing, *self._passing]
        if events and self._asked:
            self._recent.clear()
        self._recent += events
        self._asked = bool(self._presenter.offers) or (self._asked and not events)
        self._standing, self._passing = list(dict.fromkeys(self._prompts())), list(self._asides())
        fresh = [each for each in (*self._passing, *self._standing) if each not in before]
        return [*events, *self._new_ticks(), *fresh, *self._refusal()]

    def introduction(self) -> Sequence[Words]:
        context, view = self._scene.table.context, self._presenter.audible_view
        warning = words.HAND_IS_SECRET if self._keeps_hands_secret else ""
        heading = self._scene.table.layout.heading(view)
        return [labelled(GAMES[context.game].title, context.names), heading, warning]

    def forget_prompt(self) -> None:
        """So that it is said again, after a dialog."""
        self._standing = ()

    def again(self) -> Sequence[Words]:
        return [*self._recent, *self._standing]

    def overview(self) -> Sequence[Words]:
        view = self._presenter.audible_view
        return [self._scene.table.layout.heading(view), *self._teller.table(view)]

    def scores(self) -> Sequence[Words]:
        return list(self._teller.scores(self._presenter.audible_view))

    def hand(self, with_rules: bool) -> Sequence[Words]:
        context, view = self._scene.table.context, self._presenter.audible_view
        if self._keeps_hands_secret:
            return [words.HAND_IS_SECRET]
        seats = [view.viewer] if view.viewer >= 0 else context.people or range(view.players)
        if not with_rules:
            return [line for seat in seats for line in self._teller.hand(view, seat)]
        tips = (tip for seat in seats for tip in self._teller.cards(view, seat))
        alike: dict[Words, list[Words]] = {}
        for name, rule in dict.fromkeys(tips):
            alike.setdefault(rule, []).append(name)
        return [words.WITH_RULE.format(card=series(alike[rule]), rule=rule) for rule in alike]

    def describe(self, control: Control) -> Words:
        if isinstance(control, Hotspot):
            return self._piece(control.piece, with_rule=self._scene.browsing)
        if control.role is Role.PLACE:
            there = self._teller.lying_at(self._presenter.audible_view, control.box)
            return describe(control, [str(there)] if there else [])
        return describe(control)

    def at(self, point: Point) -> Words:
        scene = self._scene
        if buttons := [each for each in scene.buttons() if each.box.holds(point)]:
            return describe(buttons[-1])
        targets = [] if scene.browsing else scene.controls()
        places = (each for each in targets if not isinstance(each, Hotspot))
        if place := next((each for each in places if each.box.holds(point)), None):
            return self.describe(place)
        if sprite := scene.table.stage.board.sprite_at(point):
            return self._piece(sprite.piece, with_rule=True) if sprite.piece.tip else ""
        return sentences(self._standing) if scene.table.context.map["prompt"].holds(point) else ""

    def _events(self) -> Sequence[Words]:
        """The winner is left to the ending, which would be given away."""
        performed, narrator = self._presenter.performed, self._scene.table.context.narrator
        events, self._events_told = performed[self._events_told :], len(performed)
        lines: list[Words] = []
        for event in events:
            if not isinstance(event, GameEnded) and (caption := narrator.tell(event)):
                self._caption = caption
                lines += filter(None, [caption, self._teller.more_on(event)])
        return lines[-_RECALLED:]

    def _prompts(self) -> Iterator[Words]:
        """What stays on show until somebody acts."""
        scene, presenter, table = self._scene, self._presenter, self._scene.table
        if self.is_secret:
            yield words.LOOKING_IN_SECRET.format(name=table.context.names[presenter.viewer])
            return
        half_made = self._teller.half_made(table.stage.view)
        yield from filter(None, [*scene.notes(), *self._lit_tools(), half_made])
        line, tone = scene.line()
        if scene.browsing:
            yield words.BROWSING
        elif presenter.mode is Mode.RESPONDING:
            yield table.offers.prompt(table.stage.view, presenter.feed)
        elif self._refused:
            yield from self._turn
        elif tone is not Tone.NEWS or presenter.mode is Mode.HANDING_OVER or self._has_jumped(line):
            # On the screen a hint covers the prompts for the parts of a move.
            next_part = [presenter.line] if half_made and tone is Tone.ADVICE else []
            self._turn = [line, *next_part, *self._for_the_move()]
            yield from self._turn

    def _lit_tools(self) -> Iterator[Words]:
        """A lesson calls the bar's buttons by their pictures, so their keys are added."""
        scene = self._scene
        if isinstance(scene, LessonScene) and scene.bubble:
            for tool in scene.lit_tools():
                yield series(filter(None, [tool.label, key_among([tool.shortcut])]))

    def _for_the_move(self) -> Iterator[Words]:
        """What a glance at the table tells: the stakes, and which cards are not dimmed."""
        if self._presenter.mode is not Mode.ASKING or self._keeps_hands_secret:
            return
        yield from self._teller.at_stake(self._presenter.audible_view)
        yield from _other_ways(self._presenter.offers)
        gestures = [each for each in self._presenter.offers if isinstance(each, Gesture)]
        if not self._teller.lists_choices or isinstance(self._scene, LessonScene):
            return  # A lesson's note names them itself.
        allowed = [each.piece for each in gestures if not each.refusal]
        if any(each.piece not in allowed for each in gestures):
            names = (self._teller.name(piece) or words.FACE_DOWN for piece in allowed)
            yield labelled(TO_CHOOSE, dict.fromkeys(names))

    def _new_ticks(self) -> list[Words]:
        """A key or the game itself can change a tick box, and the focus never stays on it."""
        boxes = [each for each in self._scene.buttons() if each.role is Role.TICK_BOX]
        known, self._tick_boxes = self._tick_boxes, {each.id: describe(each) for each in boxes}
        changed = [now for box, now in self._tick_boxes.items() if known.get(box, now) != now]
        return [] if self.is_secret else changed

    def _has_jumped(self, caption: Words) -> bool:
        """Whether a playback shows another event than the last that was said."""
        playback = not isinstance(self._scene, PlayableTable)
        return playback and caption != self._caption

    def _asides(self) -> Iterator[Words]:
        """What the characters say, and the words of an ending."""
        table, news = self._scene.table, self._presenter.feed.news
        if news and isinstance(news.event, GameEnded):
            yield table.stage.remark
        if line := table.context.cast.line:
            yield words.SAYS.format(name=table.context.names[line.seat], line=line.words)

    @property
    def _keeps_hands_secret(self) -> bool:
        return self._scene.table.context.guarded and isinstance(self._scene, PlayableTable)

    @property
    def _refused(self) -> Words:
        return self._scene.piece_input.notice if isinstance(self._scene, PlayableTable) else ""

    def _refusal(self) -> list[Words]:
        if not isinstance(self._scene, PlayableTable):
            return []
        told, self._refusals_told = self._refusals_told, self._scene.piece_input.refusals
        return [self._refused] if told != self._refusals_told and not self.is_secret else []

    def _piece(self, piece: Piece, with_rule: bool) -> Words:
        """Its name and its place, and what choosing it would do if that is not plain."""
        offers = self._presenter.offers
        gestures = [each for each in offers if isinstance(each, Gesture) and each.piece == piece]
        legal = [each for each in gestures if not each.refusal]
        name = self._teller.name(piece) if piece.tip else words.FACE_DOWN
        parts = [name, self._teller.place(piece)]
        if gestures and not legal:
            parts.append(words.NOT_NOW)
        elif len(legal) == 1 and not _names(legal[0].label, piece):
            parts.append(str(legal[0].label).rstrip("."))
        rule = piece.tip.rule if piece.tip and with_rule else ""
        prospects = (each for each in self._teller.prospects(piece) if str(each) not in str(rule))
        if more := sentences([rule, *prospects]):
            return words.WITH_RULE.format(card=series(filter(None, parts)), rule=more)
        return series(filter(None, parts))


def _other_ways(offers: Sequence[Offer]) -> Iterator[Words]:
    """The keys of moves such as passing, whose buttons the focus does not start on."""
    moves = (each for each in offers if isinstance(each, Choice) and isinstance(each.act, Step))
    for move in moves:
        if not (move.primary or move.refusal) and (key := key_among(move.shortcuts)):
            yield series([move.label, key])


def _names(label: Words, piece: Piece) -> bool:
    """Whether it only says to play the piece, and so adds nothing to the piece's name."""
    name = str(piece.tip.name).casefold() if piece.tip else None
    return bool(name and str(label).casefold().rstrip(".").endswith(name))
