"""A compiled ruleset: the machine's words, and the names that turn its numbers back into text."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from euchre_dsl.compiler.alphabet import Alphabet
from euchre_dsl.diagnostics import Place
from euchre_dsl.language.values import Type
from euchre_dsl.machine import table
from euchre_dsl.machine.bits import Words


@dataclass(frozen=True)
class RuleInfo:
    """One named move of one phase."""

    phase: str
    name: str
    picks: tuple[Type, ...]
    # For each pick, the choice that it belongs to. The picks of one choice have no order.
    choices: tuple[int, ...]
    place: Place


@dataclass(frozen=True)
class RestrictionInfo:
    name: str
    place: Place
    reasons: Mapping[int, int]  # by rule, the address of the code that says why


@dataclass(frozen=True)
class PhaseInfo:
    """A phase that asks for moves."""

    name: str
    place: Place
    prompt: int  # the address of the code that says it
    restrictions: tuple[RestrictionInfo, ...]


@dataclass(frozen=True)
class LineInfo:
    """A line of wording: `texts`, with a value of each type between them."""

    texts: tuple[str, ...]
    types: tuple[Type, ...]


@dataclass(frozen=True)
class PileInfo:
    name: str
    owner: int | None = None  # a seat's index


@dataclass(frozen=True)
class Program:
    words: Words
    alphabet: Alphabet
    rules: tuple[RuleInfo, ...]
    phases: tuple[PhaseInfo, ...]
    rows: tuple[str, ...]
    piles: tuple[PileInfo, ...]
    lines: tuple[LineInfo, ...]
    labels: Mapping[str, int]  # the address of the code that says each
    variables: Mapping[str, int]  # each one's first slot
    # For each instruction, the rule text that it came from.
    sources: Mapping[int, tuple[Place, str]]

    def blank_state(self) -> Words:
        return [0] * self.words[table.STATE_SIZE]

    @cached_property
    def fingerprint(self) -> str:
        """The same for rulesets that play alike, whatever their names and wording."""
        return hashlib.sha256(repr(self.words).encode()).hexdigest()[:20]
