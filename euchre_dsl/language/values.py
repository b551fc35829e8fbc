"""Types, and the checked form of an expression."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from euchre_dsl import notation
from euchre_dsl.diagnostics import Place


class Type(StrEnum):
    NUMBER = "number"
    FLAG = "flag"
    SEAT = "seat"
    SEATS = "seats"
    SUIT = "suit"
    SUITS = "suits"
    RANK = "rank"
    RANKS = "ranks"
    CARD = "card"
    CARDS = "cards"
    NONE = "none"

    @property
    def described(self) -> str:
        if self in MEMBER:
            return f"a set of {self}"
        return {Type.FLAG: "a flag (true or false)", Type.NONE: "none"}.get(self, f"a {self}")


SET = {Type.SEAT: Type.SEATS, Type.SUIT: Type.SUITS, Type.RANK: Type.RANKS, Type.CARD: Type.CARDS}
MEMBER = {many: one for one, many in SET.items()}
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(frozen=True)
class Value:
    """An operation on `parts`, with terms written out and conversions made explicit.

    `name` is the literal, variable, pile or bound name that the operation is about.
    """

    operation: str
    type: Type
    place: Place
    text: str
    parts: tuple[Value, ...] = ()
    name: str = ""

    def walk(self) -> Iterator[Value]:
        waiting = [self]
        while waiting:
            value = waiting.pop()
            yield value
            waiting += value.parts

    def mentions(self, operation: str, name: str) -> bool:
        return any(each.operation == operation and each.name == name for each in self.walk())

    def moved_to(self, place: Place) -> Value:
        """With every part that was written in a bundled file placed at `place` instead."""
        parts = tuple(part.moved_to(place) for part in self.parts)
        return replace(self, place=place if self.place.bundled else self.place, parts=parts)

    def wrapped(self, operation: str, result: Type) -> Value:
        return Value(operation, result, self.place, self.text, (self,))


def is_written_card(value: Value) -> bool:
    return value.operation == "literal" and value.type == Type.CARD


def convert(value: Value, wanted: Type) -> Value | None:
    """`value` as the wanted type, where the language lets it serve as one."""
    if value.type == wanted:
        return value
    if wanted in (Type.NUMBER, Type.FLAG, Type.NONE):
        return None
    if is_written_card(value) and wanted == Type.CARDS:
        return replace(value, operation="every_copy", type=wanted)
    if value.type == Type.NONE or SET.get(value.type) == wanted:
        return value.wrapped("as_set", wanted)
    if reread := _reread(value, wanted):
        return convert(reread, wanted)
    if wanted == Type.CARDS and value.type in (Type.SUIT, Type.SUITS):
        return value.wrapped("of_suits", wanted)
    if wanted == Type.CARDS and value.type in (Type.RANK, Type.RANKS):
        return value.wrapped("of_ranks", wanted)
    return None


def _reread(value: Value, wanted: Type) -> Value | None:
    """A literal with two readings: `10` is also a rank, and the seat `S` is also spades."""
    if value.operation != "literal":
        return None
    if value.type == Type.NUMBER and value.name in notation.RANKS:
        return replace(value, type=Type.RANK) if wanted in _TAKES_RANK else None
    if value.type == Type.SEAT and value.name in notation.SUITS:
        return replace(value, type=Type.SUIT) if wanted in _TAKES_SUIT else None
    return None


_TAKES_RANK = (Type.RANK, Type.RANKS, Type.CARDS)
_TAKES_SUIT = (Type.SUIT, Type.SUITS, Type.CARDS)


def common_type(values: list[Value], sets: bool = False) -> Type | None:
    """The narrowest type that all the values can serve as; with `sets`, a set type."""
    types = [value.type for value in values]
    candidates = [*([] if sets else types), *(SET.get(each, each) for each in types), Type.RANKS]
    has_card = Type.CARD in types or Type.CARDS in types
    for candidate in candidates:
        if (sets and candidate not in MEMBER) or (candidate == Type.CARDS and not has_card):
            continue
        if all(convert(value, candidate) for value in values):
            return candidate
    return None


def certain(value: Value) -> Value:
    """`value`, with a check at play time if it is a single thing that could be none."""
    inner = value.parts[0] if value.operation == "as_set" else value
    always_set = inner.operation in ("literal", "local", "left", "right", "need") or (
        inner.operation == "builtin" and inner.name in ("dealer", "next_dealer")
    )
    # Where a set is wanted, `none` written out is the empty one.
    could_be_none = is_written_card(inner) or (inner.type == Type.NONE and value.type in SET)
    if could_be_none or (inner.type in SET and not always_set):
        return value.wrapped("need", value.type)
    return value
