"""The table of Awimbawé."""

from scenes.tables.box import GameBox
from scenes.words import awimbawe as words

BOX = GameBox(
    key="awimbawe",
    blurb=words.BLURB,
    credit=words.CREDIT,
    usual_players=2,
)
