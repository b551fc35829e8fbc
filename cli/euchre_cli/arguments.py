"""Arguments that several commands share, and loading the rules that they name."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from euchre_cli.faults import print_diagnostics

if TYPE_CHECKING:
    from euchre_dsl.rules import Rules

DEFAULT_RULES = "standard"
_RULES_HELP = "A ruleset file, or a bundled game (see `euchre list`)."
_LARGEST_SEED = 2**63 - 1
# Short enough to read off the screen and type again.
_FRESH_SEEDS = 1_000_000


def _check_settings(settings: list[str] | None) -> list[str] | None:
    for setting in settings or ():
        if "=" not in setting:
            raise typer.BadParameter(f"write KEY=VALUE, such as game.target=11, not {setting!r}")
    return settings


RulesArgument = Annotated[str, typer.Argument(metavar="RULES", help=_RULES_HELP)]
RulesOption = Annotated[str, typer.Option("--rules", metavar="RULES", help=_RULES_HELP)]
SetOption = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="KEY=VALUE",
        callback=_check_settings,
        help="Change one value of the rules, such as game.target=11. Repeatable.",
    ),
]
SeedOption = Annotated[
    int | None,
    typer.Option(
        "--seed",
        metavar="N",
        min=0,
        max=_LARGEST_SEED,
        help="The same seed gives the same run. Absent, a fresh one is drawn and printed.",
    ),
]


def seed_or_fresh(seed: int | None) -> int:
    return random.SystemRandom().randrange(_FRESH_SEEDS) if seed is None else seed


def load_rules(source: str, settings: Sequence[str] | None = None) -> Rules:
    """Loads the rules and prints their warnings. `main` reports a `RulesetError`."""
    from euchre_dsl.rules import load

    rules = load(source, settings or ())
    print_diagnostics(rules.warnings)
    return rules
