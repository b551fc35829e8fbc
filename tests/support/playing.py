"""Games played at random, and the `euchre` command with typed input."""

import io
import random
import sys
from functools import cache
from typing import NamedTuple
from unittest import mock

import pytest

from euchre_cli import main
from euchre_dsl import Game, load
from euchre_dsl.game.setup import Deal, Setup
from euchre_dsl.loader import bundled_games

GAMES = list(bundled_games())


@cache
def rules_of(name="standard", *settings):
    return load(name, settings)


def played(rules, seed=1, moves=10**9, deals=10**9):
    game, rng = Game(rules, seed), random.Random(seed)
    while moves and not game.over and len(game.finished_hands) < deals:
        game.play(rng.choice(game.legal_moves()))
        moves -= 1
    return game


def staged(rules, dealer, moves="", **cards):
    deal = Deal({pile: held.split() for pile, held in cards.items()})
    game = Game.staged(rules, 1, Setup(dealer, deals=[deal]))
    for move in filter(None, moves.split(", ")):
        game.play(move)
    return game


class Run(NamedTuple):
    status: int
    out: str
    err: str


def euchre(*arguments, typed=""):
    """In this process, with no terminal."""
    streams = {"stdin": io.StringIO(typed), "stdout": io.StringIO(), "stderr": io.StringIO()}
    argv = ["euchre", *map(str, arguments)]
    with mock.patch.multiple(sys, argv=argv, **streams), pytest.raises(SystemExit) as leaving:
        main.main()
    return Run(leaving.value.code, streams["stdout"].getvalue(), streams["stderr"].getvalue())
