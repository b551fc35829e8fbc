"""What the command line says of a wrong call."""

import pytest

from support.playing import euchre


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("run club.yaml", "euchre run --rules club.yaml"),
        ("simulate club.yaml --seed 1", "euchre simulate --rules club.yaml"),
        ("show standard british", "more than the command takes: british"),
        ("play", "Did you mean 'run'?"),
        ("check club.yaml", "Did you mean 'validate'?"),
    ],
)
def test_a_near_miss_is_shown_the_way(arguments, words):
    run = euchre(*arguments.split())
    assert (run.status, run.out) == (2, "")
    assert words in run.err


@pytest.mark.parametrize(
    ("command", "arguments"),
    [("test", "PATH..."), ("validate", "PATH..."), ("compare", "[RULES]..."), ("replay", "FILE")],
)
def test_usage_lines(command, arguments):
    usage = euchre(command, "--help").out.splitlines()[0]
    assert usage == f"Usage: euchre {command} [OPTIONS] {arguments}"
