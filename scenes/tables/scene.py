"""The scene that every game is played in: its table, the bar above it, and the input to both."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.match import Match
from game.rules import ONLOOKER, Step, View
from scenes import routes
from scenes.app import App
from scenes.kit import theme
from scenes.kit.geometry import STAGE, Box
from scenes.kit.inputs import Input, Key, Moved, Pressed, RightClicked, Typed
from scenes.kit.pieces import Dressed
from scenes.kit.screen import Screen
from scenes.kit.sprite import Sprite
from scenes.kit.text import bold
from scenes.kit.widgets import Button, Control, Look
from scenes.menus.dialog import AppScene
from scenes.tables.catalogue import BOXES
from scenes.tables.curtain import Curtain
from scenes.tables.director import Director
from scenes.tables.handling import Handling, Hotspot
from scenes.tables.hint import Hint
from scenes.tables.log import LastTrickScene, LogScene
from scenes.tables.magnifier import Magnifier
from scenes.tables.offers import Act, Choice
from scenes.tables.pause import PauseScene
from scenes.tables.results import Summary
from scenes.tables.summary import SummaryScene
from scenes.tables.table import Company
from scenes.tables.victory import VictoryScene
from scenes.words import table as words

_HEADING = Box(10, 8, 290, 40)
_TOOL = Box(STAGE.right - 54, 6, 44, 46)
_TOOL_PITCH = 49

Tool = tuple[str, str, int, Callable[[], object], bool]
"""A button of the bar: label, icon, key, action, and whether it can be used now."""


class TableScene(AppScene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match
        self.box = BOXES[match.game.key]
        preferences = app.settings.of(self.box.key).preferences
        company = Company(self.box, match.seats, match.narrator, app.sounds, preferences)
        self.table = self.box.table(company, match.view(ONLOOKER))
        self.director = self.make_director()
        self.handling = Handling(self.table.board, app.sounds, self._act)
        self._magnifier = Magnifier()
        self._looking = False
        """Whether the keyboard is going from card to card, to enlarge them."""
        self._hint: Hint | None = None
        self._undo_point: tuple[int, int | None] = -1, None
        """For how many steps it was worked out, and the result."""
        self._celebrated = False
        self._foreseen_scale = 0.0

    def make_director(self) -> Director:
        return Director(self.app, self.match, self.table, self._show_summary)

    @property
    def restless(self) -> bool:
        moving = self.table.restless or self._magnifier.restless or bool(self.handling.notice)
        advising = self._hint is not None and not self.handling.advised and not self._hint.step
        return super().restless or moving or advising or not self.director.waiting

    def controls(self) -> Sequence[Control]:
        if self._looking:
            pieces = [piece for piece in self.table.board.pieces if piece.tip]
            return [Hotspot(p.box, self._toggle_looking, piece=p, default=True) for p in pieces]
        if self.handling.chosen:
            return self.handling.hotspots()
        return [*self.handling.hotspots(), *self._buttons()]

    def handle(self, event: Input) -> None:
        if self.table.handle(event):
            return
        match event:
            case Key(pygame.K_ESCAPE):
                if not self._take_back():
                    self._pause()
            case RightClicked(at):
                if not self._take_back():
                    sprite = self.table.board.sprite_at(at)
                    self.handling.pointer = at
                    self._magnifier.update(0, sprite.piece if sprite else None, at_once=True)
            case Key(pygame.K_z) if self._looking:
                self._toggle_looking()
            case Key(pygame.K_SPACE):
                self._press_space()
            case Key() | Typed():
                self._handle_key(event)
            case _:
                self._handle_pointer(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        hurried, curtain = self.director.hurried, self.director.curtain
        self.director.update(seconds)
        if (hurried and self.director.offers) or curtain != self.director.curtain:
            self.deafen()
        self.handling.offer(self.director.offers)
        if self._hint and self._hint.stale:
            self._drop_hint()
        self.handling.advised = self._hint.pieces(self.director.offers) if self._hint else []
        pointed = self._pointed()
        self.handling.update(seconds, pointed, self.focus.visible)
        enlarged = pointed.piece if pointed and not self.handling.chosen else None
        steady = self._looking or not self.focus.visible
        self._magnifier.update(seconds, enlarged if steady else None, self._looking)
        if self.director.finished and not self._celebrated:
            self._celebrate()

    def paint(self, screen: Screen) -> None:
        table, pointed = self.table, self._pointed()
        screen.scenery(self.box.folder)
        self._foresee(screen)
        table.paint(screen, table.view)
        screen.pill(table.heading(table.view), _HEADING, bold(19, align="left"), theme.PLATE)
        self.handling.paint_targets(screen)
        if self._hint:
            self._hint.paint(screen, self.director.offers)
        table.board.paint(screen)
        table.paint_over(screen, table.view, pointed.piece if pointed else None)
        for effect in table.effects:
            effect.paint(screen, effect.elapsed / effect.seconds)
        if self.handling.chosen or self._looking:
            self.focus.paint(screen, self._buttons())
        self._paint_line(screen)
        super().paint(screen)
        self._magnifier.paint(screen)

    def shown(self) -> None:
        self.director.refresh()

    def closed(self) -> None:
        self.director.close()
        self._drop_hint()

    def tools(self) -> list[Tool]:
        """The bar's buttons, from the right."""
        tools: list[Tool] = [
            (words.MENU, "menu", pygame.K_m, self._pause, True),
            (words.RULES, "rules", pygame.K_F1, self._open_rules, True),
            (words.LOG, "log", pygame.K_l, self._open_log, True),
            (words.LOOK, "eye", pygame.K_z, self._toggle_looking, True),
        ]
        if self.table.has_tricks:
            played = bool(self.table.last_trick(self.table.view))
            tools.append(
                (words.LAST_TRICK, "last-trick", pygame.K_t, self._open_last_trick, played)
            )
        if self.match.people:
            # In a beat the match is ahead of the picture, and whom it asks is a secret.
            plain = self.director.beat is None
            undoable = plain and self._find_undo_point() is not None
            tools += [
                (
                    words.HINT,
                    "hint",
                    pygame.K_h,
                    self._ask_hint,
                    plain and bool(self.director.offers),
                ),
                (words.UNDO, "undo", pygame.K_u, self._undo, undoable),
            ]
        return tools

    def _buttons(self) -> list[Control]:
        bar = [
            Button(
                _TOOL.moved(-_TOOL_PITCH * place, 0),
                action,
                label=label,
                icon=f"icons/{icon}",
                keys=(key,),
                enabled=enabled,
                look=Look.DARK,
                compact=True,
            )
            for place, (label, icon, key, action, enabled) in enumerate(self.tools())
        ]
        choices = [self._button(each) for each in self.director.offers if isinstance(each, Choice)]
        return [*choices, *self._curtain(), *self.table.buttons(), *reversed(bar)]

    def _button(self, choice: Choice) -> Button:
        return Button(
            choice.box,
            partial(self.handling.attempt, choice),
            label=choice.label,
            note=choice.note,
            icon=choice.icon,
            keys=choice.keys,
            look=Look.DARK if choice.refusal else Look.PRIMARY if choice.primary else Look.PLAIN,
            default=not choice.refusal,
        )

    def _curtain(self) -> list[Control]:
        if (seat := self.director.curtain) is None:
            return []
        curtain = Curtain(
            self.table.layout["curtain"],
            self._lift_curtain,
            label=words.CURTAIN_BUTTON,
            keys=(pygame.K_SPACE,),
            default=True,
            avatar=self.table.avatar(seat, 96),
            name=self.match.names[seat],
        )
        return [curtain]

    def _handle_key(self, event: Key | Typed) -> None:
        # Enter plays only a card that the focus is seen to be on.
        unseen = isinstance(self.focus.current(self.controls()), Hotspot) and not self.focus.visible
        if isinstance(event, Key) and event.confirms and unseen:
            self.focus.visible = True
        else:
            super().handle(event)

    def _handle_pointer(self, event: Input) -> None:
        buttons = [] if self.handling.chosen else self._buttons()
        if isinstance(event, Pressed):
            self._looking = False
        elif isinstance(event, Moved) and not self._looking:
            self.focus.visible = False
        if control := self.focus.handle(event, buttons):
            self.activate(control)
        elif not isinstance(event, Pressed):
            self.handling.handle(event)
        elif not any(button.box.holds(event.at) for button in buttons):
            if self.director.performing:
                self.director.hurried = True
            else:
                self.handling.handle(event)

    def _press_space(self) -> None:
        """Space never plays a card, because people drum on it to hurry."""
        shortcuts = [c for c in self.controls() if c.enabled and pygame.K_SPACE in c.keys]
        if shortcuts:
            self.activate(shortcuts[0])
        elif self.director.performing:
            self.director.hurried = True

    def _act(self, act: Act) -> None:
        self.director.act(act)
        self.handling.offer(self.director.offers)
        self.focus.box = None
        self.deafen()

    def _take_back(self) -> bool:
        if self._looking:
            self._toggle_looking()
        elif not self.handling.put_down():
            if not (self.director.offers and self.table.take_back()):
                return False
            self.director.refresh()
        return True

    def _pointed(self) -> Sprite | None:
        if self.focus.visible:
            spot = self.focus.current(self.controls())
            return self.table.board.sprite_of(spot.piece) if isinstance(spot, Hotspot) else None
        at = self.handling.pointer
        veiled = at and self.director.curtain is not None and self.table.layout["curtain"].holds(at)
        return self.table.board.sprite_at(at) if at and not veiled else None

    def _paint_line(self, screen: Screen) -> None:
        box = self.table.layout["prompt"]
        if self.handling.notice:
            screen.pill(self.handling.notice, box, bold(20, theme.WHITE), theme.RED, theme.CREAM)
        elif self._looking:
            screen.pill(words.LOOKING, box, bold(20), theme.PLATE)
        elif self._hint and self.director.offers:
            screen.pill(self._hint.line, box, bold(20, theme.INK), theme.ADVICE, theme.INK)
        elif self.director.offers:
            picked = self.handling.chosen and not self.handling.dragging
            line = words.CHOOSE_TARGET if picked else self.director.line
            screen.pill(line, box, bold(20, theme.INK), theme.CREAM, theme.GOLD)
        else:
            screen.pill(self.director.line, box, bold(20), theme.PLATE)

    def _foresee(self, screen: Screen) -> None:
        if self._foreseen_scale != screen.scale and not screen.unfinished:
            self._foreseen_scale = screen.scale
            screen.gallery.order(
                (Dressed(picture), round(screen.scale * zoom, 3))
                for picture, zoom in self.table.foresee()
            )

    def _lift_curtain(self) -> None:
        self.app.sounds.play("flip")
        self.app.scenes.dissolve()
        self.director.lift_curtain()
        self.focus.box = None
        self.deafen()

    def _toggle_looking(self) -> None:
        self._looking = not self._looking
        self.focus.visible, self.focus.box = self._looking, None

    def _pause(self) -> None:
        if self.match.over and self._celebrated:
            self._celebrate()
        else:
            self.app.scenes.push(PauseScene(self.app, self.match))

    def _open_rules(self) -> None:
        routes.to_rules(self.app, self.box.key, offer_lesson=False)

    def _ask_hint(self) -> None:
        if not self._hint:
            self._hint = Hint(self.app.worker, self.match)
            self.match.mark_assisted()
            self.app.saves.keep(self.match)

    def _drop_hint(self) -> None:
        if self._hint:
            self._hint.cancel()
            self._hint = None

    def _find_undo_point(self) -> int | None:
        def was_asked(view: View, legal: Sequence[Step]) -> bool:
            return self.table.automatic(view, legal) is None

        if self._undo_point[0] != (length := len(self.match.record.steps)):
            self._undo_point = length, self.match.undo_point(was_asked)
        return self._undo_point[1]

    def _undo(self) -> None:
        if (length := self._find_undo_point()) is not None:
            earlier = self.match.rewound(length)
            self.app.saves.keep(earlier)
            self.app.scenes.replace(TableScene(self.app, earlier), rising=False)

    def _open_log(self) -> None:
        self.app.scenes.push(LogScene(self.app, self.director.log()))

    def _open_last_trick(self) -> None:
        cards = self.table.last_trick(self.table.view)
        self.app.scenes.push(LastTrickScene(self.app, self.table, cards))

    def _show_summary(self, summary: Summary) -> None:
        self.app.scenes.push(SummaryScene(self.app, self.table, summary, not self.match.people))

    def _celebrate(self) -> None:
        self._celebrated = True
        self.app.scenes.push(VictoryScene(self.app, self.match, self.table))
