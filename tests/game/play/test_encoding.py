import json

import msgspec
import pytest

from game.play.encoding import decode, encode, tag_of
from game.rules import GAMES
from game.rules.jalape_no.cards import CARDS
from game.rules.jalape_no.events import PepperLaidOut

EVENT = PepperLaidOut(2, CARDS["R1"])


def test_every_object_is_written_with_its_tag_and_named_fields():
    card = {"type": "Card", "colour": "R", "rank": 1}
    assert json.loads(encode(EVENT)) == {"type": "PepperLaidOut", "seat": 2, "pepper": card}


def test_an_event_of_another_game_is_refused():
    with pytest.raises(msgspec.ValidationError, match="PepperLaidOut"):
        decode(GAMES["awimbawe"], encode(EVENT))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_two_kinds_in_a_game_share_a_tag(game):
    tags = [tag_of(kind) for kind in (game.view_type, *game.event_types)]
    assert len(set(tags)) == len(tags)
