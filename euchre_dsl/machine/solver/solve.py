"""Solving a position, by the quickest search that its rules allow.

`work` is laid out by `area`, and the caller sets its `WORK_LIMIT`. The state is left as it was.
"""

from euchre_dsl.machine import knowledge, moves, slot, table
from euchre_dsl.machine.bits import Reals, Words, compiled_apart, copy_words
from euchre_dsl.machine.solver import area, forcing, ordering, places, splits, stepping
from euchre_dsl.machine.solver.payoff import BEYOND


def team_of(state: Words, program: Words, seat: int) -> int:
    """The seats playing with `seat`, if all agree on two sides that oppose each other; else 0."""
    playing = seats = state[slot.PLAYING]
    team = knowledge.allies_of(state, program, seat) & playing
    while seats:
        side = team if seats & -seats & team else playing & ~team
        if knowledge.allies_of(state, program, seats & -seats) & playing != side:
            return 0
        seats &= seats - 1
    return 0 if team == playing else team


def solve(state: Words, program: Words, stakes: Reals, seat: int, work: Words, legal: Words) -> int:
    """The payoff to `seat` with perfect play; `BEYOND` without two sides, or without the work."""
    if not _begin(state, program, seat, work):
        return BEYOND
    if _counts_tricks(state, program, stakes, seat, work):
        value = forcing.best_payoff(work, -1)
    else:
        value = stepping.best_payoff(state, program, stakes, seat, work, legal)
    return _end(state, program, work, value)


@compiled_apart
def solve_moves(
    state: Words,
    program: Words,
    stakes: Reals,
    candidates: Words,
    size: int,
    values: Words,
    work: Words,
    legal: Words,
) -> bool:
    """Fill `values` with the mover's payoff after each candidate, if all can be solved."""
    seat = state[slot.PLAYER]
    if not _begin(state, program, seat, work):
        return False
    quick = _counts_tricks(state, program, stakes, seat, work)
    value = 0
    for number in range(size):
        if quick:
            value = _after_card(work, candidates, values, number)
        else:
            copy_words(work, area.SAVED, state, 0, program[table.LIVE_SIZE])
            moves.make_move(state, program, candidates[number])
            value = stepping.best_payoff(state, program, stakes, seat, work, legal)
        if value == BEYOND:
            break
        values[number] = value
    return _end(state, program, work, value) != BEYOND


def _begin(state: Words, program: Words, seat: int, work: Words) -> bool:
    work[area.TEAM] = team_of(state, program, seat)
    if work[area.TEAM] == 0:
        return False
    work[area.WAS_LOGGING] = state[slot.LOGGING]
    state[slot.LOGGING] = 0
    copy_words(state, 0, work, area.SAVED, program[table.LIVE_SIZE])
    return True


def _end(state: Words, program: Words, work: Words, value: int) -> int:
    copy_words(work, area.SAVED, state, 0, program[table.LIVE_SIZE])
    state[slot.LOGGING] = work[area.WAS_LOGGING]
    return value


def _counts_tricks(state: Words, program: Words, stakes: Reals, seat: int, work: Words) -> bool:
    """Whether the team's total of tricks is all that is left to decide. If so, lay them out."""
    in_play = state[slot.STATUS] == slot.ASKING and moves.is_card_play(state, program)
    if not (in_play and program[table.TRICKS_ONLY]):
        return False
    if not splits.fill_payoffs(state, program, stakes, seat, work):
        return False
    places.lay_out(state, program, work)
    return True


def _after_card(work: Words, candidates: Words, values: Words, number: int) -> int:
    card = _standing_for(work, candidates[number])
    for earlier in range(number):
        if _standing_for(work, candidates[earlier]) == card:
            return values[earlier]
    return forcing.best_payoff(work, card)


def _standing_for(work: Words, move: int) -> int:
    """The place of the highest card that is as good as this one."""
    distinct = ordering.distinct_cards(work, area.FRAMES)
    place = work[area.PLACE_OF + moves.pick_of(move, 0)]
    while distinct >> place & 1 == 0:
        place -= 1
    return place
