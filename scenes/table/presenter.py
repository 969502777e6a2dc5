"""Shows a feed on a table: a game being played, a lesson or a playback."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from game.play.feed import Feed, FeedSource, Question
from game.rules import Event, Sight, Step, View
from game.text import Words
from scenes.kit.motion import timing
from scenes.kit.motion.script import Performer
from scenes.table import common_choices, words
from scenes.table.offers import Gesture, Offer
from scenes.table.results import Summary
from scenes.table.sharing import Sharing
from scenes.table.table import Table


class Mode(Enum):
    """What the presenter is doing."""

    PERFORMING = auto()
    WAITING = auto()
    """For a computer, or for a lesson or a playback to go on."""
    ASKING = auto()
    HANDING_OVER = auto()
    """The curtain is down, until the person whom it names lifts it."""
    SHOWING_HAND = auto()
    """A person looks at their hand, and has nothing to decide."""
    CALLING_ALL = auto()
    """Those who looked away are given a moment to look again."""
    AWAITING_ALL = auto()
    """A reveal waits until somebody says that all are looking."""
    RESPONDING = auto()
    """A response window is open."""
    FINISHED = auto()


_GAME_RUNS = (Mode.PERFORMING, Mode.WAITING, Mode.RESPONDING)


class Presenter:
    """Performs the news of a feed one by one, and then makes the offers that it asks for.

    At a shared screen it performs from everybody's feed. It reads one person's feed only while
    their hand is open, and nothing is performed meanwhile.
    """

    def __init__(
        self,
        table: Table[Any],
        source: FeedSource,
        audience: int,
        vet: Callable[[Iterable[Offer]], Iterable[Offer]] = iter,
    ) -> None:
        """`vet` gives each of the table's offers its refusal, if it has one."""
        self.table = table
        self._source = source
        self._audience = audience
        self._vet = vet
        self._sharing = Sharing(table.context.sounds, table.context.guarded)
        self._performer = Performer()
        self._feed = source.feed(audience)
        self._mode = Mode.WAITING
        self._offers: list[Offer] = []
        self._offered_for: object = None
        self._hurried = self._all_looking = False
        self._caption = self._last_line()
        self._performed: list[Event] = []

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def feed(self) -> Feed:
        return self._feed

    @property
    def viewer(self) -> int:
        """Whose feed is on the screen."""
        return self._audience if self.looker is None else self.looker

    @property
    def looker(self) -> int | None:
        """Whose hand is open at a shared screen."""
        return self._sharing.looker

    @property
    def guarded_hand_is_open(self) -> bool:
        return self.table.context.guarded and self.looker is not None

    @property
    def audible_view(self) -> View:
        """What may be said aloud. Those who look away can still hear."""
        on_show: View = self.table.stage.view
        return self._source.feed(self._audience).view if self.guarded_hand_is_open else on_show

    @property
    def performed(self) -> Sequence[Event]:
        """The events that it has begun to show, in order."""
        return self._performed

    @property
    def curtain(self) -> int | None:
        """Whom the curtain names, if it is down."""
        return self._wants_to_look() if self._mode is Mode.HANDING_OVER else None

    @property
    def offers(self) -> list[Offer]:
        """The same list, until something changes."""
        return self._offers

    @property
    def hurried(self) -> bool:
        return self._hurried

    @property
    def game_runs(self) -> bool:
        """Whether the game's clock should run. It stands while anybody may be looking away."""
        return self._mode in _GAME_RUNS

    @property
    def busy(self) -> bool:
        """Whether anything will happen without input."""
        window = self._feed.window
        stopped = self._offers or (self._feed.awaited and window and not window.time_left)
        waiting = self._mode is Mode.RESPONDING and not stopped
        moving = self.table.stage.busy or self.table.motion.busy
        return moving or waiting or self._mode in (Mode.PERFORMING, Mode.CALLING_ALL)

    @property
    def line(self) -> Words:
        """The one sentence on what is happening, or on what to do now."""
        context, view = self.table.context, self.table.stage.view
        match self._mode:
            case Mode.HANDING_OVER if (seat := self.curtain) is not None:
                line = words.LOOK_AWAY if self._sharing.has_screen(seat) else words.CURTAIN_PROMPT
                return line.format(name=context.names[seat])
            case Mode.SHOWING_HAND:
                return words.OWN_CARDS.format(name=context.names[self.viewer])
            case Mode.FINISHED:
                return ""
            case Mode.CALLING_ALL:
                return words.LOOK_AGAIN
            case Mode.AWAITING_ALL:
                return words.ALL_LOOKING
            case Mode.ASKING | Mode.RESPONDING if self._offers:
                return self.table.offers.prompt(view, self._feed)
            case Mode.WAITING if (seat := self._thinker) is not None:
                return words.THINKING.format(name=context.names[seat])
        return self.table.stage.remark or self._caption

    @property
    def caption(self) -> Words:
        """The last thing that happened."""
        return self._caption

    def log(self) -> list[Words]:
        """At a shared screen it is everybody's, since a dialog shows it with no hand open."""
        lines = map(self.table.context.narrator.tell, self._source.log(self._audience))
        return [line for line in lines if line]

    def update(self, real_seconds: float, speed: str, held: bool = False) -> Summary | None:
        """Returns the sheet of a round that has just ended on the table.

        While it is `held`, the event on show plays out, but nothing follows it.
        """
        seconds = real_seconds * timing.pace(speed, self._hurried)
        self.table.stage.update(seconds, real_seconds)
        self.table.motion.update(seconds, real_seconds)
        self.table.context.cast.update(seconds, self._thinker)
        self._sharing.update(real_seconds)
        self._performer.update(seconds)
        if self._performer.busy or (held and self._mode is Mode.PERFORMING):
            self._feed = self._source.feed(self.viewer)
            return None
        summary = self._finish_news() if self._mode is Mode.PERFORMING else None
        if summary:
            self._enter(Mode.WAITING)
        else:
            self._choose_mode()
        return summary

    def follow(self) -> None:
        """Reads the feed again, and does what it calls for. A performance is not broken off."""
        if self._mode is Mode.PERFORMING:
            self._feed = self._source.feed(self.viewer)
        else:
            self._choose_mode()

    def refresh(self) -> None:
        """Lays the pieces out and makes the offers again, after a change that was not a step."""
        self._offered_for = None
        if self._mode is not Mode.PERFORMING:
            self.table.stage.arrange(self.table.stage.view)
            self.follow()

    def jump(self) -> None:
        """Lays the feed out at once, after it has skipped a part of the story."""
        self._performer.start(None)
        self._enter(Mode.WAITING)
        self._caption = self._last_line()
        self.table.stage.say("")
        self.table.stage.lay(self._source.feed(self.viewer).view)

    def hurry(self) -> None:
        self._hurried = self._mode is Mode.PERFORMING

    def peek(self, seat: int) -> None:
        """Brings the person's curtain, as soon as nothing is being performed."""
        if seat != self.looker:
            self._sharing.note_move(seat)
            self._sharing.queue([seat])
            self.follow()

    def lift_curtain(self) -> None:
        if (seat := self.curtain) is not None:
            self._sharing.open_hand(seat)
            self.follow()

    def hide_hand(self, reopen: bool = False) -> bool:
        """Turns an open hand down at once. With `reopen`, its curtain comes next."""
        if self.looker is None:
            return False
        self._sharing.close_hand(reopen)
        while self.table.offers.take_back():
            pass
        self._feed = self._source.feed(self.viewer)
        if not self.table.context.guarded:
            self.table.stage.arrange(self._feed.view)
        elif reopen:  # Nothing moves under a dialog, so the cards would stay where they were open.
            self.table.stage.lay(self._feed.view)
        else:
            self.table.stage.conceal(self._feed.view)
        self._enter(Mode.WAITING)
        return True

    def begin_answer(self) -> Question:
        """Call this before submitting a step. Returns the question that the step answers."""
        question = self._feed.question
        assert question
        self._sharing.note_move(question.seat)
        self.hide_hand()
        self._enter(Mode.WAITING)
        return question

    def call_everybody(self) -> None:
        """For a dialog that those who are looking away must see."""
        self._sharing.call_everybody()

    def all_looking(self) -> None:
        self._all_looking = True
        self.follow()

    @property
    def _thinker(self) -> int | None:
        """The computer that is waited for. A view does not name one that is asked in secret."""
        actor = self.table.stage.view.actor
        thinks = self._mode is Mode.WAITING and actor >= 0
        return actor if thinks and actor not in self.table.context.people else None

    def _choose_mode(self) -> None:
        feed = self._feed = self._source.feed(self.viewer)
        if (seat := self._takes_up_open_hand()) is not None:
            self._sharing.open_hand(seat)
            feed = self._feed = self._source.feed(seat)
        if self.looker is not None:
            self._show_hand(feed)
        elif self._wants_to_look() is not None:
            self._rest(Mode.HANDING_OVER)
        elif self._sharing.call_everybody():
            self._call_all(feed.news)
        elif feed.news:
            self._begin(feed.news)
        elif feed.question:
            self._ask(feed.question)
        elif feed.window:
            waits = feed.window.time_left is None
            choices = [common_choices.no_call(self.table.layout)] if waits else []
            self._offer(Mode.RESPONDING, waits, lambda: choices)
        else:
            self._rest(Mode.FINISHED if feed.over else Mode.WAITING)

    def _call_all(self, news: Sight | None) -> None:
        if self._mode is not Mode.CALLING_ALL and news:
            self.table.motion.lay_down(*news)
        self._enter(Mode.CALLING_ALL)

    def _last_line(self) -> Words:
        lines = map(self.table.context.narrator.tell, reversed(self._source.log(self.viewer)))
        return next(filter(None, lines), "")

    def _wants_to_look(self) -> int | None:
        if (seat := self._sharing.next_looker) is not None:
            return seat
        question = self._feed.question
        return question.seat if question and not question.legal else None

    def _takes_up_open_hand(self) -> int | None:
        """With open hands, a person's cards come to the near side by themselves."""
        context, question = self.table.context, self._feed.question
        if context.guarded or not context.shared or self.looker is not None:
            return None
        if (seat := self._sharing.next_looker) is not None:
            return seat
        return question.seat if question else None

    def _begin(self, news: Sight) -> None:
        table = self.table
        label = table.motion.reveal_label(news.event) if table.context.guarded else None
        if label and table.context.people and not self._all_looking:
            go = common_choices.all_looking(table.layout, label)
            self._offer(Mode.AWAITING_ALL, label, lambda: [go])
            return
        self._enter(Mode.PERFORMING)
        self._all_looking = False
        self._performed.append(news.event)
        self._caption = table.context.narrator.tell(news.event) or self._caption
        self._performer.start(table.motion.perform(*news))
        self._performer.update(0)

    def _finish_news(self) -> Summary | None:
        news, table = self._source.feed(self.viewer).news, self.table
        assert news
        if table.context.guarded and table.motion.shows_hands(news.event):
            self._sharing.queue(table.context.people)
        self._source.mark_shown()
        return table.results.summary(*news)

    def _show_hand(self, feed: Feed) -> None:
        if feed.question and feed.question.seat == self.looker:
            self._ask(feed.question)
        else:
            done = common_choices.hide_hand(self.table.layout)
            self._offer(Mode.SHOWING_HAND, self.looker, lambda: [done])

    def _ask(self, question: Question) -> None:
        self._offer(Mode.ASKING, (question, self.viewer), lambda: self._answers(question))

    def _answers(self, question: Question) -> Iterator[Offer]:
        view, suggest = self._feed.view, self.table.context.narrator.suggest
        for offer in self._vet(self.table.offers.make(view, question.legal)):
            step = offer.act
            if isinstance(offer, Gesture) and isinstance(step, Step) and step in question.legal:
                yield replace(offer, label=suggest(step, view))
            else:
                yield offer
        if self.viewer != question.seat and not self.table.offers.has_hand_buttons:
            yield common_choices.peek(self.table.layout, question.seat)

    def _offer(self, mode: Mode, reason: object, offers: Callable[[], Iterable[Offer]]) -> None:
        """Makes the offers once, for as long as the mode and the reason stay the same."""
        if (mode, reason) != self._offered_for:
            self._rest(mode)
            self._offers, self._offered_for = list(offers()), (mode, reason)

    def _rest(self, mode: Mode) -> None:
        performed = self._mode is Mode.PERFORMING
        self._enter(mode)
        if performed or self.table.stage.view != self._feed.view:
            self.table.stage.arrange(self._feed.view)

    def _enter(self, mode: Mode) -> None:
        self._mode, self._offered_for = mode, None
        self._hurried = self._hurried and mode is Mode.PERFORMING
        if self._offers:
            self._offers = []
