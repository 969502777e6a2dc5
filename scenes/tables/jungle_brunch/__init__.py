"""The table of Jungle Brunch."""

from scenes.tables.box import GameBox
from scenes.words import jungle_brunch as words

BOX = GameBox(
    key="jungle-brunch",
    blurb=words.BLURB,
    credit=words.CREDIT,
    usual_players=3,
    note=words.OUR_VALUES,
    starter_question=words.STARTER_QUESTION,
)
