"""What the members of a set are: "heart in your hand", "opponents of the maker".

An article, a number or "any" can then be put in front.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from euchre_dsl import notation
from euchre_dsl.analysis.rulebook.nouns import alternatives
from euchre_dsl.analysis.rulebook.words import Noun, a, card_name, listed, rank_name
from euchre_dsl.language.values import MEMBER, Type, Value

if TYPE_CHECKING:
    from euchre_dsl.analysis.rulebook.voice import Voice

_PLACES = ("hand", "dealt", "taken", "pile", "kitty", "trick", "last_trick")
_BUILT_IN = {
    "everyone": "player{s}",
    "playing": "player{s} in the hand",
    "suits": "suit{s}",
    "deck": "card{s}",
    "trumps": "trump{s}",
    "played": "card{s} already played",
}
_OF_A_PART = {
    "side": "player{s} on the side of {part}",
    "partners": "partner{s} of {part}",
    "opponents": "opponent{s} of {part}",
    "playable": "card{s} that {part} may play",
}


def kind(voice: Voice, value: Value, many: bool) -> str:
    operation, s = value.operation, "s" * many
    if is_place(value):
        return f"card{s} in {voice.noun(value)}"
    if operation == "builtin" and value.name in _BUILT_IN:
        return _BUILT_IN[value.name].format(s=s)
    if operation in _OF_A_PART:
        return _OF_A_PART[operation].format(s=s, part=voice.noun(value.parts[0]))
    match operation:
        case "builtin" if value.name == "strains":
            return listed(
                [f"suit{s}", *(each.name for each in voice.ruleset.strains.values())], "or"
            )
        case "every_copy":
            return card_name(value.name)
        case "of_ranks":
            return _of_ranks(voice, value.parts[0], s)
        case "of_suits" | "printed":
            return _of_suits(voice, value, s)
        case "both":
            return _both(voice, value, many)
        case "where":
            return _where(voice, value, many)
        case "chain":
            return _joined(voice, value, many)
        case "variable" if value.name in voice.meaning.records:
            chosen = f"who {'have' if many else 'has'} chosen {voice.moves_recorded_in(value.name)}"
            return f"player{s} {chosen}"
        case "variable" | "term" if is_plural_name(value):
            return voice.mention(value.name).removesuffix("s") + s
    among = "among" if value.type in MEMBER else "that are" if many else "that is"
    return f"{member_word(value)}{s} {among} {voice.noun(value)}"


def is_place(value: Value) -> bool:
    return (value.name if value.operation == "builtin" else value.operation) in _PLACES


def is_plural_name(value: Value) -> bool:
    """Whether a set's name, without its "s", is the name of one member."""
    is_owned = value.operation == "variable" and bool(value.parts)
    is_plural = value.name.endswith("s") and not value.name.endswith(("ss", "ies", "sses"))
    return value.type in MEMBER and is_plural and not is_owned


def member_word(value: Value) -> str:
    member = MEMBER.get(value.type, value.type)
    return "player" if member == Type.SEAT else str(member)


def _written_out(value: Value) -> list[str] | None:
    members = alternatives(value)
    is_written = all(member.operation == "literal" for member in members)
    return [member.name for member in members] if is_written else None


def _of_ranks(voice: Voice, ranks: Value, s: str) -> str:
    if names := _written_out(ranks):
        return listed((rank_name(name) + s for name in names), "or")
    if ranks.type in MEMBER:
        return f"card{s} with a rank among {voice.noun(ranks)}"
    return f"card{s} of {voice.noun(ranks)}"


def _of_suits(voice: Voice, value: Value, s: str) -> str:
    suits, printed = value.parts[0], value.operation == "printed"
    names = _written_out(suits)
    if names and set(names) <= set(notation.SUITS):
        words = listed((notation.SUIT_NAMES[name][:-1] + s for name in names), "or")
        return f"printed {words}" if printed and voice.ruleset.top_trumps else words
    which = a(voice.kind(suits, many=False)) if suits.type in MEMBER else voice.noun(suits)
    return f"card{s} {'printed with' if printed else 'of'} {which}"


def _both(voice: Voice, value: Value, many: bool) -> str:
    one, other = value.parts
    if (one.operation, other.operation) == ("of_ranks", "printed"):
        return f"{voice.kind(one, many)} of {voice.noun(other.parts[0])}"
    for place, members in ((one, other), (other, one)):
        if is_place(place):
            return f"{voice.kind(members, many)} in {voice.noun(place)}"
    also = (
        f"are also {voice.kind(other, True)}" if many else f"is also {a(voice.kind(other, False))}"
    )
    return f"{voice.kind(one, many)} that {also}"


def _where(voice: Voice, value: Value, many: bool) -> str:
    members, test = value.parts
    head, word = voice.kind(members, many), member_word(members)
    pronoun = Noun("who" if word == "player" else "that", many)
    relative = voice.calling("it", pronoun).clause(test)
    plain = voice.calling("it", Noun(f"that {word}")).clause(test)
    mentions = sum((each.operation, each.name) == ("local", "it") for each in test.walk())
    leads = plain.startswith(f"that {word}") and test.operation not in ("and", "or")
    return f"{head} {relative}" if leads and mentions == 1 else f"{head} such that {plain}"


def _joined(voice: Voice, value: Value, many: bool) -> str:
    *earlier, last = value.parts
    if len(joined := alternatives(value)) > 1:
        if _written_out(value):
            return f"{member_word(value)}{'s' * many} among {voice.noun(value)}"
        return listed((voice.kind(part, many) for part in joined), "or")
    start = replace(value, parts=tuple(earlier)) if len(earlier) > 1 else earlier[0]
    if last.operation == "union":
        return f"{voice.kind(start, many)}, or {voice.kind(last.parts[0], many)}"
    return f"{voice.kind(start, many)} other than {voice.noun(last.parts[0])}"
