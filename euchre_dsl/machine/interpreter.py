"""Runs a ruleset's instructions."""

from euchre_dsl.machine import fault, log, op, piles, scoring, slot, table, tricks
from euchre_dsl.machine.bits import Words, compiled_apart, count, index_of, next_left

LARGEST_CHOICE = 61


@compiled_apart
def run(state: Words, program: Words, address: int) -> int:
    """Run until a seat is asked, the hand ends, a rule fails or a value is returned."""
    while True:
        code, a = program[address], program[address + 1]
        b, c = program[address + 2], program[address + 3]
        following = address + op.SIZE
        if code < op.JUMP:
            address = a if _related(code, state[b], state[c]) else following
            continue
        if code == op.ASK:
            state[slot.PHASE] = a
            state[slot.RESUME_AT] = following
            return 0
        if code == op.RETURN:
            return state[a]
        if code < op.COPY:
            following = a if _jumps(state, program, code, a, b, c) else following
        elif code < op.ADD:
            state[a] = _on_sets(state, program, code, state[b], c)
        elif code < op.RANK:
            state[a] = _on_numbers(state, code, state[b], state[c])
        elif code < op.SCATTER:
            state[a] = _on_cards(state, program, code, state[b], state[c])
        else:
            _effect(state, program, code, a, b, c)
        if state[slot.FAULT]:
            state[slot.FAULT_AT] = state[slot.FAULT_AT] or address
            return 0
        address = following


def _related(code: int, left: int, right: int) -> bool:
    if code == op.JUMP_EQUAL:
        return left == right
    if code == op.JUMP_UNEQUAL:
        return left != right
    if code == op.JUMP_LESS:
        return left < right
    if code == op.JUMP_AT_MOST:
        return left <= right
    if code == op.JUMP_OVERLAP:
        return left & right != 0
    return left & right == 0


def _jumps(state: Words, program: Words, code: int, a: int, b: int, c: int) -> bool:
    if code == op.NEXT_CARD:
        if tricks.pass_turn(state):
            return True
        tricks.award_trick(state, program)
    elif code == op.BEGIN_TRICK:
        return not tricks.begin_trick(state, program)
    elif code == op.NEXT_ASKED:
        return not _next_asked(state, program, state[b], c)
    elif code == op.NEED and state[a] == 0:
        fault.fail(state, fault.NONE_USED)
    return code == op.JUMP


def _next_asked(state: Words, program: Words, seats: int, turns: int) -> bool:
    """Go left to one of `seats`. Slot `turns` counts down, and the slot after it is the seat."""
    while state[turns] > 0:
        seat = state[turns + 1]
        state[turns] -= 1
        state[turns + 1] = next_left(program[table.EVERYONE], seat)
        if seat & seats & state[slot.PLAYING]:
            state[slot.PLAYER] = seat
            return True
    return False


def _on_sets(state: Words, program: Words, code: int, mask: int, c: int) -> int:
    if code == op.COPY:
        return mask
    if code == op.SIDE:
        return scoring.side_of(program, mask)
    if code == op.GATHER:
        return _gather(state, c, mask)
    if code == op.UNION:
        return mask | state[c]
    if code == op.WITHOUT:
        return mask & ~state[c]
    if code == op.BOTH:
        return mask & state[c]
    if code == op.LEFT:
        return _left(program, mask, state[c])
    if code == op.NEXT:
        return next_left(mask, state[c])
    return mask & -mask if code == op.FIRST else count(mask)


def _left(program: Words, seat: int, steps: int) -> int:
    if steps == 1:
        return next_left(program[table.EVERYONE], seat)
    return 1 << (index_of(seat) + steps) % program[table.SEAT_COUNT]


def _gather(words: Words, array: int, members: int) -> int:
    total = 0
    while members:
        total += words[array + index_of(members)]
        members &= members - 1
    return total


def _on_numbers(state: Words, code: int, left: int, right: int) -> int:
    if code == op.ADD:
        return fault.bounded(state, left + right)
    if code == op.SUBTRACT:
        return fault.bounded(state, left - right)
    if code == op.MULTIPLY:
        return fault.bounded(state, left * right)
    if code == op.MAX:
        return max(left, right)
    if code == op.MIN:
        return min(left, right)
    if code == op.RANGE:
        return _numbers_between(state, left, right)
    if right == 0:
        return fault.fail(state, fault.DIVIDED_BY_ZERO)
    return left // right if code == op.DIVIDE else left % right


def _numbers_between(state: Words, least: int, most: int) -> int:
    if least > most:
        return 0
    if least < 0 or most > LARGEST_CHOICE:
        return fault.fail(state, fault.BAD_RANGE)
    return (2 << most) - (1 << least)


def _on_cards(state: Words, program: Words, code: int, first: int, second: int) -> int:
    order = state[slot.ORDER]
    if code == op.RANK:
        return program[table.RANK_OF + index_of(first)]
    if code == op.SUIT:
        return program[order + table.ORDER_SUIT + index_of(first)]
    if code == op.PRINTED_SUIT:
        return program[table.PRINTED_SUIT_OF + index_of(first)]
    if code == op.POWER:
        return program[order + table.ORDER_POWER + index_of(first)]
    if code == op.BEATS:
        return 1 if tricks.beats(state, program, index_of(first), index_of(second)) else 0
    if code == op.OF_RANKS:
        return _gather(program, table.CARDS_OF_RANK, first)
    if code == op.OF_SUITS:
        return _gather(program, order + table.ORDER_CARDS, first)
    if code == op.PRINTED:
        return _gather(program, table.CARDS_PRINTED, first)
    if code == op.SAME_COLOUR:
        # Clubs, diamonds, hearts, spades: each colour lies either side of the middle.
        return 8 >> index_of(first) if 0 < first <= 8 else 0
    if code == op.HOLDER:
        return piles.holder(state, program, first)
    if code == op.PLAYABLE:
        return tricks.playable(state, program, first)
    return piles.top_of_kitty(state, first)


def _effect(state: Words, program: Words, code: int, a: int, b: int, c: int) -> None:
    if code == op.SCATTER:
        for seat in range(program[table.SEAT_COUNT]):
            if state[b] >> seat & 1:
                state[a + seat] = state[c]
    elif code == op.SET_TRUMP:
        tricks.set_trump(state, program, state[a])
        log.write(state, program, log.TRUMP_SET, 0, 0, state[a])
    elif code == op.MOVE:
        piles.move_cards(state, program, state[a], c + index_of(state[b]))
    elif code == op.SHOW:
        piles.show(state, program, state[a], state[b])
    elif code == op.HIDE:
        state[slot.FACE_UP] &= ~state[a]
    elif code == op.EXPOSE:
        piles.expose(state, program, c + index_of(state[b]))
    elif code == op.SIT_OUT:
        _sit_out(state, program, state[a] & state[slot.PLAYING])
    else:
        _bookkeeping(state, program, code, a, b, c)


def _sit_out(state: Words, program: Words, seats: int) -> None:
    if seats:
        state[slot.PLAYING] ^= seats
        log.write(state, program, log.SAT_OUT, 0, 0, seats)


def _bookkeeping(state: Words, program: Words, code: int, a: int, b: int, c: int) -> None:
    if code == op.DEAL:
        piles.deal(state, program, state[a], state[b])
    elif code == op.LOOK:
        piles.look(state, program)
    elif code == op.CLAIM:
        scoring.claim(state, program, a, state[b], state[c])
    elif code == op.SETTLE:
        scoring.settle(state, program)
    elif code == op.FINISH:
        scoring.finish_hand(state, program, state[a], state[b])
    elif code == op.RESUME:
        state[slot.RESUME_AT] = a
    elif code == op.NOTE:
        log.write(state, program, log.NOTED, 0, 0, state[a])
    elif code == op.SAY:
        log.write(state, program, log.SAID, state[b], a, 0)
    else:
        fault.fail(state, a)
