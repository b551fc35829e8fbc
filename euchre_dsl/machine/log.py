"""What has happened in this hand, and who saw it.

Everyone knows of every entry, but only its audience knows its value.
"""

from euchre_dsl.machine import fault, slot, table
from euchre_dsl.machine.bits import Words, count

CAPACITY = 500

# PLACES says where in the kitty the cards lay, as a mask of depths.
KIND, AUDIENCE, SOURCE, TARGET, VALUE, COUNT, PLACES, ENTRY_SIZE = range(8)

(
    MOVED,  # seat SOURCE made move VALUE, of rule TARGET
    TRANSFERRED,  # cards VALUE went from pile SOURCE to pile TARGET
    SHOWN,  # cards VALUE, in pile SOURCE
    LOOKED,  # likewise, as the hands are picked up
    LACKS,  # seat SOURCE holds none of cards VALUE
    DEALT,  # after seat mask SOURCE cut VALUE cards
    TRICK_WON,  # by seat SOURCE, with card index TARGET
    SAT_OUT,  # seats VALUE
    TRUMP_SET,
    PAID,  # row TARGET paid VALUE points to the side of seat SOURCE
    NOTED,
    SAID,  # line TARGET by seat mask SOURCE, with the values noted just before
) = range(12)


def entry_at(program: Words, number: int) -> int:
    return program[table.LOG] + number * ENTRY_SIZE


def write(state: Words, program: Words, kind: int, source: int, target: int, value: int) -> None:
    """Log something that everyone sees."""
    if state[slot.LOGGING]:
        write_for(state, program, program[table.EVERYONE], kind, source, target, value)


def write_for(
    state: Words, program: Words, audience: int, kind: int, source: int, target: int, value: int
) -> None:
    if state[slot.LOG_SIZE] == CAPACITY:
        fault.fail(state, fault.LOG_FULL)
        return
    entry = entry_at(program, state[slot.LOG_SIZE])
    state[slot.LOG_SIZE] += 1
    state[entry + KIND] = kind
    state[entry + AUDIENCE] = audience
    state[entry + SOURCE] = source
    state[entry + TARGET] = target
    state[entry + VALUE] = value
    state[entry + COUNT] = 0
    state[entry + PLACES] = 0


def write_cards(
    state: Words, program: Words, audience: int, kind: int, source: int, target: int, cards: int
) -> None:
    """Log cards that still lie in pile `source`."""
    if cards == 0:
        return
    write_for(state, program, audience, kind, source, target, cards)
    entry = entry_at(program, state[slot.LOG_SIZE] - 1)
    state[entry + COUNT] = count(cards)
    if source == slot.KITTY_PILE:
        for depth in range(state[slot.KITTY_SIZE]):
            state[entry + PLACES] |= (cards >> state[slot.KITTY_ORDER + depth] & 1) << depth
