"""What the computer knows about Jalape-NO!"""

from game.ai.jalape_no.model import JalapeNoModel

KNOWLEDGE = JalapeNoModel
