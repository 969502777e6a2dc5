"""The coach's reasons. `better` and `worse` are the two moves, and `name` is a rival."""

from game.text import counted, text

THE_CARD = text("the {card}", context="a move, by its card")
THE_PAIR = text("the {up} with the {down}", context="a move, by its two cards")
EXPERTS_CHOICE = text("{expert}’s choice", context="a move")
A_CHOP = text("a chop", context="a move")
SKIPPING = text("skipping", context="a move")
OTHER_MOVE = text("the other move", context="a move")

ONLY_MOVE = text("It is the only move.")
NOTHING_BETTER = text("{expert} tried every move many times, and none did better.")
ABOUT_AS_GOOD = text("This move is about as good as {expert}’s choice.")
WINS_LESS_OFTEN = text("{expert} tried both moves many times, and this one did worse.")
SAVES = text("{better} saves your {card} for later.")

CHANCE_TO_WIN = text("With {expert}’s choice, your chance to win the whole game is {chance}.")
CHANCES_TO_WIN = text("Chance to win the whole game: {chance} this way, {best} {expert}’s way.")
ABOUT = text("about {share}", context="a chance")
UNDER = text("under {share}", context="a chance")
OVER = text("over {share}", context="a chance")

# Awimbawé
TAKES_FOURTH_HYENA = text(
    "Avoid {worse}: it would win you the fourth hyena, and that loses the round."
)
GIVES_FOURTH_HYENA = text("{better} gives {name} the fourth hyena, and that wins you the round.")
TAKES_HYENA = text("Avoid {worse}: it would win you a hyena, and four hyenas lose the round.")
WINS_CROWNS = counted(
    "{better} wins this trick and {count} crown; {worse} loses it.",
    "{better} wins this trick and {count} crowns; {worse} loses it.",
)
BRINGS_MORE_CROWNS = text("{better} wins this trick with more crowns than {worse}.")
GIVES_FEWER_CROWNS = text("{better} loses this trick, but gives {name} fewer crowns than {worse}.")
LIES_READY = text("Avoid {worse}: {name}’s {card} is ready to beat it.")
STOPS_THREAT = text("{better} stops {name}’s {card} from beating your card.")
RISKS_FOURTH_HYENA = text("Avoid {worse}: you could get the fourth hyena and lose the round.")
WINS_MORE_TRICKS = text("{better} is more likely to win the trick than {worse}.")
WINS_MORE_CROWNS = text("In the fight for this trick’s crowns, {better} does better than {worse}.")
PASSES_HYENA = text("With {better}, {name} could get a hyena, and four hyenas lose the round.")
OUT_OF_REACH = text("{better} keeps {name} from playing the {card} next.")
BARES = text("{better} uncovers one of {name}’s hidden cards, so you get to see it.")
BLOCKS_HAND = text("{better} keeps {name} from playing one of the cards in the hand.")
YOU_LEAD = text("{better} lets you lead the next trick with a card that suits you.")
RIVAL_LEADS = text("If {name} leads the next trick, you see that card before you choose yours.")
UNCOVERS = text("{better} frees the card that lies under it.")
RISKS_FEWER_CROWNS = text("{better} puts fewer crowns at risk than {worse}.")

# Jalape-NO!
WOULD_TAKE_PEPPER = text("{worse} would take the pepper; {better} would not.")
COULD_TAKE_PEPPER = text("{worse} could take the pepper; {better} cannot.")
PEPPER_MAY_COME = text("{name} can still drop the {card} on this trick; {better} cannot take it.")
FEEDS_OWN_PEPPER = text("Avoid {worse}: it could win you cards that make your {card} cost more.")
SHEDS_PEPPER = text("Somebody else will take this trick, so you get rid of {better}.")
HOTTER_PEPPER = text("{better} is costing you more points than {worse}.")
NOBODY_FOLLOWS = text("Avoid {worse}: nobody else has its colour in hand, so it takes the trick.")
SHEDS_HIGHER = text("{better} is higher than {worse} but cannot take this trick, so get rid of it.")
TAKES_SAFELY = text("You play last and this trick costs nothing now, so use up {better}.")
LOWEST_LEFT = text("All the cards of that colour in the other hands are higher than {better}.")
DUCKS = text("{worse} could take this trick; {better} cannot.")
LAST_OF_COLOUR = text("With {better} gone, you can throw any card on tricks of that colour.")
FEEDS_RIVALS_PEPPER = text("If {name} takes this trick, {better} makes the {card} cost more.")
SHEDS_HIGH_CARD = text("High cards take tricks, so get rid of {better} while you can.")
KEEPS_LOW_CARD = text("Play {better} and keep {worse}: a low card helps you miss a later trick.")
STAYS_LOW = text("{better} is lower than {worse}, so it is easier for the others to beat.")
FEWER_PEPPERS = text("{better} is less likely to bring you a pepper in this trick than {worse}.")
FEWER_TRICKS = text("{better} is less likely to take this trick than {worse}.")
FEWER_POINTS = text("{better} should cost you fewer points this round than {worse}.")

# Jungle Brunch
SAFE_HERD = text("Your {herd} is safe from hunters and snakes, but a lone {card} is not.")
WORTH_MORE = counted(
    "You get {count} more point with {better} than with {worse}.",
    "You get {count} more points with {better} than with {worse}.",
)
COULD_BE_CAUGHT = text("Avoid {worse}: a hunter could catch your {card}.")
COULD_BE_SCARED = text("Avoid {worse}: a snake could scare your {card} away.")
COULD_GO_HUNGRY = text("Avoid {worse}: your {card} could end up with no points.")
COULD_CATCH = text("If you play {better}, your {card} could catch a rival’s animal.")
COULD_FEAST = text("If you play {better}, your {card} could get a big meal.")
COULD_SCARE = text("If you play {better}, your snake could scare a rival’s animal away.")
MORE_FOOD = text("{better} should get you more points this round than {worse}.")
LESS_FOR_RIVALS = text("{better} should leave your rivals fewer points this round.")
WEAKENS = text("The bat makes {name}’s {card} weaker, and stronger animals eat first.")
SPARES_OWN = text("Avoid {worse}: it would hurt your own {card}.")

# LumberJerks
STOLEN_ANSWER = text("{name} stole your {card} and can spoil this roll with it, so keep {worse}.")
DOES_NOTHING = text("Avoid {worse}: it would do nothing now.")
COULD_FELL = text("A roll of {needs} or more could bring your tree down right now.")
YOUR_ODDS = counted(
    "With {better} you roll, and {count} of the 6 numbers is a hit.",
    "With {better} you roll, and {count} of the 6 numbers are hits.",
)
POOR_ODDS = counted(
    "With wildlife at your tree, only {count} of the 6 numbers would hit now.",
    "With wildlife at your tree, only {count} of the 6 numbers would hit now.",
)
RIVALS_ODDS = counted(
    "After {better}, only {count} of the 6 numbers is a hit for {name}.",
    "After {better}, only {count} of the 6 numbers are hits for {name}.",
)
CANNOT_HIT = text("After {better}, {name} cannot hit at all.")
CLOSER_TO_WINNING = text("{name} is closer to winning than {other}.")
CHOPS_SOONER = text("{name}’s turn comes before {other}’s.")
SETS_BACK = text("{better} can set {name} back from {before} chopped to {after}.")
HELPS_ROLL = text("{better} adds {bonus} to each of your rolls in this turn.")
CUTS_FOR_SURE = text("{better} chops once for sure, with no roll.")
CLEARS_WILDLIFE = text("{better} sends all the wildlife away from your tree.")
STEALS = text("{better} takes a card from {name} and gives it to you.")
SENDS_BACK = text("{better} sends the {card} back to {name}.")
HIPPY_HELPS = text("With the hippy there, {name}’s tree grows back faster.")
SECOND_TRY = text("You could roll better, and {better} gives you another try.")
UNDOES_HIT = text("{name}’s roll is a hit, and {better} makes {name} roll again.")
ROLL_SUITS_YOU = text("This roll is good for you as it is, so keep {worse}.")
KEEPS_JERK = text("You can play {worse} only once, and it may do more for you later.")
TOO_EARLY = text("You can play {worse} only once, and no tree is nearly down yet.")
