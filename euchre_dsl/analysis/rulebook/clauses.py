"""Flags as statements: "there is no maker", "you hold at least 3 hearts"."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from euchre_dsl.analysis.rulebook.kinds import is_place
from euchre_dsl.analysis.rulebook.nouns import alternatives, takes
from euchre_dsl.analysis.rulebook.simplify import (
    COMPARISONS,
    is_flag,
    is_nothing,
    number_in,
    unnamed,
)
from euchre_dsl.analysis.rulebook.words import Noun, a, listed, quoted
from euchre_dsl.language.values import MEMBER, Type, Value

if TYPE_CHECKING:
    from euchre_dsl.analysis.rulebook.voice import Voice

_OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
_HOW_MANY = {
    "==": "exactly {}",
    "!=": "other than {}",
    "<": "fewer than {}",
    "<=": "at most {}",
    ">": "more than {}",
    ">=": "at least {}",
}
_AS_MANY = {
    "==": "exactly as many {} as {}",
    "!=": "more or fewer {} than {}",
    "<": "fewer {} than {}",
    "<=": "no more {} than {}",
    ">": "more {} than {}",
    ">=": "at least as many {} as {}",
}
_HOW_MUCH = _HOW_MANY | {"==": "{}", "!=": "not {}", "<": "less than {}"}
_HOW_HIGH = _HOW_MUCH | {
    "<": "below {}",
    ">": "above {}",
    "<=": "{} or lower",
    ">=": "{} or higher",
}
_NONE_OR_SOME = {("==", 0): False, ("<=", 0): False, ("<", 1): False}
_NONE_OR_SOME |= {("!=", 0): True, (">", 0): True, (">=", 1): True}
# A term of more parts than this is called by its name, and defined once.
_LONGEST_INLINE = 2


def clause(voice: Voice, value: Value, negated: bool) -> str:
    joint, parts = _split(unnamed(value), negated)
    said = [_part(voice, *part) for part in parts]
    return listed(dict.fromkeys(said), joint)


def _split(value: Value, negated: bool) -> tuple[str, list[tuple[Value, bool]]]:
    """A flag as parts joined by "and" or "or", with negation pushed into them."""
    if value.operation == "not":
        return _split(value.parts[0], not negated)
    if value.operation == "term" and _size(value) <= _LONGEST_INLINE:
        return _split(value.parts[0], negated)
    if value.operation not in ("and", "or"):
        return "and", [(value, negated)]
    joint = "and" if (value.operation == "and") != negated else "or"
    return joint, list(_flattened(value, negated, joint))


def _flattened(value: Value, negated: bool, joint: str) -> Iterator[tuple[Value, bool]]:
    for part in value.parts:
        inner_joint, inner = _split(part, negated)
        yield from inner if inner_joint == joint or len(inner) == 1 else [(part, negated)]


def _size(value: Value) -> int:
    is_compound = value.operation in ("and", "or", "not", "term")
    return sum(map(_size, value.parts)) if is_compound else 1


def _part(voice: Voice, value: Value, negated: bool) -> str:
    joint, parts = _split(value, negated)
    if len(parts) > 1:
        return f"({listed((_part(voice, *part) for part in parts), joint)})"
    return _simple(voice, *parts[0])


def _simple(voice: Voice, value: Value, negated: bool) -> str:
    parts = value.parts
    match value.operation:
        case sign if sign in COMPARISONS:
            return _comparison(voice, _OPPOSITE[sign] if negated else sign, *parts)
        case "overlap":
            return _membership(voice, parts[0], parts[1], negated)
        case "within":
            every = f"{'not ' * negated}every {voice.kind(parts[0], many=False)}"
            return _is_among(voice, Noun(every), parts[1], negated=False)
        case "among":
            numbers = listed(map(voice.noun, parts[1:]), "or")
            if parts[0].operation == "tricks" and not negated:
                return f"{takes(voice, voice.noun(parts[0].parts[0]))} {numbers} tricks"
            return f"{voice.noun(parts[0]).does('are', negated)} {numbers}"
        case "any":
            return _there_are(voice, parts[0], "no" if negated else "", many=False)
        case "beats":
            return f"{voice.noun(parts[0]).does('beat', negated)} {voice.noun(parts[1])}"
        case "if":
            then, otherwise = (_part(voice, part, negated) for part in parts[1:])
            return f"({then} if {voice.clause(parts[0])}; otherwise {otherwise})"
        case "literal":
            return "always" if is_flag(value, not negated) else "never"
        case "builtin":
            return f"the hand was {'not ' * negated}thrown in"
    return _named(voice, value, negated)


def _named(voice: Voice, value: Value, negated: bool) -> str:
    owner = voice.noun(value.parts[0]) if value.operation == "variable" and value.parts else None
    if value.name in voice.meaning.records:
        who = owner.does("have", negated) if owner else f"{'no' if negated else 'some'}body has"
        return f"{who} chosen {voice.moves_recorded_in(value.name)}"
    name = Noun(quoted(voice.mention(value.name)))
    applies = f"{name} {'does not apply' if negated else 'applies'}"
    return f"{applies} to {owner}" if owner else applies


def _comparison(voice: Voice, sign: str, left: Value, right: Value) -> str:
    if left.operation == "literal" and right.operation != "literal":
        return _comparison(voice, _MIRRORED[sign], right, left)
    if is_nothing(right):
        return _emptiness(voice, left, is_empty=sign == "==")
    if left.type == Type.FLAG:
        first, second = (_part(voice, part, False) for part in (left, right))
        return (
            f"{'both or neither' if sign == '==' else 'just one'} of these holds: {first}; {second}"
        )
    if left.operation in ("tricks", "count"):
        return _quantity(voice, sign, left, right)
    if left.operation == "rank" and right.operation == "literal":
        rank = _HOW_HIGH[sign].format(a(voice.noun(right).text))
        return f"{voice.noun(left.parts[0]).does('are')} {rank}"
    measure = _HOW_HIGH if left.type == Type.RANK else _HOW_MUCH
    return f"{voice.noun(left).does('are')} {measure[sign].format(voice.noun(right))}"


def _emptiness(voice: Voice, value: Value, is_empty: bool) -> str:
    if value.type in MEMBER:
        return _there_are(voice, value, "no" if is_empty else "", many=False)
    if value.operation == "holder":
        return f"{'no' if is_empty else 'some'}body holds {voice.noun(value.parts[0])}"
    if value.operation == "builtin" and value.name == "trump":
        return f"trump has {'not ' * is_empty}been made"
    if value.operation == "builtin" and value.name == "led":
        return f"{'no' if is_empty else 'a'} suit has been led"
    noun = voice.noun(value).text
    if not noun.startswith("the "):
        return f"{noun} is {'not ' * is_empty}set"
    return f"there is {f'no {noun[4:]}' if is_empty else a(noun[4:])}"


def _quantity(voice: Voice, sign: str, counted: Value, amount: Value) -> str:
    number = number_in(amount)
    if number is None and counted.operation == "count":
        return f"{voice.noun(counted)} is {_HOW_MUCH[sign].format(voice.noun(amount))}"
    if number is None:
        who = takes(voice, voice.noun(counted.parts[0]))
        return f"{who} {_AS_MANY[sign].format('tricks', voice.noun(amount))}"
    some = _NONE_OR_SOME.get((sign, number))
    how_many = _HOW_MANY[sign].format(number) if some is None else "at least 1" if some else "no"
    many = some is None and number != 1
    if counted.operation == "count":
        return _there_are(voice, counted.parts[0], how_many, many)
    return f"{takes(voice, voice.noun(counted.parts[0]))} {how_many} trick{'s' * many}"


def _there_are(voice: Voice, members: Value, how_many: str, many: bool) -> str:
    """With no `how_many`, it says that there is one."""
    holder, rest = _held(members)
    what = voice.kind(rest, many)
    what = f"{how_many} {what}" if how_many else a(what)
    if holder:
        return f"{voice.noun(holder).does('hold')} {what}"
    return f"there {'are' if many else 'is'} {what}"


def _held(members: Value) -> tuple[Value | None, Value]:
    """If these are cards of one hand: whose it is, and the cards without mention of it."""
    parts = members.parts
    if members.operation == "hand":
        return parts[0], replace(members, operation="builtin", name="deck", parts=())
    if members.operation == "both" and "hand" in (parts[0].operation, parts[1].operation):
        hand, rest = parts if parts[0].operation == "hand" else parts[::-1]
        return hand.parts[0], rest
    is_a_subset = members.operation == "chain" and all(p.operation == "without" for p in parts[1:])
    if members.operation == "where" or is_a_subset:
        holder, rest = _held(parts[0])
        return holder, replace(members, parts=(rest, *parts[1:]))
    return None, members


def _membership(voice: Voice, item: Value, members: Value, negated: bool) -> str:
    if item.operation == "every_copy" and members.type not in MEMBER:
        item, members = members, item
    if members.operation == "hand":
        return f"{voice.noun(members.parts[0]).does('hold', negated)} {voice.noun(item)}"
    if item.operation == "rank" and members.type == Type.RANKS:
        item, members = item.parts[0], members.wrapped("of_ranks", Type.CARDS)
    return _is_among(voice, voice.noun(item), members, negated)


def _is_among(voice: Voice, subject: Noun, members: Value, negated: bool) -> str:
    if members.operation == "variable" and members.name in voice.meaning.records:
        return f"{subject.does('have', negated)} chosen {voice.moves_recorded_in(members.name)}"
    if members.operation == "builtin" and members.name == "played":
        return f"{subject.does('have', negated)} been played"
    if members.operation == "builtin" and members.name == "playing":
        return f"{subject.does('are', negated)} in the hand"
    if members.operation == "side":
        return f"{subject.does('are', negated)} on {voice.noun(members)}"
    if is_place(members):
        return f"{subject.does('are', negated)} in {voice.noun(members)}"
    many = subject.plural and subject.text != "you"
    return f"{subject.does('are', negated)} {any_of(voice, members, many)}"


def any_of(voice: Voice, members: Value, many: bool = False) -> str:
    """One member, whichever it is: "a heart", "the joker or a jack"."""
    said = []
    for each in alternatives(members):
        if each.type not in MEMBER or each.operation == "every_copy":
            said.append(voice.noun(each).text)
        elif each.operation == "partners" and not voice.noun(each).plural:
            said.append(voice.noun(each).text)
        else:
            said.append(voice.kind(each, True) if many else a(voice.kind(each, False)))
    return listed(said, "or")
