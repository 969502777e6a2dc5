"""What the window and its text boxes say."""

NO_DISPLAY = "Wildtable needs a screen to show its window on, and could not find one."
BOX_IS_FULL = "There is room for {limit} characters."
