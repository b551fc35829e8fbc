"""The moves of one step: what each chooses and does, and when it is forbidden."""

from __future__ import annotations

from euchre_dsl.analysis.rulebook.clauses import any_of
from euchre_dsl.analysis.rulebook.document import Line
from euchre_dsl.analysis.rulebook.effects import statements
from euchre_dsl.analysis.rulebook.meaning import WITH_CARD
from euchre_dsl.analysis.rulebook.remarks import Remarks
from euchre_dsl.analysis.rulebook.simplify import Simplifier, is_flag
from euchre_dsl.analysis.rulebook.voice import Voice
from euchre_dsl.analysis.rulebook.words import Noun, listed, quoted, sentence, spaced, title
from euchre_dsl.language.names import Scope
from euchre_dsl.language.parser import split_wording
from euchre_dsl.language.statements import Choice
from euchre_dsl.language.values import MEMBER, Type, Value
from euchre_dsl.ruleset import MoveRule, Restriction

_PLAY = "play"


def offered(voice: Voice, remarks: Remarks, simplify: Simplifier, phase: str) -> list[Line]:
    return [
        Line(
            _move(voice, simplify, name, move),
            title(name),
            remarks.of("phases", phase, "moves", name),
        )
        for name, move in voice.ruleset.phases[phase].moves.items()
    ]


def _move(voice: Voice, simplify: Simplifier, name: str, move: MoveRule) -> str:
    choices, scope = voice.meaning.choices(move)
    voice = _knowing(voice, scope)
    picked = listed(_choice(voice, simplify, each) for each in choices)
    secret = ", without showing the others" * move.secret
    done = statements(voice, map(simplify, voice.meaning.effects(move.do, scope)))
    is_plain = not any("," in each for each in done)
    sentences = [picked and f"choose {picked}{secret}", *([listed(done)] if is_plain else done)]
    sentences.append(_table_talk(voice, simplify, name, move, scope))
    return " ".join(sentence(each) for each in sentences if each)


def _knowing(voice: Voice, scope: Scope) -> Voice:
    for name, kind in scope.items():
        if name != "player":
            many = kind in MEMBER
            voice = voice.calling(name, Noun(f"{'those' if many else 'that'} {spaced(name)}", many))
    return voice


def _choice(voice: Voice, simplify: Simplifier, choice: Choice) -> str:
    source = simplify(choice.source)
    if choice.type == Type.NUMBER:
        low, high = map(voice.noun, source.parts)
        name = "" if choice.name == "number" else f" (the {spaced(choice.name)})"
        return f"a number{name} from {low} to {high}"
    if choice.type in MEMBER:
        return f"{choice.count} {voice.kind(source, choice.count > 1)}"
    return any_of(voice, source)


def _table_talk(voice: Voice, simplify: Simplifier, name: str, move: MoveRule, scope: Scope) -> str:
    """What to say, where that depends on who you are; otherwise the move's name will do."""
    cases = []
    for line in move.says:
        words = quoted("…".join(each for each in split_wording(line.text) if isinstance(each, str)))
        when = line.when and simplify(voice.meaning.value(line.when, scope, Type.FLAG))
        if when is None or is_flag(when, True):
            cases.append(f"otherwise {words}")
            break
        if not is_flag(when, False):
            cases.append(f"{words} if {voice.clause(when)}")
    return f"say {', '.join(cases)}" if len(cases) > 1 else ""


def forbidden(voice: Voice, remarks: Remarks, simplify: Simplifier, phase: str) -> list[Line]:
    rule = voice.ruleset.phases[phase]
    scopes = {name: voice.meaning.choices(move)[1] for name, move in rule.moves.items()}
    lines = []
    for name, restriction in voice.ruleset.restrictions.items():
        targets = {code.text.strip().lower() for code in restriction.forbid}
        for move, scope in ({_PLAY: WITH_CARD} if rule.tricks else scopes).items():
            if not targets & {move, f"{phase}.{move}"}:
                continue
            when = simplify(voice.meaning.condition(restriction.when, scope))
            if not is_flag(when, False):
                text = _ban(voice, move, scope, when)
                text += ", unless that leaves you no move" * restriction.yields
                lines.append(Line(sentence(text), remark=_reason(remarks, name, restriction)))
    return lines


def _reason(remarks: Remarks, name: str, restriction: Restriction) -> str:
    """A reason with blanks in it makes sense only during a hand."""
    return (
        "" if "{" in restriction.because.text else remarks.of("restrictions", name, key="because")
    )


def _ban(voice: Voice, move: str, scope: Scope, when: Value) -> str:
    chosen = {name: kind for name, kind in scope.items() if name != "player"}
    if not chosen:
        act = f"choose {quoted(spaced(move))}"
    elif len(chosen) == 1 and (banned := _what_is_banned(voice, when, *chosen)):
        return f"you may not {spaced(move)} {banned}"
    else:
        things = [spaced(n) if kind in MEMBER else f"a {spaced(n)}" for n, kind in chosen.items()]
        act = f"{spaced(move)} {listed(things)}"
    test = "" if is_flag(when, True) else f" if {_knowing(voice, scope).clause(when)}"
    return f"you may not {act}{test}"


def _what_is_banned(voice: Voice, when: Value, choice: str) -> str:
    """The object of the ban, if its condition says no more than what is chosen."""
    if when.operation not in ("==", "overlap"):
        return ""
    subject, banned = when.parts
    if (subject.operation, subject.name) != ("local", choice) or banned.mentions("local", choice):
        return ""
    return any_of(voice, banned)
