"""Prompts, labels and reasons: the ruleset's own words for a position."""

from __future__ import annotations

from euchre_dsl.compiler import Program
from euchre_dsl.game import position
from euchre_dsl.game.faults import fault_error
from euchre_dsl.game.history import entries, line_text
from euchre_dsl.machine import log, moves, slot, table
from euchre_dsl.machine.bits import Words
from euchre_dsl.machine.interpreter import run


def spoken(program: Program, state: Words, address: int, player: int) -> str:
    """What the code at `address` says, worked out on a copy of the state."""
    aside = state[:]
    aside[slot.LOG_SIZE], aside[slot.PLAYER] = 0, player
    run(aside, program.words, address)
    if aside[slot.FAULT]:
        raise fault_error(program, aside)
    said = list(entries(program, aside))
    if not said or said[-1].kind != log.SAID:
        return ""
    return line_text(program, said[-1].target, [entry.value for entry in said[:-1]])


def prompt(program: Program, state: Words) -> str:
    if state[slot.STATUS] != slot.ASKING:
        return ""
    return spoken(program, state, position.current_phase(program, state).prompt, state[slot.PLAYER])


def table_talk(program: Program, state: Words, rule: int) -> str:
    """What the seat to move would say with a move that chooses nothing."""
    address = program.words[moves.rule_entry(program.words, rule) + table.RULE_SAYS]
    return spoken(program, state, address, state[slot.PLAYER]) if address else ""


def labels(program: Program, state: Words, seat: int) -> tuple[str, ...]:
    """An onlooker, seat 0, gets those that every seat does."""
    if seat == 0:
        each = [labels(program, state, 1 << n) for n in range(len(program.alphabet.seats))]
        return tuple(line for line in each[0] if all(line in lines for lines in each))
    lines = (spoken(program, state, address, seat) for address in program.labels.values())
    return tuple(filter(None, lines))
