"""Puts simplified values into words. The seat that the rules call `player` is "you"."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from euchre_dsl.analysis.rulebook import clauses, kinds, nouns
from euchre_dsl.analysis.rulebook.meaning import Meaning
from euchre_dsl.analysis.rulebook.words import YOU, Noun, listed, quoted, spaced, title
from euchre_dsl.language.values import Value
from euchre_dsl.ruleset import Ruleset


@dataclass(frozen=True)
class Voice:
    meaning: Meaning
    # The terms and variables that have been mentioned, which the book must then define.
    mentioned: dict[str, None] = field(default_factory=dict)
    names: Mapping[str, Noun] = field(default_factory=lambda: {"player": YOU})
    hand_is_over: bool = False

    @property
    def ruleset(self) -> Ruleset:
        return self.meaning.rules.ruleset

    def calling(self, name: str, noun: Noun) -> Voice:
        return replace(self, names={**self.names, name: noun})

    def noun(self, value: Value) -> Noun:
        """A value as a definite thing: "the player on the dealer's left"."""
        return nouns.noun(self, value)

    def kind(self, value: Value, many: bool) -> str:
        """What the members of a set are, without an article: "hearts in your hand"."""
        return kinds.kind(self, value, many)

    def clause(self, value: Value, negated: bool = False) -> str:
        """A flag as a statement: "the makers take fewer than 3 tricks"."""
        return clauses.clause(self, value, negated)

    def mention(self, name: str) -> str:
        self.mentioned[name] = None
        return spaced(name)

    def moves_recorded_in(self, variable: str) -> str:
        """The moves that a variable remembers, with their step if another step has the name too."""
        phases = self.ruleset.phases
        makers = {(each.phase, each.move): None for each in self.meaning.records[variable]}
        said = {}
        for phase, move in makers:
            everywhere = all((key, move) in makers for key in phases if move in phases[key].moves)
            where = "" if everywhere else f" at the step {quoted(title(phase))}"
            said[quoted(spaced(move)) + where] = None
        return listed(said, "or")
