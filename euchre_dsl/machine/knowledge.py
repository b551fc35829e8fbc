"""What one seat knows: the state with everything else wiped out."""

from euchre_dsl.machine import log, slot, table
from euchre_dsl.machine.bits import Words, clear_words, copy_words, index_of
from euchre_dsl.machine.interpreter import run


def redact(state: Words, program: Words, seat: int, known: Words) -> None:
    """Fill `known`, a blank state, with what `seat` may know of a logged game."""
    live, opening = program[table.LIVE_SIZE], program[table.OPENING]
    constants = program[table.CONSTANTS]
    copy_words(state, constants, known, constants, program[table.SCRATCH] - constants)
    copy_words(state, opening, known, opening, live)
    _wipe_secrets(known, program, seat, opening)
    redact_live(state, program, seat, known)
    first, end = log.entry_at(program, 0), log.entry_at(program, state[slot.LOG_SIZE])
    copy_words(state, first, known, first, end - first)
    for entry in range(first, end, log.ENTRY_SIZE):
        if not sees(program, known[entry + log.AUDIENCE], seat):
            known[entry + log.VALUE] = 0


def redact_live(state: Words, program: Words, seat: int, known: Words) -> None:
    """The same for the live part alone. `known` must already hold the constants."""
    copy_words(state, 0, known, 0, program[table.LIVE_SIZE])
    _wipe_secrets(known, program, seat, 0)
    for pile in range(program[table.PILE_COUNT]):
        known[slot.PILES + pile] = visible_cards(state, program, pile, seat)
    known[slot.LAST_DEALT] = 0
    clear_words(known, slot.DEALT, slot.DEALT + slot.MAX_SEATS)
    clear_words(known, slot.KITTY_ORDER, slot.VARIABLES)


def _wipe_secrets(known: Words, program: Words, seat: int, start: int) -> None:
    known[start + slot.SEED] = known[start + slot.LUCK] = 0
    for variable in range(slot.VARIABLES, program[table.LIVE_SIZE]):
        if not sees_variable(program, variable, seat):
            known[start + variable] = 0


def sees(program: Words, audience: int, seat: int) -> bool:
    """An onlooker, seat 0, sees what all the seats do."""
    return audience & seat != 0 or audience == program[table.EVERYONE]


def sees_variable(program: Words, variable: int, seat: int) -> bool:
    audience = program[program[table.VARIABLE_AUDIENCES] + variable - slot.VARIABLES]
    return sees(program, audience, seat)


def visible_cards(state: Words, program: Words, pile: int, seat: int) -> int:
    cards = state[slot.PILES + pile]
    return cards if sees(program, state[slot.SEEN_BY + pile], seat) else cards & state[slot.FACE_UP]


def allies_of(state: Words, program: Words, seat: int) -> int:
    """The seats that `seat` knows to be playing with it in this hand, itself included."""
    if program[table.ALLIES] == 0:
        return program[table.SIDES + seat]
    asked, hand = state[slot.PLAYER], slot.HANDS + index_of(seat)
    held = state[hand]
    state[slot.PLAYER] = seat
    state[hand] = visible_cards(state, program, index_of(seat), seat)
    allies = run(state, program, program[table.ALLIES])
    state[slot.PLAYER] = asked
    state[hand] = held
    return allies | seat
