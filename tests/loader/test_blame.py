"""A user's change that breaks a bundled expression is blamed on that change."""

import pytest

from euchre_dsl import RulesetError, load
from euchre_dsl.diagnostics import Diagnostic, blame_user
from euchre_dsl.rules import rules_from
from support.reading import house, read_files


def faults(reading):
    with pytest.raises(RulesetError) as raised:
        rules_from(reading)
    return [each for each in raised.value.diagnostics if each.severity == "error"]


@pytest.mark.parametrize(
    ("change", "underlined", "words"),
    [
        ("terms: {lone: remove}", "lone", 'removing "lone"'),
        ("variables: {ordered: remove}", "ordered", 'removing "ordered"'),
        ("piles: remove", "piles", 'removing "discards"'),
        ("phases: {pick_up: remove}", "pick_up", 'removing "pick_up"'),
        ("variables: {ordered: number}", "ordered", 'changing "ordered"'),
        ("terms: {swept: 3}", "swept", 'changing "swept"'),
        ("phases: {pick_up: {moves: {discard: {choose: remove}}}}", "choose", '"discard"'),
    ],
)
def test_the_change_is_pointed_at(change, underlined, words):
    found = faults(house(f"scoring: {{made: 2}}\n{change}\ngame: {{target: 5}}"))
    assert {(each.file, each.line, each.place.text) for each in found} == {
        ("house.yaml", 3, underlined)
    }
    assert all(words in each.message and each.related[0][0].bundled for each in found)


def test_one_removal_is_one_error_with_every_use():
    (fault,) = faults(house("terms: {lone: remove}"))
    assert len(fault.related) > 3


def test_a_setting_is_pointed_at():
    with pytest.raises(RulesetError) as raised:
        load("standard", ["game.target=5", "terms.lone=remove"])
    assert [str(each.place) for each in raised.value.diagnostics] == ["--set:2:7"]


def test_a_parents_change_is_pointed_at(tmp_path):
    club = "extends: standard\nterms: {lone: remove}"
    (fault,) = faults(read_files(tmp_path, house="extends: club", club=club))
    assert (fault.file, fault.line) == (str(tmp_path / "club.yaml"), 2)


def test_with_no_change_to_blame_it_is_the_line_that_brought_the_text_in():
    ruleset = house("options: {stick_the_dealer: true}\nscoring: {made: 2}").ruleset
    for inside, underlined, words in [
        (ruleset.restrictions["stick_the_dealer"].place, "stick_the_dealer", "in the option"),
        (ruleset.phases["play"].tricks.lead.place, "standard", "in the game"),
    ]:
        blamed = blame_user(Diagnostic(inside, "code", "it fails"))
        assert (blamed.file, blamed.place.text) == ("house.yaml", underlined)
        assert blamed.message == f'{words} "{underlined}": it fails'
        assert blamed.related[0][0] == inside


def test_a_fault_in_the_users_expression_is_at_its_column():
    (fault,) = faults(house("scoring:\n  made:\n    when: lone and makers + 1 > 2"))
    assert (fault.line, fault.code) == (4, "type-mismatch")
    assert fault.place.text in "makers + 1"
    assert "seats" in fault.message and "number" in fault.message


def test_a_misspelt_variable_and_a_misspelt_key_come_in_one_run():
    found = faults(house("scoring: {made: {to: makres}}\ngame: {targt: 3}"))
    assert [each.hint for each in found] == ['did you mean "makers"?', 'did you mean "target"?']


@pytest.mark.parametrize(
    "change",
    [
        "variables: {x: sete}\nscoring: {made: {to: x}}",
        "phases: {play: {tricks: {lead: }}}",
        "phases: {play: {ask: dealer}}",
        "phases: {pick_up: {ask: remove}}",
        "phases: {x: {ask: dealer, moves: {y: {chose: card in deck, do: show card}}}}",
        "deck: {size: 25}",
        "deck: {size: 16}",
        "deal: {cards: 6}",
        "seats: [N, E, S, W, N]",
    ],
)
def test_what_the_loader_refuses_draws_no_second_error(change):
    assert len(faults(house(change))) == 1


@pytest.mark.parametrize("text", ["1 + " * 600 + "1", "(" * 60 + "1" + " + 1)" * 60])
def test_an_expression_past_its_limits(text):
    (fault,) = faults(house(f"scoring:\n  made: {text}"))
    assert (fault.code, fault.line) == ("expression-too-big", 3)
