"""Ways in which a rule can fail during play. The machine stops at the first."""

from euchre_dsl.machine import slot
from euchre_dsl.machine.bits import Words

(
    NONE_USED,
    OVERFLOW,
    DIVIDED_BY_ZERO,
    BAD_RANGE,
    BAD_DEAL,
    NO_MOVE,
    TOO_MANY_MOVES,
    ENDLESS_PHASE,
    EMPTY_TRICK,
    LOG_FULL,
) = range(1, 11)

LARGEST_NUMBER = 1_000_000_000


def fail(state: Words, fault: int) -> int:
    """Record a fault, and give 0 to stand for the value that could not be worked out."""
    if state[slot.FAULT] == 0:
        state[slot.FAULT] = fault
        state[slot.STATUS] = slot.FAULTED
    return 0


def bounded(state: Words, number: int) -> int:
    return number if abs(number) <= LARGEST_NUMBER else fail(state, OVERFLOW)
