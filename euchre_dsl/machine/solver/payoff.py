"""What a finished hand is worth to a seat: its chance of winning the game, then its net points.

The two are packed into one integer, so that a search compares them in that order.
"""

import math

from euchre_dsl.machine import slot, table
from euchre_dsl.machine.bits import Reals, Words, compiled_apart, count, index_of

# The `stakes` sum up how hands of a ruleset tend to score. With zeros, only points count.
(
    SPREAD,  # the standard deviation of one side's gain on another in a hand
    PACE,  # how far a side moves towards the target in a hand
    EDGE,  # by distance left of the dealer: what sitting there next is worth, in points
) = range(3)
STAKES_SIZE = EDGE + slot.MAX_SEATS

POINT = 60  # margins are whole sixtieths, which any number of rivals divides
_POINT_BITS = 32
_MOST_POINTS = (1 << (_POINT_BITS - 1)) - 1
_CERTAIN = 1 << 29
_LOGISTIC_SCALE = 1.7  # brings the logistic curve closest to the normal one

BEYOND = 1 << 62  # no payoff is this far from zero


@compiled_apart
def payoff(state: Words, program: Words, stakes: Reals, seat: int) -> int:
    chance = win_chance(state, program, stakes, seat) if stakes[SPREAD] > 0 else 0.0
    points = max(-_MOST_POINTS, min(_MOST_POINTS, margin(state, program, seat)))
    return (int(chance * _CERTAIN) << _POINT_BITS) + points + _MOST_POINTS


def points_in(packed: int) -> float:
    return ((packed & ((1 << _POINT_BITS) - 1)) - _MOST_POINTS) / POINT


def chance_in(packed: int) -> float:
    return (packed >> _POINT_BITS) / _CERTAIN


def margin(state: Words, program: Words, seat: int) -> int:
    """How much better this hand was for `seat` than for the average seat of the other sides."""
    rivals = program[table.EVERYONE] & ~program[table.SIDES + seat]
    lead = state[slot.POINTS + index_of(seat)] * POINT
    for rival in range(program[table.SEAT_COUNT]):
        if rivals >> rival & 1:
            lead -= state[slot.POINTS + rival] * (POINT // count(rivals))
    return lead * program[table.BEST_SIGN]


def win_chance(state: Words, program: Words, stakes: Reals, seat: int) -> float:
    """Between hands: each lead is weighed against the luck of the hands still to come."""
    winners = state[slot.WINNERS]
    if winners and winners & seat == 0:
        return 0.0
    slope = 0.0 if winners else steepness(state, program, stakes)
    own = _standing(state, program, stakes, program[table.SIDES + seat])
    contenders = winners or program[table.EVERYONE]
    odds = 0.0
    while contenders:
        side = program[table.SIDES + (contenders & -contenders)]
        odds += math.exp(min(slope * (_standing(state, program, stakes, side) - own), 50.0))
        contenders &= ~side
    return 1 / odds


def steepness(state: Words, program: Words, stakes: Reals) -> float:
    """How much a point of lead adds to the log odds of winning."""
    return _LOGISTIC_SCALE / (stakes[SPREAD] * math.sqrt(_hands_left(state, program, stakes)))


def _standing(state: Words, program: Words, stakes: Reals, side: int) -> float:
    seat = index_of(side)
    place = (seat - index_of(state[slot.NEXT_DEALER])) % program[table.SEAT_COUNT]
    return state[slot.SCORE + seat] * program[table.BEST_SIGN] + stakes[EDGE + place]


def _hands_left(state: Words, program: Words, stakes: Reals) -> float:
    sign, seats = program[table.TARGET_SIGN], program[table.SEAT_COUNT]
    if sign == 0:
        return float(max(1, program[table.HAND_LIMIT] - state[slot.HANDS_PLAYED]))
    total, nearest = 0, BEYOND
    for seat in range(seats):
        score = state[slot.SCORE + seat]
        distance = max(program[table.WIN_BY], (program[table.TARGET] - score) * sign)
        if program[table.CAN_LOSE]:
            distance = min(distance, abs(score - program[table.LOSE_AT]))
        total += distance
        nearest = min(nearest, distance)
    # In a race, whoever trails must go the whole way to win; otherwise the first there ends it.
    room = total / seats if sign == program[table.BEST_SIGN] else float(nearest)
    return max(1.0, room / stakes[PACE])
