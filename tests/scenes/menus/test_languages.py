"""How a language is chosen: by the system, the picker, a flag or a phone."""

import json

import pytest

from build.driver import Driver
from build.phone import Phone
from game.ai.levels import Level
from game.text import best_language, current_language
from scenes.cli import main
from scenes.shell import words as shell
from scenes.table import words
from tests.games import random_record
from tests.scenes.phones.tables import invite, short_game


@pytest.mark.parametrize(("wishes", "code"), [("de_AT.UTF-8", "de"), ("nl:ru", "ru"), ("C", "en")])
def test_the_first_start_follows_the_system(monkeypatch, wishes, code):
    monkeypatch.setenv("LANGUAGE", wishes)
    Driver().close()
    assert current_language().code == code


def test_the_picker_changes_a_game_at_once_stores_no_name_and_is_remembered(driver):
    driver.sit_down("awimbawe", [None, Level.EASY])
    before = driver.record
    for label in (words.MENU, words.LANGUAGE, "Deutsch"):
        driver.choose(label)
    driver.choose(shell.CLOSE)
    driver.choose(words.RESUME)
    assert "Player" not in driver.scene.table.context.names[0]
    assert (driver.record, before.details.seats[0].name) == (before, "")
    driver.app.finish_writing()
    assert json.loads((driver.app.folder.root / "settings.json").read_bytes())["language"] == "de"


def test_the_flag_changes_the_story_but_not_the_json(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    (path := tmp_path / "game.json").write_bytes(random_record(("awimbawe", 2, {}), 0).encode())

    def printed(*flags):
        assert main(["replay", str(path), *flags]) == 0
        return capsys.readouterr().out

    assert "wins the game" in printed()
    assert "wins" not in printed("--language", "DE")
    assert printed("--json", "--language", "ru") == printed("--json")


def test_each_phone_follows_its_own_browser(driver):
    link, lines = invite(driver, short_game("awimbawe", 2), [0, 1]), set()
    phones = {code: Phone(link.server.join_address) for code in ("ru", "de")}
    for seat, (code, phone) in enumerate(phones.items()):
        join = json.dumps({"type": "join", "code": phone.code}).encode()
        phone.fetch("/request", join, **{"Accept-Language": f"nl,{code}-XX;q=0.8"})
        phone.send("pick", key=f"seat {seat}")
        driver.wait()
    table = driver.scene.table
    for code, phone in phones.items():
        heading = table.layout.heading(table.stage.view).render(best_language([code]))
        assert phone.look()["heading"] == heading
        lines.add(heading)
    assert (len(lines), current_language().code) == (2, "en")
