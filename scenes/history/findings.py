"""The cards of a review: a mistake, the best decision, and bad luck."""

from collections.abc import Callable, Sequence
from itertools import cycle
from string import ascii_uppercase
from typing import Any, NamedTuple

from game.analysis.decisions import Decision
from game.analysis.luck import BadLuck
from game.analysis.review import Finding, Review
from game.coach.advice import rough_chance
from game.coach.reasoner import EXPERT
from game.rules import Step
from game.text import Words
from scenes.history import words
from scenes.history.chances import Mark, paint_badge
from scenes.kit import theme
from scenes.kit.geometry import Box
from scenes.kit.motion.pieces import Decorated
from scenes.kit.render.canvas import Canvas
from scenes.kit.render.cards import zoom_to_fit
from scenes.kit.render.pictures import Picture
from scenes.kit.render.text import body, bold
from scenes.kit.theme import Colour
from scenes.table.note import expert_portrait
from scenes.table.offers import pieces_of
from scenes.table.table import Table

PER_PAGE = 3
_ROW, _FOOT = 64, 44

_TableAt = Callable[[Decision], Table[Any]]
"""Lays the table as it was when a decision was made."""


class Row(NamedTuple):
    """One move on a card, or one thing that happened."""

    who: Words
    sentence: Words
    pictures: list[Picture]
    chance: float | None
    colour: Colour


class FindingCard(NamedTuple):
    """Shows one decision: two rows, and under them why."""

    decision: Decision
    kind: Words
    mark: Mark
    rows: tuple[Row, Row]
    reason: Words
    mistake: Finding | None = None

    def veiled(self) -> "FindingCard":
        """A mistake without the better move, for the player to look for it."""
        who, _, _, chance, colour = self.rows[1]
        riddle = Row(who, words.ANOTHER_MOVE, [expert_portrait(48)], chance, colour)
        return self._replace(rows=(self.rows[0], riddle), reason=words.CAN_YOU_FIND)

    def paint(self, canvas: Canvas, box: Box, heading: Words) -> None:
        canvas.panel(box, theme.SAND, 16)
        head, rest = box.inset(12, 8).cut_bottom(_FOOT, 4)[1].cut_top(42, 2)
        badge, titles = head.cut_left(30, 8)
        paint_badge(canvas, self.mark, badge.center)
        kind, moment = titles.cut_top(23)
        canvas.text(self.kind, kind, bold(19, theme.INK, "left"))
        canvas.text(heading, moment, body(15, theme.SOFT_INK, "left"))
        rows, reason = rest.cut_top(2 * _ROW + 4, 2)
        width = max(len(row.pictures) for row in self.rows) * 24 + 26
        for row, place in zip(self.rows, rows.rows(2, 4), strict=True):
            _paint_row(canvas, row, place, width)
        canvas.text(self.reason, reason, bold(17, theme.INK, "left"))


def foot_of(card: Box) -> Box:
    """Where a card's buttons go."""
    return card.inset(12, 8).cut_bottom(_FOOT)[0]


def cards_of(review: Review, table_at: _TableAt, won: bool) -> list[FindingCard]:
    """A winner is shown the best decision first."""
    cards = [
        _mistake_card(each, rank, table_at(each.comparison.decision))
        for rank, each in enumerate(review.mistakes, start=1)
    ]
    if best := review.best:  # On the first page, however many mistakes there are.
        cards.insert(
            0 if won else PER_PAGE - 1, _best_card(best, table_at(best.comparison.decision))
        )
    lettered = zip(cycle(ascii_uppercase), review.bad_luck)
    return cards + [_luck_card(luck, letter, table_at(luck.decision)) for letter, luck in lettered]


def headings_of(decisions: Sequence[Decision], table_at: _TableAt) -> dict[int, Words]:
    """How far the game had come, by step: as the table says it, unless that never changes."""
    if not decisions:
        return {}
    layout = table_at(decisions[0]).layout
    headings = {each.number: layout.heading(each.view) for each in decisions}
    if len(set(headings.values())) > 1:
        return headings
    return {
        number: words.NTH_DECISION.format(number=nth, count=len(headings))
        for nth, number in enumerate(headings, start=1)
    }


def _mistake_card(finding: Finding, rank: int, table: Table[Any]) -> FindingCard:
    duel = finding.comparison
    decision, points = duel.decision, round(duel.points.mean)
    kind = words.COST_POINTS.format(count=points) if duel.costs_points else words.MISTAKE
    mark = Mark(str(rank), theme.RED, decision.number, duel.other_chance, duel.played_chance)
    sentence, pictures = _move(table, decision, duel.other)
    who, face = words.PREFERRED.format(expert=EXPERT), expert_portrait(48)
    better = Row(who, sentence, pictures or [face], duel.other_chance, theme.GREEN)
    played = _played(table, decision, duel.played_chance, theme.RED)
    return FindingCard(decision, kind, mark, (played, better), finding.reason, finding)


def _best_card(finding: Finding, table: Table[Any]) -> FindingCard:
    duel = finding.comparison
    decision, chance = duel.decision, duel.played_chance
    mark = Mark("", theme.GREEN, decision.number, chance, chance, icon="icons/star")
    other = Row(
        words.INSTEAD, *_move(table, decision, duel.other), duel.other_chance, theme.SOFT_INK
    )
    rows = _played(table, decision, chance, theme.GREEN), other
    return FindingCard(decision, words.BEST_DECISION, mark, rows, finding.reason)


def _luck_card(luck: BadLuck, letter: str, table: Table[Any]) -> FindingCard:
    decision = luck.decision
    mark = Mark(letter, theme.SOFT_INK, decision.number, luck.before, luck.before)
    then = Row(words.THEN, luck.blow, [], None if luck.is_final else luck.after, theme.RED)
    rows = _played(table, decision, luck.before, theme.SOFT_INK), then
    blame = words.MOSTLY_LUCK if luck.follows_mistake else words.NO_FAULT.format(expert=EXPERT)
    return FindingCard(decision, words.BAD_LUCK, mark, rows, blame)


def _played(table: Table[Any], decision: Decision, chance: float, colour: Colour) -> Row:
    seat, (sentence, pictures) = decision.view.viewer, _move(table, decision, decision.played)
    who = words.PLAYED.format(name=table.context.names[seat])
    return Row(who, sentence, pictures or [table.context.avatar(seat, 48)], chance, colour)


def _move(table: Table[Any], decision: Decision, step: Step) -> tuple[Words, list[Picture]]:
    offers = list(table.offers.make(decision.view, decision.legal))
    cards = [piece.picture for piece in pieces_of(step, offers) if piece.tip]
    return table.context.narrator.suggest(step, decision.view), list(dict.fromkeys(cards))[:2]


def _paint_row(canvas: Canvas, row: Row, box: Box, width: float) -> None:
    canvas.panel(box, theme.CREAM, 12)
    cards, rest = box.inset(8, 3).cut_left(width, 8)
    for index, picture in enumerate(row.pictures):
        zoom = min(1, zoom_to_fit(picture, cards._replace(w=50)))
        x = cards.center[0] + 24 * (index - (len(row.pictures) - 1) / 2)
        canvas.draw(Decorated(picture), (x, cards.center[1]), zoom=zoom)
    top, sentence = rest.cut_top(21)
    chance, who = top.cut_right(132, 4)
    canvas.text(row.who, who, bold(16, row.colour, "left"))
    if row.chance is not None:
        line = words.TO_WIN.format(chance=rough_chance(row.chance))
        canvas.text(line, chance, bold(15, row.colour, "right"))
    canvas.text(row.sentence, sentence, body(16, theme.INK, "left"))
