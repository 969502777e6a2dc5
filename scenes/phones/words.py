"""What the big screen says about phones, and what it tells them."""

from game.text import text

TITLE = text("Play with phones")
WHAT = text(
    "Everybody holds their cards on their own phone, so nobody has to look away. "
    "The phones need the same Wi-Fi as this computer, and nothing else."
)
FIREWALL = text(
    "Your computer may now ask whether Wildtable can use the network. "
    "Choose “Allow”, or the phones cannot get in."
)
WHICH_NETWORK = text("Which network are the phones on?")
START = text("Show the code", context="button")
SCAN = text("Point your phone’s camera here.")
OR_TYPE = text("Or open {address} and type this code:")
NOBODY_YET = text("Nobody has joined yet.")
TROUBLE = text(
    "Is no phone getting in? Check that it is on the same Wi-Fi, "
    "and not on a guest network or a VPN. "
    "Check that this computer’s firewall allows Wildtable."
)
STOP = text("Stop using phones")
DONE = text("Done", context="button")
REMOVE = text("Remove", context="button: a phone")
ON_SCREEN = text("Screen", context="button: where a seat is played")
ON_PHONE = text("Phone", context="button: where a seat is played")
NEW_PHONE = text("New phone", context="button: where a seat is played")
COMPUTER = text("Computer", context="button: who plays a seat")
AWAY = text("The phone is away.")
OPEN = text("Waiting for a phone…")
COMPUTER_TITLE = text("Let a computer play?")
COMPUTER_QUESTION = text(
    "A computer will play {name}’s cards to the end. The game then counts as practice."
)
COMPUTER_NO = text("No, wait")
COMPUTER_YES = text("Yes, let it play")

FACE = text("Face {number}", context="a portrait to choose")
GUEST = text("{name} (a guest)")
NO_OPEN_SEAT = text("A game is being played. Ask for a seat at the big screen.")
SEATED = text("You are in, {name}! Watch the big screen.")
NOT_IN_THIS_GAME = text("You are sitting this game out.")
MAY_ANSWER = text("You can play a card now!")
