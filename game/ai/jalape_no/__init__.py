"""What the computer knows about Jalape-NO!"""

from game.ai.jalape_no.knowledge import JalapeNoKnowledge

KNOWLEDGE = JalapeNoKnowledge
