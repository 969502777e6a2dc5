"""What a text box says."""

BOX_IS_FULL = "There is room for {limit} characters."
