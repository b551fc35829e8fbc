"""Takes out of an expression what cannot matter, such as a joker that the deck lacks.

The result has no conversions, and each use of a term is an operation "term" round its meaning.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace

from euchre_dsl.diagnostics import Place
from euchre_dsl.language.values import Type, Value
from euchre_dsl.rules import Rules

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def literal(kind: Type, name: object) -> Value:
    return Value("literal", kind, Place(""), "", name=str(name))


TRUE, FALSE, NOTHING = literal(Type.FLAG, 1), literal(Type.FLAG, 0), literal(Type.NONE, 0)
_BLANK = {Type.FLAG: FALSE, Type.NUMBER: literal(Type.NUMBER, 0)}
_EMPTY_IF_A_PART_IS = ("side", "partners", "both", "where", "holder", "of_suits", "printed")
_IDLE_WITHOUT_A_SUBJECT = ("sit_out", "move", "show", "hide", "for_each")


def is_flag(value: Value, truth: bool) -> bool:
    return (value.operation, value.type, value.name) == ("literal", Type.FLAG, str(int(truth)))


def is_nothing(value: Value) -> bool:
    """None, the empty set, or an effect that does nothing."""
    return (value.operation, value.type) == ("literal", Type.NONE)


def number_in(value: Value) -> int | None:
    return int(value.name) if (value.operation, value.type) == ("literal", Type.NUMBER) else None


def unnamed(value: Value) -> Value:
    return value.parts[0] if value.operation == "term" else value


@dataclass(frozen=True)
class Simplifier:
    rules: Rules
    blank: frozenset[str]  # names that still hold none, 0 or false
    terms: dict[str, Value]

    def __call__(self, value: Value) -> Value:
        result = self.meaning(value)
        name = value.text.lower()
        # A conversion bears the text of what it converts.
        is_conversion = len(value.parts) == 1 and value.parts[0].text == value.text
        is_term = name in self.rules.ruleset.terms and value.text not in self.rules.seats
        if is_conversion or not is_term or result.operation in ("literal", "every_copy"):
            return result
        self.terms.setdefault(name, value)
        return Value("term", value.type, value.place, value.text, (unnamed(result),), name)

    def meaning(self, value: Value) -> Value:
        """The same, but a term is written out."""
        parts = tuple(map(self, value.parts))
        if value.operation in ("need", "as_set"):
            return parts[0]
        return self._known(replace(value, parts=parts))

    def _known(self, value: Value) -> Value:
        operation, parts = value.operation, value.parts
        if operation in ("variable", "builtin") and value.name in self.blank:
            return _BLANK.get(value.type, NOTHING)
        if operation == "every_copy" and value.name not in self.rules.program.alphabet.cards:
            return NOTHING
        if operation in ("side", "partners") and len(self.rules.sides) == len(self.rules.seats):
            return parts[0] if operation == "side" else NOTHING
        if operation in _EMPTY_IF_A_PART_IS and any(map(is_nothing, parts)):
            return NOTHING
        if operation in _IDLE_WITHOUT_A_SUBJECT and is_nothing(parts[0]):
            return NOTHING
        return _folded(value)


def _folded(value: Value) -> Value:
    parts = value.parts
    match value.operation:
        case "and" | "or":
            return _joined(value)
        case "not" if parts[0].operation == "literal":
            return FALSE if is_flag(parts[0], True) else TRUE
        case "if" | "if_then" if parts[0].operation == "literal":
            return (*parts, NOTHING)[1 if is_flag(parts[0], True) else 2]
        case "if_then" if all(map(is_nothing, parts[1:])):
            return NOTHING
        case "overlap" | "any" if any(map(is_nothing, parts)):
            return FALSE
        case "count" if is_nothing(parts[0]):
            return _BLANK[Type.NUMBER]
        case "negative" if (number := number_in(parts[0])) is not None:
            return literal(Type.NUMBER, -number)
        case "chain":
            return _chained(value)
        case sign if sign in COMPARISONS:
            return _compared(value)
    return value


def _joined(value: Value) -> Value:
    decisive = value.operation == "or"
    if any(is_flag(part, decisive) for part in value.parts):
        return TRUE if decisive else FALSE
    parts = tuple(part for part in value.parts if not is_flag(part, not decisive))
    if len(parts) > 1:
        return replace(value, parts=parts)
    return parts[0] if parts else FALSE if decisive else TRUE


def _chained(value: Value) -> Value:
    first, *steps = value.parts
    steps = [step for step in steps if not is_nothing(step.parts[0])]
    while steps and is_nothing(first):
        step = steps.pop(0)
        first = step.parts[0] if step.operation == "union" else first
    return replace(value, parts=(first, *steps)) if steps else first


def _compared(value: Value) -> Value:
    left, right = (0 if is_nothing(part) else number_in(part) for part in value.parts)
    if left is None or right is None:
        return value
    return TRUE if COMPARISONS[value.operation](left, right) else FALSE
