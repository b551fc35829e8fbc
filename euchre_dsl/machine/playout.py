"""Whole hands of uniformly random moves."""

from euchre_dsl.machine import hands, moves, slot
from euchre_dsl.machine.bits import Words, random_below


def random_move(state: Words, legal: Words, size: int) -> int:
    return legal[random_below(state, slot.LUCK, size)] if size > 1 else legal[0]


def finish_hand_at_random(state: Words, program: Words, legal: Words) -> None:
    while state[slot.STATUS] == slot.ASKING:
        size = moves.list_moves(state, program, legal)
        if size:
            moves.make_move(state, program, random_move(state, legal, size))


def play_at_random(state: Words, program: Words, legal: Words, most_hands: int) -> int:
    """Play on until the game ends or `most_hands` are dealt, and say how many were."""
    dealt = 0
    while state[slot.STATUS] == slot.HAND_OVER and dealt < most_hands:
        hands.next_hand(state, program)
        finish_hand_at_random(state, program, legal)
        dealt += 1
    return dealt
