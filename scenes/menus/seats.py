"""The seating of one game: who plays, by which rules, and who starts."""

from collections.abc import Sequence
from functools import partial

from game.family.seating_plan import SeatingPlan, usual_plan
from game.play.deals import deal_code
from game.play.match import Match
from game.play.seating import named
from game.rules import Options
from game.rules.options import OPEN_HANDS
from game.text import sentences
from scenes.family.seating.scene import TABLETOP, SeatingScene
from scenes.games.catalogue import LISTINGS
from scenes.kit.geometry import Box, Point
from scenes.kit.motion.pieces import Decorated
from scenes.kit.render.cards import Vignette
from scenes.kit.render.screen import Screen
from scenes.kit.ui.actions import Action
from scenes.kit.ui.widgets import Button, Control, Look
from scenes.menus import words
from scenes.menus.deal_dialog import DealDialog
from scenes.menus.option_cards import NoteCard, SwitchStrip, length_controls, play_button, summary
from scenes.shell.app import App

_LESSON, _TOOLS = Box(916, 8, 350, 52).cut_left(230, 8)
_CONTINUE, _BESIDE_CONTINUE = Box(110, 433, 1060, 44).cut_right(190, 12)
_OPEN_HANDS = Box(220, 433, 840, 44)
_LID, _DECK = (172, 384), (1108, 386)
_PLAY_W, _HOUSE_W, _CARD_W = 190, 160, 410


class SeatsScene(SeatingScene):
    """Lets people choose the seats and options of a game, and starts it."""

    def __init__(self, app: App, game: str) -> None:
        self._listing = listing = LISTINGS[game]
        self._remembered = app.settings.of(game)
        tables = [self._remembered.seats, *app.settings.tables]
        sizes, usual = listing.rules.players, listing.usual_players
        plan = usual_plan(app.family.people, tables, sizes, usual)
        super().__init__(app, plan, listing.rules.title, sentences((listing.credit, listing.note)))
        self._starter: int | None = None
        self._seed: int | None = None
        self._unfinished = False
        self._lengths = [n for n in listing.options if not listing.rules.options[n].is_switch]

    @property
    def starter(self) -> int | None:
        return self._starter

    def change_plan(self, plan: SeatingPlan, start: Point | None = None) -> None:
        """Whoever was to start still does, if they stay."""
        if self._starter is not None:
            seat = self.plan.seats[self._starter]
            self._starter = plan.seats.index(seat) if seat in plan.seats else None
        super().change_plan(plan, start)

    def shown(self) -> None:
        super().shown()
        self._unfinished = self.app.saves.latest(self._listing.key) is not None

    def own_controls(self) -> Sequence[Control]:
        listing, routes = self._listing, self.app.routes
        cards = len(self._lengths) + bool(listing.starter_question)
        width = min(TABLETOP.w, _PLAY_W + _HOUSE_W + cards * _CARD_W)
        play, rest = Box.around(TABLETOP.center, width, TABLETOP.h).cut_right(_PLAY_W, 12)
        house, rest = rest.cut_right(_HOUSE_W, 12)
        rules, deal = _TOOLS.columns(2, 8)
        minutes = listing.minutes(self.plan.seats, self._options)
        in_dialog = {name: value for name, value in self._options.items() if name != OPEN_HANDS}
        return [
            play_button(play, self._start, minutes, self.plan.ready),
            *self._cards(rest.columns(cards, 12)),
            NoteCard(
                house,
                partial(routes.to_house_rules, listing.key),
                label=words.HOUSE_RULES,
                note=summary(listing, in_dialog),
            ),
            *([self._open_hands_switch()] if self._in_company else []),
            *([self._continue_button()] if self._unfinished else []),
            self._lesson_button(),
            Button(
                rules,
                partial(routes.to_rules, listing.key),
                label=words.RULES,
                icon="icons/rules",
                shortcuts=(Action.RULES,),
                look=Look.DARK,
                compact=True,
            ),
            self._deal_button(deal),
        ]

    def paint_tabletop(self, screen: Screen) -> None:
        listing = self._listing
        screen.expect_scenery(listing.folder)
        if not listing.starter_question:  # Its card takes the room.
            screen.draw(Decorated(Vignette(104, 104, 12, listing.cover)), _LID, angle=-8)
            back = Decorated(Vignette(62, 88, 8, f"{listing.folder}/back"))
            for card in (-1, 0, 1):
                screen.draw(back, (_DECK[0] + 20 * card, _DECK[1] + 3 * card**2), angle=14 * card)

    @property
    def _in_company(self) -> bool:
        return sum(not seat.level for seat in self.plan.seats) > 1

    @property
    def _options(self) -> Options:
        wishes = self._remembered.options | ({} if self._in_company else {OPEN_HANDS: False})
        return self._listing.rules.house_rules(wishes, len(self.plan.seats))

    def _cards(self, boxes: Sequence[Box]) -> list[Control]:
        listing, controls = self._listing, []
        for name, box in zip(self._lengths, boxes, strict=False):
            option, choose = listing.rules.options[name], partial(self._choose_option, name)
            value = self._options.get(name, option.standard)
            controls += length_controls(box, option, listing.options[name], value, choose)
        if question := listing.starter_question:
            note = words.STARTER_OPEN
            if self._starter is not None:
                note = words.STARTER.format(name=named(self.plan.seats)[self._starter].name)
            controls.append(NoteCard(boxes[-1], self._next_starter, label=question, note=note))
        return controls

    def _open_hands_switch(self) -> Button:
        is_on = OPEN_HANDS in self._options
        return SwitchStrip(
            _BESIDE_CONTINUE if self._unfinished else _OPEN_HANDS,
            partial(self._choose_option, OPEN_HANDS, not is_on),
            label=words.OPEN_HANDS,
            note=words.OPEN_HANDS_EXPLAINED,
            look=Look.CHOSEN if is_on else Look.PLAIN,
        )

    def _continue_button(self) -> Button:
        resume = partial(self.app.routes.to_latest_game, self._listing.key)
        return Button(
            _CONTINUE, resume, label=words.CONTINUE, icon="icons/play", look=Look.INVITING
        )

    def _lesson_button(self) -> Button:
        start = partial(self.app.routes.to_lesson, self._listing.key)
        lesson = partial(Button, action=start, icon="icons/lesson", size=19)
        if self._remembered.seats or self._remembered.had_lesson:
            return lesson(_LESSON.cut_right(140)[0], label=words.LESSON, look=Look.DARK)
        note = words.FIRST_LESSON_NOTE
        return lesson(_LESSON, label=words.FIRST_LESSON, note=note, look=Look.INVITING)

    def _deal_button(self, box: Box) -> Button:
        seed = self._seed
        return Button(
            box,
            lambda: self.app.scenes.push(DealDialog(self.app, seed, self._choose_deal)),
            label=words.DEAL if seed is None else words.CHOSEN_DEAL.format(number=deal_code(seed)),
            icon="icons/cards",
            look=Look.DARK if seed is None else Look.PRIMARY,
            compact=True,
        )

    def _choose_option(self, name: str, value: bool | int) -> None:
        self._remembered.options[name] = value
        self.app.settings_changed()

    def _choose_deal(self, seed: int | None) -> None:
        self._seed = seed

    def _next_starter(self) -> None:
        following = 0 if self._starter is None else self._starter + 1
        self._starter = following if following < len(self.plan.seats) else None

    def _start(self) -> None:
        self._remembered.seats = seats = self.plan.seats
        self.app.settings.keep_party(seats)
        self.app.settings_changed()
        match = Match.new(self._listing.key, seats, self._options, self._seed, self._starter)
        self.app.routes.to_table(match.record)
