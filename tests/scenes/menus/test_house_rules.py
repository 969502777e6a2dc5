"""The house rules, from their dialog to the table."""

from itertools import islice
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.ai.levels import Level
from game.play.match import Match
from game.play.seating import Seat
from game.rules import GAMES
from scenes.games.catalogue import LISTINGS
from scenes.games.lumberjerks.faces import LeftOut
from scenes.learning.pages import pages
from scenes.menus.house_rules import words
from scenes.table import playable
from scenes.table.presenter import Mode
from tests.game.rules.written import stacked
from tests.lumberjerks_deals import deck
from tests.saves import load_settings


def open_rules(driver, game):
    driver.app.routes.to_house_rules(game)
    driver.wait()


def choose(driver, label, index=0):
    driver.choose(label, index)
    driver.wait()


def remembered(driver, game):
    driver.app.finish_writing()
    return load_settings(driver.app.folder).of(game).options


def test_choices_are_remembered_until_the_standard_values_are_asked_for(driver):
    open_rules(driver, "jungle-brunch")
    for label in ("5", "Buffalo, monkeys", "Monkey, Points: one more"):
        choose(driver, label)
    chosen = {"rounds": 5, "monkey-1-points": 3}
    assert remembered(driver, "jungle-brunch") == chosen
    choose(driver, "Monkey, Points: one less")
    choose(driver, words.RESET)
    choose(driver, words.RESET_NO)
    assert remembered(driver, "jungle-brunch") == {"rounds": 5}
    choose(driver, words.RESET)
    choose(driver, words.RESET_YES)
    assert remembered(driver, "jungle-brunch") == {}
    assert not driver.control(words.RESET).enabled


def test_a_new_game_has_the_rules_chosen_at_the_seats(driver):
    driver.app.routes.to_seats("lumberjerks")
    driver.wait()
    for label in ("House rules", "Wildlife", "Bear, How many: one less", "Close", "Play"):
        choose(driver, label)
    assert (driver.record.format, driver.record.options) == (2, {"bear-count": 2})
    assert driver.record.steps[0].count("bear") == 2


def test_the_keys_set_a_number_and_an_impossible_one_is_refused(driver, monkeypatch):
    notices = []
    monkeypatch.setattr(driver.app, "notify", notices.append)
    open_rules(driver, "lumberjerks")
    driver.key(pygame.K_PAGEDOWN)
    driver.wait()
    driver.tab_to(driver.control("Owl, Off each roll: one more").box)
    assert remembered(driver, "lumberjerks") == {"owl-penalty": 2}
    driver.key(pygame.K_5)
    driver.key(pygame.K_9)
    assert remembered(driver, "lumberjerks") == {"owl-penalty": 5}
    assert list(map(str, notices)) == ["That cannot be 9. It must be from 1 to 6."]


@pytest.mark.parametrize("game", GAMES)
def test_every_option_is_put_into_words_once(game):
    listing = LISTINGS[game]
    cards = [card for page in listing.load().box({}) for card in page.cards]
    assert sorted(name for card in cards for name in card.fields) == sorted(
        listing.rules.card_options
    )
    assert listing.options.keys() == listing.rules.options.keys()


def articles(game, options):
    book = pages(LISTINGS[game], GAMES[game].ruleset(options))
    return {str(entry.head): entry for page in reversed(book) for entry in page.entries}


def test_the_rule_pages_follow_the_ruleset():
    brunch = articles("jungle-brunch", {"rounds": 4, "elephant-4-strength": 15})
    assert "Round 4 is the last." in str(brunch["The last round"].text)
    assert "elephants (7 to 15)" in str(brunch["Your animals"].text)
    assert brunch["Your animals"].figures[0].picture.animal.strength == 15
    assert str(brunch["The snake"].text).endswith("This example has the standard cards.")
    jerks = articles("lumberjerks", {"bear-penalty": 5, "chainsaw": False})
    assert jerks["Wildlife"].figures[-1].caption == "−5"
    assert isinstance(jerks["The Chainsaw"].figures[0].picture, LeftOut)


def test_the_table_and_its_log_follow_the_ruleset(driver):
    options = {"owl-penalty": 5}
    steps = f"deal {stacked('owl again owl again again', deck())}", "first 0", "chop", "roll 1"
    seats = [Seat(), Seat(level=Level.EASY)]
    record = Match.new("lumberjerks", seats, options, seed=1).record
    driver.open(replace(record, steps=steps))
    (owl,) = (each for each in driver.scene.table.stage.lying(("hand", 0)) if each.about == "owl")
    assert owl.picture.badge == "−5"
    assert "Takes 5 off" in str(owl.tip[1])
    driver.by_click(next(each for each in driver.legal_offers() if str(each.act) == "play owl 1"))
    driver.wait()
    assert any("−5 on each roll" in str(line) for line in driver.scene.presenter.log())


@pytest.mark.parametrize("game", GAMES)
def test_open_hands_need_no_curtain_and_no_call_to_look(driver, game, monkeypatch):
    monkeypatch.setattr(playable, "curtain_for", lambda *_: pytest.fail("a curtain came down"))
    sounds = []
    monkeypatch.setattr(driver.app.sounds, "play", lambda name, *_, **__: sounds.append(name))
    sitters = [None, None, Level.EASY][: max(2, GAMES[game].players[0])]
    driver.sit_down(game, sitters, options={"open-hands": True})
    presenter, asked = driver.scene.presenter, set()
    for scene in islice(driver.play_on(driver.by_click, Random(1)), 10):
        if presenter.mode is Mode.ASKING:
            asked.add(presenter.viewer)
        for seat, level in enumerate(sitters):
            cards = [
                each for each in scene.table.stage.lying(("hand", seat)) if each.kind == "card"
            ]
            assert all(bool(card.about) == (level is None) for card in cards)
    assert asked == {0, 1}
    assert sounds
    assert not {"look", "look-away"} & set(sounds)
