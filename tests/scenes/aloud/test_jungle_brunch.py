"""Jungle Brunch by ear: what a move depends on is said without being asked for."""

from pygame import K_F4, K_F6, K_RETURN, K_TAB, K_h

from scenes.games.jungle_brunch import words
from tests.scenes.games.jungle_brunch.test_table import seat


def test_the_food_follows_the_prompt_once_with_the_best_of_each_kind_first(ear):
    seat(ear, plants="g4 g0 g6 b3 n4", steps=["play E9 M1"])
    food = "Grass: 6, 4, Hunger. Bananas: 3. Nuts: 4."
    assert ear.hear()[-3:-1] == ["Ann, play one animal face up and one face down.", food]
    assert food not in ear.hear(K_TAB, K_RETURN, K_RETURN)
    assert food in ear.hear(K_F4)
    assert food in ear.hear(K_F6)


def test_a_card_s_danger_is_said_but_not_the_lack_of_one(ear):
    seat(ear, decks=("E7 B5 M3 M2 M1 cub", "E9 M1"), steps=["play E9 M1"])
    assert "Others get to its food first" in ear.hear()[-1]
    assert ear.hear(K_TAB) == ["Buffalo 5. It would eat grass worth 6."]


def test_turned_cards_have_owners_and_a_bat_s_hosts_have_strengths(ear):
    seat(ear, decks=("bat B5 M3 M2 M1 cub", "E9 M1"), steps=["play E9 M1"])
    said = ear.hear(K_RETURN, K_RETURN, *[K_TAB] * 3, *[K_RETURN] * 3)
    assert "The face-down cards turn: bat (Ann) and monkey 1 (Pip)." in said
    hosts = {said[-1], *ear.hear(K_TAB, K_TAB)}
    assert {"Pip’s elephant, strength 9", "Ann’s buffalo, strength 5"} <= hosts


def test_prey_is_said_with_its_worth(ear):
    steps = ["play B3 M1", "play B3 M1", "play T8 vulture"]
    seat(ear, decks=("T8 vulture", "B3 M1", "B3 M1"), plants="g6 g4 b3 b4 n4", steps=steps)
    assert ear.hear()[-1] == "Pip’s buffalo, strength 3. As prey it is worth 4 points."


def test_after_a_hint_the_prompts_go_on_and_another_pair_can_be_sent(ear):
    seat(ear, steps=["play E9 M1"])
    ear.hear(K_h)
    assert str(words.NEEDS_DOWN) in ear.hear(K_RETURN, K_RETURN)
    hinted = ear.scene.advised
    other = next(
        offer
        for offer in ear.legal_offers()
        if offer.piece.fanned and offer.piece.about not in (hinted.up, hinted.down)
    )
    ear.by_keyboard(other)
    ear.wait()
    assert ear.hear()[-1].startswith("Send to lunch, button")
