"""What checking one ruleset has met so far, and the limits that keep it and its play quick."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field

from euchre_dsl.diagnostics import Place, did_you_mean
from euchre_dsl.language.parser import LONGEST, Start, parse
from euchre_dsl.language.syntax import LanguageError, Node, error
from euchre_dsl.ruleset import Code

MOST_CHARACTERS = 30_000
MOST_OPERATIONS = 30_000
MOST_STEPS = 300_000
DEEPEST_WITH_TERMS = 120
_MOST_NAMES_COMPARED = 20_000


@dataclass
class Usage:
    read: set[str] = field(default_factory=set)
    depth: int = 0
    # Once a limit is passed nothing more is checked, so it is reported once.
    is_too_big: bool = False
    _texts: set[str] = field(default_factory=set)
    _characters: int = 0
    _operations: int = 0
    _steps: int = 0
    _names_compared: int = 0

    def parse(self, code: Code, start: Start = "expression") -> Node:
        if self.is_too_big:
            raise LanguageError(None)
        if code.text not in self._texts:
            self._texts.add(code.text)
            self._characters += min(len(code.text), LONGEST)
        if self._characters > MOST_CHARACTERS:
            message = f"the expressions and effects exceed {MOST_CHARACTERS:,} characters in all"
            raise self._refuse(code.place, message, "name what is repeated under terms")
        return parse(code, start)

    def count(self, code: Code, node: Node, repeats: int) -> None:
        """Note an operation, which its loops may do `repeats` times."""
        self._operations += 1
        self._steps += repeats
        if self._operations > MOST_OPERATIONS or self.depth > DEEPEST_WITH_TERMS:
            message = (
                f"with their terms written out, the rules exceed {MOST_OPERATIONS:,} operations "
                f"or {DEEPEST_WITH_TERMS} levels of nesting"
            )
            hint = "keep the result of a much-used term in a variable"
        elif self._steps > MOST_STEPS:
            message = f"loops inside loops make the rules take over {MOST_STEPS:,} steps"
            hint = "work out the inner one first, and keep it in a variable"
        else:
            return
        raise self._refuse(code.at(node.start, node.end), message, hint)

    def suggest(self, name: str, known: Collection[str]) -> str:
        """The nearest name, until so many are unknown that looking would take seconds."""
        self._names_compared += len(known)
        return did_you_mean(name, known) if self._names_compared <= _MOST_NAMES_COMPARED else ""

    def _refuse(self, place: Place, message: str, hint: str) -> LanguageError:
        self.is_too_big = True
        return error(place, "program-too-big", message, hint)
