"""`euchre test`."""

from xml.etree import ElementTree

import pytest

from support.playing import euchre
from support.saving import save

PASSING = "scenarios: [{name: Fine, expect: {turn: E}}]"
FAILING = """
    scenarios:
      - name: "Wrong <&> \\e[2J"
        dealer: N
        expect:
          turn: S
"""


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_failure_shows_file_line_expected_and_actual(tmp_path):
    save(tmp_path / "a.test.yaml", FAILING)
    save(tmp_path / "more" / "b.TEST.yml", PASSING)
    assert euchre("test", ".") == (
        1,
        "FAIL Wrong <&> \\x1b[2J (a.test.yaml:2)\n"
        "a.test.yaml:5:13: error[failed-expectation]: turn: expected S, actual E\n"
        "   5 |       turn: S\n"
        "     |             ^\n\n"
        "1 passed, 1 failed\n",
        "",
    )


def test_only_a_folders_own_scenario_files_run_and_each_once(tmp_path):
    save(tmp_path / "a.test.yaml", PASSING)
    save(tmp_path / "env" / "pyvenv.cfg", "")
    for name in ("other.yaml", ".hidden/b.test.yaml", "env/lib/c.test.yaml"):
        save(tmp_path / name, FAILING)
    assert euchre("test", ".", "a.test.yaml") == (0, "1 passed, 0 failed\n", "")


@pytest.mark.parametrize(("path", "code"), [(".", "nothing-to-check"), ("no", "unreadable-file")])
def test_nothing_to_run_is_not_a_pass(path, code):
    ran = euchre("test", path)
    assert ran.status == 2 and code in ran.err


def test_a_fault_in_the_rules_fails_every_scenario_and_is_shown_once(tmp_path):
    text = "rules: {extends: standard, dek: 1}\nscenarios: [expect: {turn: E}, expect: {turn: E}]"
    ran = euchre("test", save(tmp_path / "a.test.yaml", text))
    assert (ran.status, ran.out.count("unknown-key")) == (1, 1)
    assert ran.out.endswith("0 passed, 2 failed\n")


def test_junit(tmp_path):
    save(tmp_path / "a.test.yaml", FAILING)
    save(tmp_path / "b.test.yaml", PASSING)
    assert euchre("test", ".", "--junit", "out/results.xml").status == 1
    root = ElementTree.parse(tmp_path / "out" / "results.xml").getroot()
    assert (root.get("tests"), root.get("failures")) == ("2", "1")
    failing, passing = root.iter("testcase")
    assert (failing.get("name"), failing.get("line")) == ("Wrong <&> \\x1b[2J", "2")
    assert failing.find("failure").get("message") == "turn: expected S, actual E"
    assert (passing.get("file"), list(passing)) == ("b.test.yaml", [])


@pytest.mark.parametrize("victim", ["a.test.yaml", "house.yaml"])
def test_junit_never_replaces_a_yaml_file(tmp_path, victim):
    save(tmp_path / "a.test.yaml", PASSING)
    save(tmp_path / victim, PASSING)
    assert euchre("test", "--junit", victim, ".").status == 2
    assert (tmp_path / victim).read_text() == PASSING
