"""The public facts of a state, by name."""

from __future__ import annotations

from euchre_dsl.compiler import Program
from euchre_dsl.compiler.alphabet import indices
from euchre_dsl.compiler.program import PhaseInfo
from euchre_dsl.language.values import Type
from euchre_dsl.machine import slot, table
from euchre_dsl.machine.bits import Words, index_of

TIE = "tie"


def seat_bit(program: Program, seat: str) -> int:
    seats = program.alphabet.seats
    for index, name in enumerate(seats):
        if name.lower() == str(seat).lower():
            return 1 << index
    raise ValueError(f'there is no seat "{seat}"; the seats are {", ".join(seats)}')


def is_over(state: Words) -> bool:
    return state[slot.STATUS] in (slot.GAME_OVER, slot.STOPPED)


def turn(program: Program, state: Words) -> str | None:
    asking = state[slot.STATUS] == slot.ASKING
    return program.alphabet.name(Type.SEAT, state[slot.PLAYER]) if asking else None


def current_phase(program: Program, state: Words) -> PhaseInfo:
    return program.phases[program.words[state[slot.PHASE] + table.PHASE_NUMBER]]


def dealer(program: Program, state: Words) -> str:
    return program.alphabet.seats[index_of(state[slot.DEALER])]


def trump(program: Program, state: Words) -> str | None:
    return program.alphabet.name(Type.SUIT, state[slot.TRUMP])


def winner(program: Program, state: Words) -> str | None:
    sides = [side for side, seats in program.alphabet.sides.items() if seats & state[slot.WINNERS]]
    return TIE if len(sides) > 1 else next(iter(sides), None)


def score(program: Program, state: Words) -> dict[str, int]:
    return _by_side(program, state, slot.SCORE)


def points(program: Program, state: Words) -> dict[str, int]:
    return _by_side(program, state, slot.POINTS)


def tricks(program: Program, state: Words) -> dict[str, int]:
    return {
        side: sum(state[slot.TRICKS + seat] for seat in indices(seats))
        for side, seats in program.alphabet.sides.items()
    }


def _by_side(program: Program, state: Words, array: int) -> dict[str, int]:
    return {side: state[array + index_of(seats)] for side, seats in program.alphabet.sides.items()}
