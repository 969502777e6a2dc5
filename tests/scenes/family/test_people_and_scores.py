from game.play.seating import named
from tests.families import OLD_NAMES, names_in


def choose(driver, *labels):
    for label in labels:
        driver.choose(label)


def games(driver):
    """How many each person has played, as the scoreboard has it."""
    driver.app.routes.to_home()
    driver.wait()
    driver.choose("Scoreboard")
    found = {each.seat.name: each.total.played for each in driver.top.standings.ranking}
    driver.choose("Back")
    return found


OLD_GAMES = {"Ann": 3, "Ben": 2, "Annie": 1, "Зоя": 1, "": 1}


def test_an_old_folder_opens_with_its_people_their_chairs_and_their_games(upgraded):
    assert set(names_in(upgraded.app.family.people)) == OLD_NAMES
    assert games(upgraded) == OLD_GAMES
    upgraded.choose("Jalape-NO!")
    assert [seat.name for seat in named(upgraded.top.plan.seats)] == [
        "Grandpa",
        "Ann",
        "Player 3",
        "Pip",
    ]
    choose(upgraded, "Back", "Scoreboard", "Head to head")
    ann, ben = upgraded.top.sheet.items[0].tallies
    assert (ann.played, ann.won + ben.won, ann.won_with_help + ben.won_with_help) == (2, 2, 1)
    for sheet in ("Wins", "Head to head", "Computers", "Records"):
        upgraded.choose(sheet)
        upgraded.frame()


def test_a_new_name_reaches_the_scoreboard_and_the_history_unless_it_is_taken(upgraded):
    choose(upgraded, "People", "Ann")
    upgraded.type("ie")
    upgraded.choose("Done")
    assert "already somebody called Annie" in str(upgraded.top.refusal)
    upgraded.type("ke")
    upgraded.choose("Done")
    assert games(upgraded)["Annieke"] == OLD_GAMES["Ann"]
    upgraded.choose("History")
    assert upgraded.top.page_controls()[0].entry.seats[0].name == "Annieke"


def test_a_merge_and_a_removal_ask_first_and_can_be_taken_back(upgraded):
    choose(upgraded, "People", "Annie", "Same person as…", "Ann", "No")
    choose(upgraded, "Ben", "Remove", "Keep them")
    assert games(upgraded) == OLD_GAMES
    choose(upgraded, "People", "Annie", "Same person as…", "Ann", "Yes, join them")
    choose(upgraded, "Ben", "Remove", "Remove")
    assert games(upgraded) == {"Ann": 4, "Зоя": 1, "": 1}
    choose(upgraded, "People", "Removed or joined", "Ben", "Removed or joined", "Annie")
    assert games(upgraded) == OLD_GAMES


def test_starting_afresh_asks_first_keeps_the_history_and_can_be_taken_back(upgraded, monkeypatch):
    choose(upgraded, "Scoreboard")
    newest = upgraded.top.history.entries[0].when
    monkeypatch.setattr("scenes.family.scoreboard.scene.now", lambda: newest)
    choose(upgraded, "Clear the scores", "Keep the scores")
    assert games(upgraded) == OLD_GAMES
    choose(upgraded, "Scoreboard", "Clear the scores", "Clear the scores")
    assert games(upgraded) == {}
    upgraded.choose("History")
    assert len(upgraded.top.listed) == 5
    choose(upgraded, "Back", "Scoreboard", "Old scores back")
    assert games(upgraded) == OLD_GAMES
