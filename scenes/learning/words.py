"""What the rules and the lessons say around their own texts, which are in `assets`."""

from game.text import text

GALLERY = text("All the cards")
STANDARD_EXAMPLE = text("This example has the standard cards.")
OURS = text("Rules that we chose")
OURS_NOTE = text("The boxed game’s rules do not say, or we could not find them. So we decided.")
PAGE = text("{title} ({number} of {count})")
PREVIOUS = text("Back", context="button: the page before")
NEXT = text("Next", context="button")
LESSON = text("Play the lesson")
LESSON_NOTE = text("About five minutes")

SKIP = text("Skip lesson")
UNDO = text("Undo", context="button: take a move back")
FIRST_GAME = text("Play", context="button: start the first game")
YOUR_MOVE = text("Your move!")
TURNED_BACK = text("Not that one just now. Try what is lit up!")
LIT = text("Lit up", context="spoken before a list of cards")
TO_CHOOSE = text("You may choose", context="spoken before a list of cards")
LEARNER = text("Rookie", context="the learner's name in a lesson")

WAIT = text("Wait! {reason} My tip: {advice}")
THINK = text("Let me think", context="button: choose a move again")
PLAY_ANYWAY = text("Do it anyway", context="button: make the move")
