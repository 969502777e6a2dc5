"""Phones at a table, through real requests."""

import socket
import subprocess
import sys
from contextlib import suppress
from itertools import combinations
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from build.driver import FRAME
from build.phone import Phone
from game.ai.levels import Level
from game.coach.advice import chance_line
from game.family.words import NAME_TAKEN
from game.phones import limits
from game.phones.addresses import Adapter, Address
from game.phones.party import Party
from game.play.characters import FACES
from game.play.match import Match
from game.play.record import RecordError
from game.play.responses import PHONE_SECONDS
from game.play.seating import GUEST, Seat
from game.rules import ALL_SEEING, CHANCE, GAMES, ONLOOKER
from game.rules.steps import PASS
from scenes.phones import words
from scenes.phones.link import PhoneLink
from scenes.table import words as table_words
from scenes.table.dialogs.victory import VictoryScene
from tests.histories import finished
from tests.lumberjerks_deals import dealt
from tests.scenes.phones.tables import arrive, invite, seated, settle, short_game


def asked(phones):
    return next(phone for phone in phones if phone.steps())


@pytest.fixture
def duel(driver):
    phones = seated(driver, short_game("awimbawe", 2), [0, 1])
    settle(driver, phones)
    return phones


@pytest.mark.parametrize("game", GAMES)
def test_phones_play_to_the_end_and_the_screen_shows_no_hand(driver, game):
    phones, rng = seated(driver, short_game(game, 2, game == "jalape-no"), [0, 1]), Random(0)
    for _ in range(600):
        settle(driver, phones)
        if isinstance(driver.top, VictoryScene):
            break
        assert (driver.scene.table.stage.view.viewer, driver.scene.presenter.curtain) == (
            ONLOOKER,
            None,
        )
        asked(phones).move_at_random(rng)
    assert driver.record.details.finished
    driver.choose(table_words.REMATCH)
    settle(driver, phones)
    assert asked(phones).sheet["hand"]


def test_a_doubled_stale_illegal_or_foreign_move_does_nothing(driver, duel):
    phone, before = asked(duel), driver.record.steps
    other, step = duel[duel[0] is phone], phone.steps()[0]
    other.move(step)
    phone.move("fight")
    phone.move("no step at all")
    phone.send("move", step=step, at="0.0")
    driver.wait()
    assert driver.record.steps == before
    phone.move(step)
    phone.move(phone.steps()[1])
    driver.wait()
    phone.move(phone.steps()[2])
    driver.wait()
    assert driver.record.steps == (*before, step)


def test_a_phone_gets_its_hint_and_takes_back_only_its_own_move_once(driver, monkeypatch):
    monkeypatch.setattr("game.play.computers.LONGEST_THOUGHT", 0.01)
    (phone,) = phones = seated(driver, short_game("awimbawe", 1, 1), [0])
    lengths = []
    for _ in range(2):
        settle(driver, phones)
        lengths.append(len(driver.record.steps))
        phone.move(phone.steps()[0])
    settle(driver, phones)
    for _ in range(2):
        phone.send("undo", at=phone.sheet["at"])
    settle(driver, phones)
    assert len(driver.record.steps) == lengths[1]
    phone.send("hint", at=phone.sheet["at"])
    settle(driver, phones)
    assert phone.sheet["advised"] in [
        each["picks"] for each in phone.sheet["choices"] if each["step"]
    ]
    best, second, *_ = driver.scene.runner.feed(int(phone.sheet["me"]["key"])).hint.opinions
    assert phone.sheet["line"].endswith(f"{best.reason}\n{chance_line(best, best)}")
    phone.send("hint", at=phone.sheet["at"])
    settle(driver, phones)
    assert "second choice" in phone.sheet["line"]
    assert phone.sheet["line"].endswith(f"{second.reason}\n{chance_line(second, best)}")


def test_a_taken_seat_is_given_again_only_when_the_screen_frees_it(driver, duel):
    late = arrive(driver, "seat 0")
    assert late.sheet == {"type": "bench", "me": None, "line": str(words.NO_OPEN_SEAT)}
    hand = duel[0].sheet["hand"]
    driver.key(pygame.K_o)
    driver.wait()
    driver.choose(words.NEW_PHONE)
    late.send("pick", key="seat 0")
    settle(driver, [late])
    assert late.sheet["hand"] == hand
    assert duel[0].fetch("/sheet/0")[0] == 401


def test_the_screen_says_who_is_away_and_hands_the_seat_on(driver, duel, monkeypatch):
    monkeypatch.setattr(limits, "AWAY_SECONDS", -1)
    seat = duel.index(asked(duel))
    driver.choose(table_words.PHONES)
    driver.choose(words.ON_SCREEN, seat)
    assert driver.scene.presenter.curtain == seat
    driver.choose(table_words.PHONES)
    driver.choose(words.COMPUTER, 1 - seat)
    driver.choose(words.COMPUTER_YES)
    assert driver.record.seats[1 - seat].level is Level.MEDIUM
    assert driver.record.details.practice
    assert driver.app.phones is None
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(duel[0].host.split(":"))


def test_reading_the_rules_at_the_screen_stops_no_phone(driver, duel):
    driver.key(pygame.K_F1)
    rules, before = driver.top, len(driver.record.steps)
    for _ in range(2):
        settle(driver, duel)
        asked(duel).move(asked(duel).steps()[0])
    driver.wait()
    assert (driver.top, len(driver.record.steps)) == (rules, before + 2)


def test_a_new_person_is_made_on_the_phone_and_takes_the_nameless_seat(driver):
    record = short_game("awimbawe", 1, 1)
    invite(driver, record.with_details(seats=(Seat(), record.seats[1])), [0])
    phone = arrive(driver)
    phone.send("make", name=" ", face=phone.sheet["faces"][3]["key"])
    settle(driver, [phone])
    assert phone.sheet["notice"]
    phone.send("make", name="Zoë🦊", face=phone.sheet["faces"][3]["key"])
    settle(driver, [phone])
    assert "cannot draw" in phone.sheet["notice"]
    phone.send("make", name="<b>{Zoë}", face=phone.sheet["faces"][3]["key"])
    settle(driver, [phone])
    assert phone.sheet["me"]["name"] == driver.record.seats[0].name == "<b>{Zoë}"
    assert driver.record.seats[0].person in driver.app.family.people.present
    assert driver.top is driver.scene


def test_a_phone_gets_only_the_pictures_of_its_own_sheet(driver, duel):
    picture = duel[0].sheet["hand"][0]["picture"]
    status, body = duel[0].fetch(picture)
    assert (status, body[:2]) == (200, b"\xff\xd8")
    assert duel[1].fetch(picture)[0] == 404


def first_turn(driver, record):
    """All that seat 0's phone has been sent by the time that it has made its first move."""
    watched, *_ = phones = seated(driver, record, record.people[:2])
    settle(driver, phones)
    sent = [watched.fetch("/sheet/0"), watched.fetch(watched.sheet["hand"][0]["picture"])]
    watched.move(watched.steps()[0])
    for _ in range(20):
        driver.step()
        sent.append(watched.fetch("/sheet/0"))
    return sent


@pytest.mark.parametrize("game", ["awimbawe", "jungle-brunch", "jalape-no"])
def test_a_phone_is_sent_the_same_bytes_whatever_is_hidden_from_it(driver, game):
    match = Match(short_game(game, GAMES[game].players[0], seed=3).with_details(starter=0))
    while match.actor == CHANCE:
        match.take(match.chance())
    twin = with_a_secret_changed(match.record, viewer=0)
    sent = first_turn(driver, match.record)
    assert len(set(sent)) > 2
    assert first_turn(driver, twin) == sent


def with_a_secret_changed(record, viewer):
    """Two cards of a shuffle change places, so that only the other seats' hands differ."""
    end = record.end()
    for number, parts in enumerate(map(str.split, record.steps)):
        for one, other in combinations(range(2, len(parts)), 2):
            cards, steps = list(parts), list(record.steps)
            cards[one], cards[other] = cards[other], cards[one]
            steps[number] = " ".join(cards)
            with suppress(RecordError):
                state = (twin := replace(record, steps=tuple(steps))).end()
                if state.view(viewer) == end.view(viewer) and state.view(1) != end.view(1):
                    return twin
    raise AssertionError("nothing is hidden")


@pytest.mark.parametrize("game", GAMES)
def test_with_open_hands_the_screen_shows_the_cards_and_the_phones_play(driver, game):
    record = short_game(game, 2, computers=game != "awimbawe")
    phones = seated(driver, replace(record, options={"open-hands": True}), [0, 1])
    rng = Random(0)
    for _ in range(4):
        settle(driver, phones)
        shown, true = driver.scene.table.stage.view, driver.scene.runner.feed(ALL_SEEING).view
        assert driver.scene.presenter.curtain is None
        assert shown.hands[:2] == true.hands[:2]
        assert not any(card for hand in shown.hands[2:] for card in hand)
        assert not driver.legal_offers()
        assert [len(phone.sheet["hand"]) for phone in phones] == [*map(len, true.hands[:2])]
        before = driver.record.steps
        asked(phones).move_at_random(rng)
        driver.wait()
        assert driver.record.steps != before


def test_a_phone_cannot_become_somebody_who_has_a_seat(driver):
    record = short_game("awimbawe", 2).with_details(seats=(Seat(), Seat()))
    invite(driver, record, [0, 1])
    guest, late = arrive(driver, "guest"), arrive(driver)
    late.send("make", name=" Kiwi", face=FACES[0])
    settle(driver, [guest, late])
    assert guest.sheet["me"]["name"] == "Kiwi"
    assert late.sheet["notice"] == str(NAME_TAKEN.format(name="Kiwi"))


def test_a_person_who_was_renamed_is_not_offered_to_a_second_phone(driver):
    family = driver.app.family
    family.change(lambda people: people.with_person("ann", "Ann", FACES[0]))
    driver.app.use_phones(link := PhoneLink(driver.app, Address("127.0.0.1")))
    link.invite(True)
    assert arrive(driver, "person 0").sheet["me"]["name"] == "Ann"
    family.change(lambda people: people.with_person("ann", "Anna", FACES[0]))
    assert [each["key"] for each in arrive(driver).sheet["people"]] == ["guest"]


def test_a_phone_does_not_get_the_seat_of_a_namesake():
    party = Party()
    party.sit(1, person := Seat("Kiwi", person="kiwi"))
    party.sit(2, guest := Seat("Kiwi", person=GUEST))
    assert [party.seat_of(phone, [guest, person]) for phone in (1, 2)] == [1, 0]


def test_a_seat_is_not_handed_on_once_the_game_has_ended(driver):
    whole = finished()
    seated(driver, whole, [0])
    driver.app.phones.hand_over(0, level=Level.MEDIUM)
    assert driver.record.people == [0]


def film(driver, rivals_hand):
    """What seat 0's phone is sent, frame by frame, while it chops and the others keep still."""
    record = dealt([None, None, Level.EASY], ["grow again", rivals_hand, "again again"], rolls=[4])
    watched, _ = seated(driver, record, [0, 1])
    settle(driver, [watched])
    watched.move("chop")
    frames = []
    for _ in range(round(2.5 * PHONE_SECONDS / FRAME)):
        driver.step()
        frames.append(watched.fetch("/sheet/0"))
    pictures = [watched.fetch(card["picture"]) for card in watched.look()["hand"]]
    return frames, pictures, driver.record.steps[2:]


def test_a_phone_is_sent_the_same_bytes_at_the_same_time_whatever_a_rival_holds(driver):
    *plain, plain_steps = film(driver, "again again")
    *armed, armed_steps = film(driver, "rubber-axe butterfingers")
    assert (plain_steps.count("pass"), armed_steps.count("pass")) == (0, 2)
    assert len(set(plain[0])) > 2
    assert armed == plain


def test_the_list_of_phones_does_not_tell_that_nobody_can_stop_a_winning_roll(driver):
    whole = finished("lumberjerks")
    seats = (Seat("Ann"), Seat("Ben"), Seat("Cy"))
    last_chop = replace(whole, steps=whole.steps[:-1]).with_details(seats=seats, finished=None)
    seated(driver, last_chop.with_details(outcomes=whole.steps), [0, 1, 2])
    runner = driver.scene.runner
    for _ in range(200):
        driver.step()
        if runner.record.details.finished:
            break
        for seat in runner.feed(ONLOOKER).awaited:
            runner.submit(seat, PASS, runner.position)
    assert runner.record.details.finished
    assert not runner.feed(ONLOOKER).over
    assert driver.app.phones.record


def test_a_jerk_card_is_offered_on_the_phone_and_waited_for_on_request(driver):
    record = dealt([None, None], ["again again", "rubber-axe again"], rolls=[6])
    chopper, rival = phones = seated(driver, record, [0, 1])
    settle(driver, phones)
    chopper.move("chop")
    driver.step(4)
    assert rival.look()["my_turn"]
    assert driver.scene.presenter.curtain is None
    rival.send("wait", at=rival.sheet["at"])
    settle(driver, phones)
    assert driver.record.steps[2:] == ("chop",)
    rival.move("play rubber-axe")
    driver.wait()
    assert driver.record.steps[2:5] == ("chop", "play rubber-axe", "roll 6")


def test_a_person_at_the_screen_keeps_the_curtain_beside_a_phone(driver):
    phones, turns = seated(driver, short_game("jalape-no", 2, 1), [1]), set()
    for _ in range(4):
        settle(driver, phones)
        turns.add(curtain := driver.scene.presenter.curtain)
        if curtain is None:
            phones[0].move(phones[0].steps()[0])
        else:
            assert not phones[0].steps()
            driver.key(pygame.K_SPACE)
            driver.wait()
            driver.by_click(driver.legal_offers()[0])
    assert turns == {0, None}


def test_the_command_prints_the_address_first_and_refuses_one_that_is_taken():
    command = [sys.executable, "-m", "scenes", "play", "awimbawe", "--seats", "phone,easy"]
    with subprocess.Popen([*command, "--listen", "127.0.0.1:0"], stdout=subprocess.PIPE) as app:
        try:
            phone = Phone(app.stdout.readline().decode().strip())
            assert phone.join() == 204
            assert phone.look()["type"] == "door"
            second = subprocess.run([*command, "--listen", phone.host], capture_output=True)
        finally:
            app.kill()
    assert (second.returncode, second.stdout) == (2, b"")
    assert phone.host.encode() in second.stderr


def test_from_the_seating_a_phone_takes_a_chair_and_keeps_it_for_another_game(driver, monkeypatch):
    adapters = [Adapter("Wi-Fi", "127.0.0.2"), Adapter("Cable", "127.0.0.1")]
    monkeypatch.setattr("scenes.phones.invitation.home_adapters", lambda: adapters)
    driver.app.routes.to_seats("awimbawe")
    driver.wait()
    driver.choose("Use phones")
    driver.choose("Cable")
    assert driver.app.phones is None
    driver.choose(words.START)
    assert driver.app.phones.server.address.host == "127.0.0.1"
    phone = arrive(driver, "guest")
    driver.choose(words.DONE)
    for game in ("awimbawe", "jalape-no"):
        driver.app.routes.to_seats(game)
        driver.wait()
        driver.choose("Play")
        settle(driver, [phone])
        assert phone.sheet["me"]["name"] == "Kiwi"
        assert phone.steps()


def test_nine_phones_all_hear_of_a_move_within_five_frames(driver):
    phones = seated(driver, Match.new("jalape-no", [Seat()] * 9).record, range(9))
    for _ in range(2):
        driver.wait()
        driver.step(4)
        assert {phone.look()["at"] for phone in phones} == {driver.app.phones.at(driver.scene)}
        asked(phones).move(asked(phones).steps()[0])


def test_a_phone_is_not_offered_the_move_of_somebody_at_the_screen(driver):
    (phone,) = seated(driver, dealt([None, None], ["again again", "grow grow"]), [1])
    settle(driver, [phone])
    assert driver.scene.presenter.feed.question.seat == 0
    assert (phone.sheet["my_turn"], phone.sheet["die"], phone.steps()) == (False, None, [])


def move_at_the_screen_beside_a_phone(driver):
    record = Match.new(
        "jalape-no", [Seat("Ann"), Seat("Ben"), Seat("Cy")], seed=1, starter=0
    ).record
    (phone,) = phones = seated(driver, record, [1])
    settle(driver, phones)
    driver.choose("Show the cards")
    driver.by_click(driver.legal_offers()[0])
    settle(driver, phones)
    return phone


def test_the_question_about_an_undo_goes_away_once_a_phone_has_moved(driver):
    phone = move_at_the_screen_beside_a_phone(driver)
    driver.choose(table_words.UNDO)
    yes, before = driver.control(table_words.UNDO_YES).box.center, len(driver.record.steps)
    driver.press(yes)
    phone.move(phone.steps()[0])
    driver.step()
    driver.release(yes)
    assert (driver.top, len(driver.record.steps)) == (driver.scene, before + 1)


def test_those_who_look_away_are_called_when_a_phone_takes_its_move_back(driver, monkeypatch):
    phone = move_at_the_screen_beside_a_phone(driver)
    phone.move(phone.steps()[0])
    settle(driver, [phone])
    heard = []
    monkeypatch.setattr(driver.app.sounds, "play", heard.append)
    driver.choose("Show the cards")
    phone.send("undo", at=phone.sheet["at"])
    driver.wait()
    assert [sound for sound in heard if sound.startswith("look")] == ["look-away", "look"]
