"""What the Controls tab says."""

from game.text import text
from scenes.kit.ui.actions import NUMBERS, Action

_NUMBER = text("Seat or tab {number}", context="what a key does")
GROUPS = {
    text("Moving around", context="group of controls"): {
        Action.CONFIRM: text("Choose", context="what a key does"),
        Action.BACK: text("Go back", context="what a key does"),
        Action.UP: text("Move up", context="what a key does"),
        Action.DOWN: text("Move down", context="what a key does"),
        Action.LEFT: text("Move left", context="what a key does"),
        Action.RIGHT: text("Move right", context="what a key does"),
        Action.NEXT: text("Next button", context="what a key does"),
        Action.PREVIOUS: text("Button before", context="what a key does"),
        Action.PAGE_DOWN: text("Next page", context="what a key does"),
        Action.PAGE_UP: text("Page before", context="what a key does"),
        Action.FIRST: text("To the start", context="what a key does"),
        Action.LAST: text("To the end", context="what a key does"),
    },
    text("At the table", context="group of controls"): {
        Action.GO_ON: text("Hurry or go on", context="what a key does"),
        Action.MENU: text("Menu", context="what a key does"),
        Action.HINT: text("Hint", context="what a key does"),
        Action.WHY_NOT: text("Why not…?", context="what a key does"),
        Action.UNDO: text("Undo", context="what a key does"),
        Action.ENLARGE: text("Explain the cards"),
        Action.ASK_ME: text("Call “Jerk!”", context="what a key does"),
        Action.PASS: text("Pass", context="what a key does"),
        Action.SKIP: text("Skip or swap", context="what a key does"),
        Action.LOG: text("Log", context="what a key does"),
        Action.LAST_TRICK: text("Last trick", context="what a key does"),
        Action.RULES: text("Rules", context="what a key does"),
    },
    text("Sound and more", context="group of controls"): {
        Action.READ_ALOUD: text("Read aloud", context="what a key does"),
        Action.SAY_HAND: text("Say my hand", context="what a key does"),
        Action.SAY_TABLE: text("Say the table", context="what a key does"),
        Action.SAY_SCORES: text("Say the scores", context="what a key does"),
        Action.SAY_AGAIN: text("Say it again", context="what a key does"),
        Action.MUTE: text("Mute everything", context="what a key does"),
        Action.FULL_SCREEN: text("Full screen", context="what a key does"),
        Action.PHONES: text("Phones", context="what a key does"),
        Action.GOALS: text("Goals", context="what a key does"),
        Action.VIEWPOINT: text("Whose cards", context="what a key does"),
        Action.REMATCH: text("Rematch or review", context="what a key does"),
    },
    text("Seats and tabs", context="group of controls"): {
        action: _NUMBER.format(number=number) for number, action in enumerate(NUMBERS, 1)
    },
}
ACTIONS = {action: name for group in GROUPS.values() for action, name in group.items()}

KEYBOARD = text("Keyboard")
GAMEPAD = text("Gamepad")
KEY_IS = text("The key for “{action}”: {sign}")
BUTTON_IS = text("The gamepad’s button for “{action}”: {sign}")
PRESS_KEY = text("Press the new key for “{action}”.")
PRESS_BUTTON = text("Press the new button on the gamepad for “{action}”.")
TO_KEEP = text("To leave it as it is, press {sign}.")
NOT_THIS_KEY = text("That key cannot be used. Try another one, without Ctrl or Alt.")
NEEDED = text("{sign} is needed for “{action}”. Try another one.")
CANCEL = text("Cancel", context="button")
TAKEN = text("{sign} is taken")
SWAP_NOTE = text("{sign} is for “{action}”. If you take it, “{action}” gets {other} instead.")
LOSS_NOTE = text("{sign} is for “{action}”. If you take it, “{action}” is left with none.")
LEAVE = text("Leave it", context="keys and buttons")
TAKE = text("Take it", context="a key or a button")
RESET = text("Reset all", context="keys and buttons")
RESET_TITLE = text("Reset the controls?")
RESET_NOTE = text("Every key and every button goes back to the job that it had at first.")
