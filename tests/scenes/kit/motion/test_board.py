"""Cards that move between zones, and the scripts that move them."""

from dataclasses import replace
from unittest.mock import Mock

from hypothesis import given
from hypothesis import strategies as st

from scenes.kit.geometry import Box
from scenes.kit.motion.board import Board
from scenes.kit.motion.pieces import fan
from scenes.kit.motion.script import Performer
from scenes.kit.motion.sprite import Highlight
from scenes.kit.render.recorder import Recorder
from scenes.table.stage import Stage
from tests.scenes.kit.samples import BACK, MOUSE, SNAKE, piece


def test_a_card_that_changes_zone_keeps_its_sprite_and_travels():
    board = Board()
    board.reset([piece(MOUSE, 0, "hand"), piece(SNAKE, 50, "hand")])
    mouse, snake = board.sprites
    board.arrange([piece(SNAKE, 0, "hand"), piece(MOUSE, 500, "trick")])
    board.update(0.05, 0.05)
    assert board.sprites == [snake, mouse]
    assert 0 < mouse.pose.at[0] < 500
    board.update(9, 9)
    assert (mouse.pose.at, board.busy) == ((500, 0), False)


def test_a_card_played_from_a_hidden_hand_starts_as_one_of_its_backs():
    board = Board()
    board.reset([piece(BACK, 0, "hand"), piece(BACK, 50, "hand"), piece(BACK, 490, "pile")])
    _, played, _ = board.sprites
    board.arrange([piece(BACK, 10, "hand"), piece(BACK, 490, "pile"), piece(MOUSE, 500, "trick")])
    assert board.sprites[-1] is played


def marks_drawn(board):
    canvas = Mock(scale=2, reuse=lambda key, state, paint, at=None: paint(), snapped=lambda at: at)
    board.paint(canvas)
    return [call.args[0].marks for call in canvas.draw.call_args_list]


def test_new_marks_show_after_a_moment_and_scripts_wait_for_them():
    board, card = Board(), piece(MOUSE, 0, "trick")
    board.reset([replace(card, marks=(BACK,))])
    board.arrange([replace(card, marks=(SNAKE,))])
    assert (marks_drawn(board), board.travelling) == ([(BACK,)], True)
    board.update(0.1, 0.1)
    assert (marks_drawn(board), board.busy) == ([(SNAKE,)], False)


def test_a_mark_that_only_the_looker_may_see_goes_at_once_when_the_hand_is_concealed():
    def pieces(looking):
        return [replace(piece(MOUSE, 0, "table"), marks=(SNAKE,) if looking else ())]

    stage = Stage(Mock(), pieces, True)
    stage.conceal(False)
    assert marks_drawn(stage.board) == [()]


def test_a_card_at_rest_is_drawn_at_its_exact_place_and_not_shifted_there():
    board, recorder = Board(), Recorder()
    board.reset([piece(MOUSE, 0, "hand")])
    canvas = Mock(scale=1)
    canvas.reuse = lambda key, state, paint, at=(0, 0): recorder.reuse(key, state, paint, at, 1)
    for nudge in ((0.4, 0), (0, 0)):
        board.sprites[0].light(Highlight(nudge=nudge))
        board.update(9, 9)
        recorder.begin()
        board.paint(canvas)
    assert [call.args[1] for call in canvas.draw.call_args_list] == [(0.4, 0), (0, 0)]


@given(st.integers(1, 14))
def test_a_fan_stays_in_its_box_and_in_order(count):
    box = Box(100, 500, 600, 180)
    centres = [pose.at for pose in fan(box, count)]
    assert centres == sorted(centres)
    assert all(box.holds(centre) for centre in centres)


def test_a_script_waits_for_time_and_for_conditions():
    done, opened = [], []

    def script():
        yield 1
        done.append("waited")
        yield lambda: bool(opened)
        done.append("opened")

    performer = Performer()
    performer.start(script())
    performer.update(0.6)
    assert done == []
    performer.update(60)
    assert done == ["waited"]
    opened.append(True)
    performer.update(0)
    assert (done, performer.busy) == (["waited", "opened"], False)
