"""The one table of which keys ask for which action."""

import pygame

from scenes.kit.ui.actions import NUMBERS, Action
from scenes.kit.ui.inputs import Chord, Key

KEYS: dict[Key | Chord, Action] = {
    Key(pygame.K_RETURN): Action.CONFIRM,
    Key(pygame.K_SPACE): Action.GO_ON,
    Key(pygame.K_ESCAPE): Action.BACK,
    Key(pygame.K_TAB): Action.NEXT,
    Key(pygame.K_TAB, shift=True): Action.PREVIOUS,
    Key(pygame.K_LEFT): Action.LEFT,
    Key(pygame.K_RIGHT): Action.RIGHT,
    Key(pygame.K_UP): Action.UP,
    Key(pygame.K_DOWN): Action.DOWN,
    Key(pygame.K_PAGEUP): Action.PAGE_UP,
    Key(pygame.K_PAGEDOWN): Action.PAGE_DOWN,
    Key(pygame.K_HOME): Action.FIRST,
    Key(pygame.K_END): Action.LAST,
    Key(pygame.K_F11): Action.FULL_SCREEN,
    Chord(pygame.K_RETURN, alt=True): Action.FULL_SCREEN,
    Key(pygame.K_q): Action.MUTE,
    Key(pygame.K_F2): Action.READ_ALOUD,
    Key(pygame.K_F3): Action.SAY_HAND,
    Key(pygame.K_F4): Action.SAY_TABLE,
    Key(pygame.K_F5): Action.SAY_SCORES,
    Key(pygame.K_F6): Action.SAY_AGAIN,
    Key(pygame.K_m): Action.MENU,
    Key(pygame.K_F1): Action.RULES,
    Key(pygame.K_l): Action.LOG,
    Key(pygame.K_t): Action.LAST_TRICK,
    Key(pygame.K_z): Action.ENLARGE,
    Key(pygame.K_o): Action.PHONES,
    Key(pygame.K_g): Action.GOALS,
    Key(pygame.K_h): Action.HINT,
    Key(pygame.K_w): Action.WHY_NOT,
    Key(pygame.K_u): Action.UNDO,
    Chord(pygame.K_z, command=True): Action.UNDO,
    Key(pygame.K_p): Action.PASS,
    Key(pygame.K_j): Action.ASK_ME,
    Key(pygame.K_v): Action.VIEWPOINT,
    Key(pygame.K_s): Action.SKIP,
    Key(pygame.K_r): Action.REMATCH,
    **{Key(pygame.K_1 + index): action for index, action in enumerate(NUMBERS)},
}


def action_for(key: Key | Chord) -> Action | None:
    """Shift changes nothing, unless the table lists the key with it."""
    return KEYS.get(key) or (KEYS.get(Key(key.code)) if isinstance(key, Key) else None)
