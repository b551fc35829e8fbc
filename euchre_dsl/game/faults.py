"""Words for a rule that fails during play."""

from __future__ import annotations

from euchre_dsl import notation
from euchre_dsl.compiler import Program
from euchre_dsl.compiler.phases import MOST_ROUNDS
from euchre_dsl.compiler.program import RestrictionInfo
from euchre_dsl.diagnostics import Diagnostic, RulesetError, blame_user
from euchre_dsl.game import position
from euchre_dsl.machine import fault, log, moves, slot
from euchre_dsl.machine.bits import Words, index_of
from euchre_dsl.machine.interpreter import LARGEST_CHOICE

# For each fault: its code, message and hint. {0} is the rule text, or the phase's name.
_WORDING = {
    fault.NONE_USED: (
        "none-used",
        '"{0}" is none here, but a value is needed',
        'test "{0} != none" first',
    ),
    fault.OVERFLOW: ("overflow", f'"{{0}}" goes beyond {fault.LARGEST_NUMBER:,}', ""),
    fault.DIVIDED_BY_ZERO: ("divided-by-zero", '"{0}" divides by zero', ""),
    fault.BAD_RANGE: (
        "bad-range",
        f'"{{0}}" offers numbers outside 0 to {LARGEST_CHOICE}',
        "choose a smaller number, and multiply it",
    ),
    fault.BAD_DEAL: (
        "bad-deal",
        '"{0}" cards each is less than one, or more than the deck has',
        "",
    ),
    fault.TOO_MANY_MOVES: (
        "too-many-moves",
        f'the phase "{{0}}" offers more than {moves.MAX_MOVES:,} moves',
        'pick one thing at a time, with "times"',
    ),
    fault.ENDLESS_PHASE: (
        "endless-phase",
        'the phase "{0}" does not end',
        f"the limits are {MOST_ROUNDS} rounds, and {slot.MAX_CARDS} tricks or moves in a row",
    ),
    fault.EMPTY_TRICK: ("empty-trick", 'nobody is left to play to a trick in "{0}"', ""),
    fault.LOG_FULL: ("hand-too-long", f"more than {log.CAPACITY} things happen in one hand", ""),
}


def fault_error(program: Program, state: Words) -> RulesetError:
    """The error for a state whose status is FAULTED."""
    return RulesetError([blame_user(_diagnose(program, state))])


def _diagnose(program: Program, state: Words) -> Diagnostic:
    if state[slot.FAULT] == fault.NO_MOVE:
        return _no_move(program, state)
    place, text = program.sources.get(state[slot.FAULT_AT]) or next(iter(program.sources.values()))
    if state[slot.FAULT] in (fault.TOO_MANY_MOVES, fault.LOG_FULL) and state[slot.PHASE]:
        phase = position.current_phase(program, state)
        place, text = phase.place, phase.name
    code, message, hint = _WORDING[state[slot.FAULT]]
    if state[slot.FAULT] == fault.NONE_USED and state[slot.THROWN_IN]:
        message = '"{0}" is none in a hand that was thrown in, but a value is needed'
        hint = 'test "not thrown_in" first, as in "when: not thrown_in"'
    return Diagnostic(place, code, message.format(text), hint.format(text))


def _no_move(program: Program, state: Words) -> Diagnostic:
    phase = position.current_phase(program, state)
    seat = notation.seat_title(program.alphabet.seats[index_of(state[slot.PLAYER])])
    message = f'{seat} is left with no move in the phase "{phase.name}"'
    aside, offered = state[:], [0] * moves.MAX_MOVES
    aside[slot.FAULT] = 0
    size = moves.list_candidates(aside, program.words, offered)
    culprits: list[RestrictionInfo] = []
    for number, restriction in enumerate(phase.restrictions):
        entry = moves.restriction_entry(aside, program.words, number)
        before, size = size, moves.sift(aside, program.words, entry, offered, size)
        culprits += [restriction] * (size < before)
    if not culprits:
        return Diagnostic(phase.place, "no-move", message, "its moves have nothing to choose from")
    culprits.reverse()
    first, *others = sorted(culprits, key=lambda each: each.place.bundled)
    related = tuple((each.place, f'"{each.name}" forbids moves here too') for each in others)
    hint = f'"yields: true" makes "{first.name}" give way when it would leave no move'
    return Diagnostic(first.place, "no-move", message, hint, related=related)
