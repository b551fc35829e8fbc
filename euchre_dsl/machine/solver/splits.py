"""What the rules pay for each way that the remaining tricks could fall."""

from euchre_dsl.machine import slot, table
from euchre_dsl.machine.bits import Reals, Words, copy_words, count, index_of
from euchre_dsl.machine.interpreter import run
from euchre_dsl.machine.solver import area
from euchre_dsl.machine.solver.payoff import BEYOND, payoff

SCORING_WORK = 10


def tricks_left(state: Words) -> int:
    """Counting the one in play. They end when any hand is empty."""
    left, seats = slot.MAX_CARDS, state[slot.PLAYING]
    while seats:
        has_played = 0 if seats & -seats & state[slot.YET_TO_PLAY] else 1
        left = min(left, count(state[slot.HANDS + index_of(seats)]) + has_played)
        seats &= seats - 1
    return left


def fill_payoffs(state: Words, program: Words, stakes: Reals, seat: int, work: Words) -> bool:
    """Score every split among the seats, and say whether only the team's total mattered.

    The state must be saved at `area.SAVED`, and is left as it was.
    """
    left, playing = tricks_left(state), state[slot.PLAYING]
    for total in range(left + 1):
        work[area.PAYOFFS + total] = BEYOND
    for each in range(slot.MAX_SEATS):
        work[area.SPLIT + each] = left if each == index_of(playing) else 0
    while work[area.WORK] < work[area.WORK_LIMIT]:
        total = _score_split(state, program, work)
        paid = payoff(state, program, stakes, seat)
        copy_words(work, area.SAVED, state, 0, program[table.LIVE_SIZE])
        if work[area.PAYOFFS + total] != BEYOND and work[area.PAYOFFS + total] != paid:
            return False
        work[area.PAYOFFS + total] = paid
        if not _next_split(work, playing):
            return True
    return False


def _score_split(state: Words, program: Words, work: Words) -> int:
    """End the hand with the tricks so split, and give the team's share."""
    total = 0
    for seat in range(program[table.SEAT_COUNT]):
        taken = work[area.SPLIT + seat]
        state[slot.TRICKS + seat] += taken
        state[slot.TRICKS_PLAYED] += taken
        total += taken * (work[area.TEAM] >> seat & 1)
    run(state, program, program[table.AFTER_TRICKS])
    work[area.WORK] += SCORING_WORK
    return total


def _next_split(work: Words, playing: int) -> bool:
    """The first seat with tricks passes one on, and the rest go back to the first seat of all."""
    seats = playing
    while work[area.SPLIT + index_of(seats)] == 0:
        seats &= seats - 1
    giver, later = index_of(seats), seats & (seats - 1)
    if later == 0:
        return False
    taken = work[area.SPLIT + giver]
    work[area.SPLIT + giver] = 0
    work[area.SPLIT + index_of(playing)] = taken - 1
    work[area.SPLIT + index_of(later)] += 1
    return True
