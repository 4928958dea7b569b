"""A tab that was open while someone else renamed its profile."""

import re

from playwright.sync_api import expect

from tests.support.examples import HERO, hero


def test_it_saves_to_the_renamed_profile_and_the_old_name_finds_its_history(designer, project):
    designer.edit("hero", HERO)
    designer.enter("Launch speed", "13")
    project.post("profiles/hero/rename", to="knight")

    assert designer.saved("knight")["params"]["v0"] == 13
    expect(designer.role("heading", "knight")).to_be_visible()
    expect(designer.page).to_have_url(re.compile("/profiles/knight$"))
    designer.go("profiles/hero/history")
    designer.sees("hero is now called knight")


def test_it_combines_with_a_later_save_and_a_delete_says_what_happened(designer, project):
    designer.expect_refusals(412)
    designer.edit("hero", HERO)
    designer.enter("Launch speed", "13")
    project.post("profiles/hero/rename", to="knight")
    project.save("knight", hero(run_speed=9))

    designer.save()
    designer.sees("It is now knight")
    designer.click("Combine both")
    designer.sees("Combined")
    assert designer.saved("knight")["params"] == hero(v0=13, run_speed=9)["params"]

    project.post("profiles/knight/rename", to="paladin")
    designer.more("Delete")
    designer.click("Delete")
    designer.sees("It is now paladin")
    assert project.get("profiles/paladin")["aliases"] == ["hero", "knight"]
