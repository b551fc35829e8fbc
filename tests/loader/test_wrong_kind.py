"""A sound file of one kind, given where another is wanted."""

from pathlib import Path

import pytest

from support.playing import euchre
from support.reading import house, only_fault, read

FILES = {
    "a ruleset": ("extends: standard\ngame: {target: 11}\n", "euchre run --rules"),
    "a scenario file": ("rules: standard\nscenarios:\n  - expect: {turn: E}\n", "euchre test"),
    "a game record": ("format: 1\nseed: 3\ndeals: []\nrules: standard\n", "euchre run --resume"),
}
COMMANDS = {
    "run --rules": "a ruleset",
    "show": "a ruleset",
    "test": "a scenario file",
    "replay": "a game record",
    "run --resume": "a game record",
}


@pytest.mark.parametrize(
    ("command", "kind"),
    [(command, kind) for command in COMMANDS for kind in FILES if kind != COMMANDS[command]],
)
def test_one_error_names_the_kind_and_its_command(command, kind, tmp_path):
    text, taker = FILES[kind]
    path = Path(tmp_path, "club.yaml")
    path.write_text(text, encoding="utf-8")
    status, out, err = euchre(*command.split(), path)
    assert (status, (out + err).count("error[")) == (1, 1)
    assert f"this is {kind}, not {COMMANDS[command]}" in out + err
    assert taker in out + err


def test_pasted_text_is_known_too():
    fault = only_fault(read(FILES["a scenario file"][0]))
    assert fault.message == "this is a scenario file, not a ruleset"


def test_a_stray_key_does_not_change_the_kind():
    assert only_fault(house("scenarios: []")).code == "unknown-key"
