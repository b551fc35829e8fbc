"""Starting a game, and going from hand to hand."""

from euchre_dsl.machine import piles, slot, table, tricks
from euchre_dsl.machine.bits import Words, clear_words, copy_words, derive_seed, next_left
from euchre_dsl.machine.interpreter import run


def start_game(state: Words, program: Words, seed: int, dealer: int, logging: int) -> None:
    """Set up a game, short of its first deal. `state` has `table.STATE_SIZE` words."""
    clear_words(state, 0, program[table.LIVE_SIZE])
    constants, scratch = program[table.CONSTANTS], program[table.SCRATCH]
    copy_words(program, program[table.CONSTANT_VALUES], state, constants, scratch - constants)
    state[slot.SEED] = seed
    state[slot.LUCK] = derive_seed(seed, -1)
    state[slot.LOGGING] = logging
    state[slot.DEALER] = dealer
    for seat in range(program[table.SEAT_COUNT]):
        state[slot.SCORE + seat] = program[table.START_SCORE]
    _clear_table(state, program)
    run(state, program, program[table.GAME_START])
    if state[slot.FAULT] == 0:
        state[slot.STATUS] = slot.HAND_OVER
        state[slot.NEXT_DEALER] = dealer


def next_hand(state: Words, program: Words) -> None:
    """Shuffle, deal, and run on to the first decision. The status must be HAND_OVER."""
    state[slot.DEALER] = state[slot.NEXT_DEALER]
    piles.shuffle(state, program)
    open_hand(state, program)


def open_hand(state: Words, program: Words) -> None:
    """Deal the stock as it lies, and run on to the first decision."""
    _clear_table(state, program)
    if state[slot.LOGGING]:
        copy_words(state, 0, state, program[table.OPENING], program[table.LIVE_SIZE])
    run(state, program, program[table.HAND_START])


def reopen_hand(state: Words, program: Words) -> None:
    """Take back a logged hand, and deal the stock as it now lies."""
    copy_words(state, program[table.OPENING], state, 0, program[table.LIVE_SIZE])
    open_hand(state, program)


def _clear_table(state: Words, program: Words) -> None:
    clear_words(state, slot.HAND_SLOTS, program[table.GAME_VARIABLES])
    copy_words(program, table.PILE_AUDIENCES, state, slot.SEEN_BY, program[table.PILE_COUNT])
    state[slot.PLAYING] = program[table.EVERYONE]
    state[slot.NEXT_DEALER] = next_left(program[table.EVERYONE], state[slot.DEALER])
    tricks.set_trump(state, program, 0)
