"""The table of LumberJerks."""

from scenes.tables.box import GameBox
from scenes.words import lumberjerks as words

BOX = GameBox(
    key="lumberjerks",
    blurb=words.BLURB,
    credit=words.CREDIT,
    usual_players=3,
    note=words.OUR_CARDS,
    starter_question=words.STARTER_QUESTION,
    option_labels={"hippies": words.HIPPIES},
)
