"""Loading: one way from a file to rules that can be played."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from euchre_dsl.compiler import Program, compile_ruleset
from euchre_dsl.diagnostics import Diagnostic, RulesetError, settle
from euchre_dsl.loader import DEFAULT_GAME, Reading, read_ruleset, read_ruleset_text
from euchre_dsl.ruleset import Ruleset


@dataclass(frozen=True, eq=False)
class Rules:
    """A checked ruleset. `name`, `seats`, `sides` and `warnings` are public."""

    name: str
    warnings: tuple[Diagnostic, ...]
    reading: Reading = field(repr=False)
    ruleset: Ruleset = field(repr=False)
    program: Program = field(repr=False)

    @property
    def seats(self) -> tuple[str, ...]:
        return self.ruleset.seats

    @property
    def sides(self) -> dict[str, tuple[str, ...]]:
        """Each side's seats, by the side's name."""
        return dict(zip(self.program.alphabet.sides, self.ruleset.sides, strict=True))

    def __deepcopy__(self, memo: object) -> Rules:
        return self

    def __reduce__(self) -> tuple[Callable[[str, str], Rules], tuple[str, str]]:
        """Another process is sent the merged text, and compiles it for itself."""
        return _from_text, (self.reading.to_yaml(), self.ruleset.place.file)


def _from_text(text: str, name: str) -> Rules:
    return rules_from(read_ruleset_text(text, name=f"{name} (merged)", folder=None))


def load(source: str | os.PathLike[str] = DEFAULT_GAME, settings: Sequence[str] = ()) -> Rules:
    """Load a file or a bundled game, with settings such as `"game.target=11"` applied last.

    Raises `RulesetError`, whose `diagnostics` list every fault.
    """
    return rules_from(read_ruleset(source, settings))


def rules_from(reading: Reading) -> Rules:
    program, found = compile_ruleset(reading.ruleset) if reading.ruleset else (None, [])
    diagnostics = settle([*reading.diagnostics, *found])
    if program is None or reading.ruleset is None or not reading.ok:
        raise RulesetError(diagnostics)
    return Rules(reading.ruleset.name, tuple(diagnostics), reading, reading.ruleset, program)
