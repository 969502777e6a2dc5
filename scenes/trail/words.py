"""What the trail's screens say."""

from game.text import counted, text

DAILY = text("Deal of the day")
WELCOME = text("Choose a stop on the trail, and play its game to win up to three stars!")
BADGES = text("Badges")
WHO_WALKS = text("Who is playing?")
SO_MANY_OF = text("{count} of {total}")
AGAINST = text("{title} against {names}")
TRY_AGAIN = text("Try again", context="button")
SEE_STARS = text("See your stars")
NEW_BADGE = text("A new badge!")
BADGE_FOR = text("A new badge for {name}!")
STARS_OF = counted("{count} star of {most}", "{count} stars of {most}", context="spoken")
WON = text("Won", context="spoken: a star or a badge")
STARS_WON = counted("You won {count} star!", "You won {count} stars!")
NO_STAR = text("No star this time.")
WON_BEFORE = text("You won this star before.")
DAILY_NOTE = text("Everybody gets the same cards on the same day. Earlier days stay open.")
BADGES_NOTE = text("Choose a badge to see how it is won.")
EARLIER_MONTH = text("Previous month")
LATER_MONTH = text("Next month")
MONTH = text("{month} {year}", context="heading of a calendar")
MONTHS = (
    text("January", context="month by itself"),
    text("February", context="month by itself"),
    text("March", context="month by itself"),
    text("April", context="month by itself"),
    text("May", context="month by itself"),
    text("June", context="month by itself"),
    text("July", context="month by itself"),
    text("August", context="month by itself"),
    text("September", context="month by itself"),
    text("October", context="month by itself"),
    text("November", context="month by itself"),
    text("December", context="month by itself"),
)
WEEKDAYS = (
    text("Mon", context="day of the week"),
    text("Tue", context="day of the week"),
    text("Wed", context="day of the week"),
    text("Thu", context="day of the week"),
    text("Fri", context="day of the week"),
    text("Sat", context="day of the week"),
    text("Sun", context="day of the week"),
)
