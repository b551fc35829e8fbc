"""Effects as statements: "you become the maker", "the upcard goes to the dealer's hand"."""

from __future__ import annotations

from collections.abc import Iterable

from euchre_dsl.analysis.rulebook.kinds import is_plural_name, member_word
from euchre_dsl.analysis.rulebook.simplify import is_flag, is_nothing
from euchre_dsl.analysis.rulebook.voice import Voice
from euchre_dsl.analysis.rulebook.words import Noun, a, quoted
from euchre_dsl.language.values import MEMBER, Type, Value

_FIXED = {"done": "nobody else is asked", "throw_in": "the hand is thrown in and nobody scores"}


def statements(voice: Voice, effects: Iterable[Value]) -> list[str]:
    return [said for effect in effects if (said := statement(voice, effect))]


def statement(voice: Voice, effect: Value) -> str:
    """Empty for an effect that a player need not think of."""
    if is_nothing(effect):
        return ""
    match effect.operation:
        case "assign":
            return _assignment(voice, *effect.parts)
        case "if_then":
            return _conditional(voice, effect)
        case "for_each":
            members, body = effect.parts
            each = voice.calling(effect.name, Noun(f"that {member_word(members)}"))
            return f"for each {voice.kind(members, many=False)}, {statement(each, body)}"
    return _FIXED.get(effect.operation) or _handling(voice, effect)


def _handling(voice: Voice, effect: Value) -> str:
    subject, *rest = map(voice.noun, effect.parts)
    match effect.operation:
        case "move" if effect.parts[1].name == "kitty":
            return f"{subject.does('are')} put at the bottom of the kitty"
        case "move":
            return f"{subject.does('are')} put into {rest[0]}"
        case "show" if rest:
            return f"{subject.does('are')} shown to {rest[0]} only"
        case "show":
            return f"{subject.does('are')} turned face up"
        case "hide":
            return f"{subject.does('are')} turned face down"
        case "expose":
            return f"{subject.does('lie')} face up for the rest of the hand"
    return f"{subject.does('sit')} out the rest of the hand"


def _conditional(voice: Voice, effect: Value) -> str:
    test, *branches = effect.parts
    then, otherwise, *_ = *(statement(voice, branch) for branch in branches), ""
    if not then:
        return f"if {voice.clause(test, negated=True)}, {otherwise}"
    return f"if {voice.clause(test)}, {then}" + (f"; otherwise {otherwise}" if otherwise else "")


def _assignment(voice: Voice, target: Value, value: Value) -> str:
    if target.name in voice.meaning.records:
        return ""
    if target.type == Type.FLAG:
        if value.operation == "literal":
            return f"from now on {voice.clause(target, negated=is_flag(value, False))}"
        return f"from now on {voice.clause(target)} only if {voice.clause(value)} at this point"
    if is_nothing(value):
        return f"{voice.noun(target).does('are')} cleared"
    if value.operation == "chain" and len(value.parts) == 2 and _same(value.parts[0], target):
        if said := _adjustment(voice, target, value.parts[1]):
            return said
    if target.operation == "builtin" and target.name != "trump" and value.operation != "if":
        verb, rest = ("lead", "to the next trick") if target.name == "leader" else ("deal", "next")
        return f"{voice.noun(value).does(verb)} {rest}"
    if value.operation == "local" or (target.name == "trump" and value.operation != "if"):
        return f"{voice.noun(value).does('become')} {voice.noun(target)}"
    return f"{voice.noun(target).does('are')} {voice.noun(value)}"


def _same(one: Value, other: Value) -> bool:
    alike = (one.operation, one.name, len(one.parts)) == (
        other.operation,
        other.name,
        len(other.parts),
    )
    return alike and all(map(_same, one.parts, other.parts))


def _adjustment(voice: Voice, target: Value, step: Value) -> str:
    whole, amount = voice.noun(target), voice.noun(step.parts[0])
    match step.operation:
        case "add":
            return f"{whole.does('rise')} by {amount}"
        case "subtract":
            return f"{whole.does('fall')} by {amount}"
        case "union" if is_plural_name(target) and step.parts[0].type not in MEMBER:
            return f"{amount.does('become')} {a(voice.kind(target, many=False))}"
        case "union" if target.type == Type.SEATS and not target.name.endswith("s"):
            return f"{amount.does('count')} as {quoted(voice.mention(target.name))}"
        case "union":
            return f"{amount.does('join')} {whole}"
        case "without":
            return f"{amount.does('leave')} {whole}"
    return ""
