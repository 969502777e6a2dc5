"""The table of Jalape-NO!."""

from scenes.tables.box import GameBox
from scenes.words import jalape_no as words

BOX = GameBox(
    key="jalape-no",
    blurb=words.BLURB,
    credit=words.CREDIT,
    usual_players=4,
)
