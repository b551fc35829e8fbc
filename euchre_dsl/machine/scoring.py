"""Paying the scoring rows, and judging whether the game is over."""

from euchre_dsl.machine import fault, log, slot, table
from euchre_dsl.machine.bits import Words, index_of

CLAIM_ROW, CLAIM_SIDE, CLAIM_POINTS, CLAIM_SIZE = range(4)


def side_of(program: Words, seats: int) -> int:
    return program[table.SIDES + seats]


def claim(state: Words, program: Words, row: int, seats: int, points: int) -> None:
    """Note that a row applies, once for each side with a seat in `seats`."""
    while seats:
        side = side_of(program, seats & -seats)
        seats &= ~side
        entry = program[table.CLAIMS] + state[slot.CLAIM_COUNT] * CLAIM_SIZE
        state[slot.CLAIM_COUNT] += 1
        state[entry + CLAIM_ROW] = row
        state[entry + CLAIM_SIDE] = side
        state[entry + CLAIM_POINTS] = points


def settle(state: Words, program: Words) -> None:
    first = program[table.CLAIMS]
    end = first + state[slot.CLAIM_COUNT] * CLAIM_SIZE
    for entry in range(first, end, CLAIM_SIZE):
        stands = True
        for other in range(first, end, CLAIM_SIZE):
            if other != entry and _outranks(state, program, other, entry):
                stands = False
        if stands:
            _pay(state, program, entry)


def _outranks(state: Words, program: Words, one: int, other: int) -> bool:
    row = program[table.ROWS] + state[one + CLAIM_ROW] * table.ROW_SIZE
    other_row = program[table.ROWS] + state[other + CLAIM_ROW] * table.ROW_SIZE
    if program[row + table.ROW_ONLY] or program[other_row + table.ROW_ONLY]:
        earlier = row < other_row or program[other_row + table.ROW_ONLY] == 0
        return program[row + table.ROW_ONLY] != 0 and earlier
    if state[one + CLAIM_SIDE] != state[other + CLAIM_SIDE]:
        return False
    if program[row + table.ROW_GROUP] != program[other_row + table.ROW_GROUP]:
        return False
    margin = state[one + CLAIM_POINTS] - state[other + CLAIM_POINTS]
    return margin > 0 or (margin == 0 and one < other)


def _pay(state: Words, program: Words, entry: int) -> None:
    row, side = state[entry + CLAIM_ROW], state[entry + CLAIM_SIDE]
    points = state[entry + CLAIM_POINTS]
    state[slot.ROWS_PAID] |= 1 << row
    log.write(state, program, log.PAID, index_of(side), row, points)
    while side:
        seat = index_of(side)
        side &= side - 1
        state[slot.POINTS + seat] += points
        state[slot.SCORE + seat] = fault.bounded(state, state[slot.SCORE + seat] + points)


def finish_hand(state: Words, program: Words, first: int, may_win: int) -> None:
    state[slot.DEALS] += 1
    if state[slot.THROWN_IN] == 0:
        state[slot.HANDS_PLAYED] += 1
        state[slot.WINNERS] = _winners(state, program, first, may_win)
    if state[slot.WINNERS]:
        state[slot.STATUS] = slot.GAME_OVER
    elif state[slot.DEALS] >= program[table.DEAL_LIMIT]:
        state[slot.STATUS] = slot.STOPPED
    else:
        state[slot.STATUS] = slot.HAND_OVER


def _winners(state: Words, program: Words, first: int, may_win: int) -> int:
    everyone, sign = program[table.EVERYONE], program[table.TARGET_SIGN]
    if sign == 0 and state[slot.HANDS_PLAYED] >= program[table.HAND_LIMIT]:
        return _clear_leaders(state, program, everyone, everyone)
    arrived = _past(state, program, program[table.TARGET], sign) if sign else 0
    counted = arrived & side_of(program, may_win)
    if counted and sign != program[table.BEST_SIGN]:
        return _clear_leaders(state, program, everyone, everyone)
    if counted:
        if counted & side_of(program, first):
            counted &= side_of(program, first)
        return _clear_leaders(state, program, counted, counted | (everyone & ~arrived))
    if program[table.CAN_LOSE]:
        lost = _past(state, program, program[table.LOSE_AT], -program[table.BEST_SIGN])
        if lost:
            return _clear_leaders(state, program, everyone, everyone)
    return 0


def _past(state: Words, program: Words, mark: int, sign: int) -> int:
    """The seats whose score has reached `mark`, going up or down."""
    seats = 0
    for seat in range(program[table.SEAT_COUNT]):
        if (state[slot.SCORE + seat] - mark) * sign >= 0:
            seats |= 1 << seat
    return seats


def _clear_leaders(state: Words, program: Words, contenders: int, rivals: int) -> int:
    """The best of `contenders`, if they lead the other `rivals` by enough."""
    sign = program[table.BEST_SIGN]
    best = index_of(contenders)
    for seat in range(program[table.SEAT_COUNT]):
        ahead = (state[slot.SCORE + seat] - state[slot.SCORE + best]) * sign > 0
        if ahead and contenders >> seat & 1:
            best = seat
    score = state[slot.SCORE + best]
    too_near = _past(state, program, score - (program[table.WIN_BY] - 1) * sign, sign)
    if too_near & rivals & ~side_of(program, 1 << best):
        return 0
    return contenders & _past(state, program, score, sign)
