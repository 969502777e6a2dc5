"""What the server says, and the page's own words."""

from game.text import text

NOT_AN_ADDRESS = text("{text} is not an address with a port, such as 192.168.1.5:8000.")
ONE_ADDRESS = text("Name one of this computer’s own addresses. 0.0.0.0 would open all of them.")
CANNOT_LISTEN = text("Phones cannot be served at {address}. The system says: {cause}")
NO_NETWORK = text("This computer is not on a home network. Connect it to your Wi-Fi first.")

PAGE = {
    "askCode": text("Type the code from the big screen."),
    "code": text("Code", context="the digits that let a phone join"),
    "join": text("Join", context="button"),
    "wrongCode": text("That is not the code. Look at the big screen again."),
    "tooManyTries": text("That was too many tries. Wait a minute, and try again."),
    "full": text("The table has no room for another phone."),
    "offline": text("The big screen does not answer. Trying again…"),
    "whoAreYou": text("Who are you?"),
    "newPerson": text("Or are you new here?"),
    "yourName": text("Your name"),
    "sitDown": text("Sit down", context="button"),
    "yourTurn": text("It is your turn!"),
    "hand": text("Your cards"),
    "hint": text("Hint", context="button"),
    "undo": text("Undo", context="button"),
    "rules": text("Rules", context="button"),
    "wait": text("Wait for me!"),
    "confirm": text("Yes, do it"),
    "back": text("Take it back", context="a card that was picked"),
    "close": text("Close", context="button"),
    "read": text("Hold a card to read it."),
}
