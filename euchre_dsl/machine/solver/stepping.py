"""The search for any rules: alpha-beta over the machine's own moves."""

from euchre_dsl.machine import moves, slot, table, tricks
from euchre_dsl.machine.bits import Reals, Words, compiled_apart, copy_words
from euchre_dsl.machine.solver import area
from euchre_dsl.machine.solver.payoff import BEYOND, payoff

STEP_WORK = 5

# A frame: a decision. The saved state follows it, and then the moves not yet tried.
_PARENT, _RAISES, _ALPHA, _BETA, _UNTRIED, _STATE = range(6)
_TAKES = 1000  # more than any card's power


@compiled_apart
def best_payoff(
    state: Words, program: Words, stakes: Reals, seat: int, work: Words, legal: Words
) -> int:
    """The payoff with perfect play, or `BEYOND` when work or room runs out. Spoils `state`."""
    live = program[table.LIVE_SIZE]
    frame = 0
    while work[area.WORK] < work[area.WORK_LIMIT]:
        size = moves.list_moves(state, program, legal) if state[slot.STATUS] == slot.ASKING else 0
        work[area.WORK] += STEP_WORK
        if size == 1:
            moves.make_move(state, program, legal[0])
            continue
        if size:
            frame = _push(state, program, work, frame, legal, size)
            if frame == 0:
                break
        else:
            value = payoff(state, program, stakes, seat)
            while frame and _settles(work, frame, value):
                value = work[frame + (_ALPHA if work[frame + _RAISES] else _BETA)]
                frame = work[frame + _PARENT]
            if frame == 0:
                return value
            copy_words(work, frame + _STATE, state, 0, live)
        moves.make_move(state, program, _take_likeliest(state, program, work, frame))
    return BEYOND


def _push(state: Words, program: Words, work: Words, parent: int, legal: Words, size: int) -> int:
    """Open a frame below `parent`, or give 0 if there is no room."""
    live = program[table.LIVE_SIZE]
    frame = parent + _STATE + live + work[parent + _UNTRIED] if parent else area.SAVED + live
    if frame + _STATE + live + size > area.area_size(live):
        return 0
    work[frame + _PARENT] = parent
    work[frame + _RAISES] = state[slot.PLAYER] & work[area.TEAM]
    work[frame + _ALPHA] = work[parent + _ALPHA] if parent else -BEYOND
    work[frame + _BETA] = work[parent + _BETA] if parent else BEYOND
    work[frame + _UNTRIED] = size
    copy_words(state, 0, work, frame + _STATE, live)
    copy_words(legal, 0, work, frame + _STATE + live, size)
    return frame


def _settles(work: Words, frame: int, value: int) -> bool:
    """Take in what a move was worth, and say whether the frame is done with."""
    if work[frame + _RAISES]:
        work[frame + _ALPHA] = max(work[frame + _ALPHA], value)
    else:
        work[frame + _BETA] = min(work[frame + _BETA], value)
    return work[frame + _UNTRIED] == 0 or work[frame + _ALPHA] >= work[frame + _BETA]


def _take_likeliest(state: Words, program: Words, work: Words, frame: int) -> int:
    first = frame + _STATE + program[table.LIVE_SIZE]
    work[frame + _UNTRIED] -= 1
    chosen = last = first + work[frame + _UNTRIED]
    if moves.is_card_play(state, program):
        most = _promise(state, program, work, work[last])
        for place in range(first, last):
            promise = _promise(state, program, work, work[place])
            if promise > most:
                chosen, most = place, promise
    move = work[chosen]
    work[chosen] = work[last]
    return move


def _promise(state: Words, program: Words, work: Words, move: int) -> int:
    """Lead high; take the other side's trick cheaply; otherwise play low."""
    card = moves.pick_of(move, 0)
    power = program[state[slot.ORDER] + table.ORDER_POWER + card]
    if state[slot.FOLLOWS] == 0:
        return power
    team = work[area.TEAM]
    theirs = (state[slot.BEST_SEAT] & team == 0) != (state[slot.PLAYER] & team == 0)
    if theirs and tricks.beats(state, program, card, state[slot.BEST_CARD]):
        return _TAKES - power
    return -power
