"""The search for rules that only count tricks.

Each pass is alpha-beta with a null window: can the team force its total into a set of totals, the
*goal*? A set serves as well when tricks are to be avoided, or an exact number taken.
"""

from euchre_dsl.machine.bits import Words, compiled_apart, count, index_of, next_left, scramble
from euchre_dsl.machine.solver import area, ordering
from euchre_dsl.machine.solver.payoff import BEYOND

_DENIED, _FORCED, _OPEN = range(3)


@compiled_apart
def best_payoff(work: Words, card: int) -> int:
    """The payoff with perfect play, after the card at place `card` unless that is -1.

    Gives `BEYOND` when the work runs out.
    """
    totals = (2 << work[area.FRAMES + area.LEFT]) - 1
    value = BEYOND
    for total in range(count(totals)):
        value = min(value, work[area.PAYOFFS + total])
    doubtful = _paying(work, totals, value + 1)
    while doubtful:
        wanted = work[area.PAYOFFS + _middle(doubtful)]
        goal = _paying(work, totals, wanted)
        verdict = _try_goal(work, goal, card)
        if verdict == _OPEN:
            return BEYOND
        if verdict == _FORCED:
            value, doubtful = wanted, _paying(work, doubtful, wanted + 1)
        else:
            doubtful &= ~goal
    return value


def _paying(work: Words, totals: int, least: int) -> int:
    paying = 0
    while totals:
        if work[area.PAYOFFS + index_of(totals)] >= least:
            paying |= totals & -totals
        totals &= totals - 1
    return paying


def _middle(totals: int) -> int:
    for _ in range(count(totals) // 2):
        totals &= totals - 1
    return index_of(totals)


def _try_goal(work: Words, goal: int, card: int) -> int:
    work[area.FRAMES + area.GOAL] = goal
    if card < 0:
        return _search(work, area.FRAMES)
    _play(work, area.FRAMES, card)
    verdict = _search(work, area.FRAMES + area.FRAME_SIZE)
    _take_back(work, area.FRAMES)
    return verdict


def _search(work: Words, root: int) -> int:
    frame, verdict = root, _enter(work, root)
    while verdict == _OPEN or frame != root:
        if verdict == _OPEN:
            if work[area.WORK] >= work[area.WORK_LIMIT]:
                return _OPEN
            _play(work, frame, ordering.likeliest_card(work, frame))
            frame += area.FRAME_SIZE
            verdict = _enter(work, frame)
            continue
        frame -= area.FRAME_SIZE
        _take_back(work, frame)
        hoped = _FORCED if work[frame + area.SEAT] & work[area.TEAM] else _DENIED
        if verdict != hoped and work[frame + area.UNTRIED]:
            verdict = _OPEN
        elif work[frame + area.FOLLOWS] == 0 and work[frame + area.LEFT] > 1:
            _remember(work, frame, verdict)
    return verdict


def _enter(work: Words, frame: int) -> int:
    """Settle a frame at sight, or list its cards."""
    if work[frame + area.FOLLOWS] == 0:
        verdict = _bound(work, frame)
        if verdict == _OPEN and work[frame + area.LEFT] > 1:
            verdict = _recall(work, frame)
        if verdict != _OPEN:
            return verdict
    work[frame + area.UNTRIED] = ordering.distinct_cards(work, frame)
    return _OPEN


def _play(work: Words, frame: int, card: int) -> None:
    """Play a card, and fill the next frame."""
    seat, follows = work[frame + area.SEAT], work[frame + area.FOLLOWS]
    best, best_seat = work[frame + area.BEST], work[frame + area.BEST_SEAT]
    left, goal = work[frame + area.LEFT], work[frame + area.GOAL]
    waiting = work[frame + area.WAITING]
    work[area.WORK] += 1
    work[frame + area.TRIED] = 1 << card
    work[frame + area.UNTRIED] &= ~(1 << card)
    work[area.HANDS + index_of(seat)] ^= 1 << card
    work[area.HELD] ^= 1 << card
    if follows == 0 or work[area.BEATEN_BY + best] >> card & 1:
        best, best_seat = card, seat
    if waiting:
        seat, follows = next_left(waiting, seat), follows or work[area.SUIT + card]
    else:
        seat, follows, waiting, left = best_seat, 0, work[area.PLAYING], left - 1
        goal = goal >> 1 if seat & work[area.TEAM] else goal & ((2 << left) - 1)
    following = frame + area.FRAME_SIZE
    work[following + area.SEAT], work[following + area.WAITING] = seat, waiting & ~seat
    work[following + area.FOLLOWS] = follows
    work[following + area.BEST], work[following + area.BEST_SEAT] = best, best_seat
    work[following + area.LEFT], work[following + area.GOAL] = left, goal


def _take_back(work: Words, frame: int) -> None:
    work[area.HANDS + index_of(work[frame + area.SEAT])] |= work[frame + area.TRIED]
    work[area.HELD] |= work[frame + area.TRIED]


def _bound(work: Words, frame: int) -> int:
    """Between tricks: whether every total still possible is in the goal, or none is."""
    left, team = work[frame + area.LEFT], work[area.TEAM]
    least = _sure_tricks(work, team, left)
    most = left - _sure_tricks(work, work[area.PLAYING] & ~team, left)
    possible = (2 << most) - (1 << least)
    reachable = work[frame + area.GOAL] & possible
    return _DENIED if reachable == 0 else _FORCED if reachable == possible else _OPEN


def _sure_tricks(work: Words, side: int, left: int) -> int:
    """Trumps in one hand that are above all the other side's take a trick each, when played."""
    masters, rivals = work[area.TRUMPS], work[area.PLAYING] & ~side
    while rivals:
        trumps = work[area.HANDS + index_of(rivals)] & work[area.TRUMPS]
        if trumps:
            masters &= work[area.STRONGER + index_of(trumps)]
        rivals &= rivals - 1
    sure = 0
    while side:
        sure = max(sure, left - count(work[area.HANDS + index_of(side)] & ~masters))
        side &= side - 1
    return sure


def _entry(work: Words, frame: int) -> int:
    # Short hands keep to a corner of the memo, which then stays in the processor's cache.
    bits = min(area.MEMO_BITS, 2 * work[area.FRAMES + area.LEFT])
    key = scramble(work[area.HELD]) + work[frame + area.SEAT]
    return area.MEMO + (key & ((1 << bits) - 1)) * area.ENTRY_SIZE


def _owner(work: Words, frame: int) -> int:
    return work[area.STAMP] << 8 | work[frame + area.SEAT]


def _is_about(work: Words, entry: int, frame: int) -> bool:
    same_cards = work[entry + area.MEMO_HELD] == work[area.HELD]
    return same_cards and work[entry + area.MEMO_OWNER] == _owner(work, frame)


def _recall(work: Words, frame: int) -> int:
    entry, goal = _entry(work, frame), work[frame + area.GOAL]
    if not _is_about(work, entry, frame):
        return _OPEN
    if work[entry + area.MEMO_FORCED] & ~goal == 0:
        return _FORCED
    return _DENIED if goal & ~work[entry + area.MEMO_DENIED] == 0 else _OPEN


def _remember(work: Words, frame: int, verdict: int) -> None:
    entry = _entry(work, frame)
    if not _is_about(work, entry, frame):
        work[entry + area.MEMO_HELD] = work[area.HELD]
        work[entry + area.MEMO_OWNER] = _owner(work, frame)
        work[entry + area.MEMO_FORCED], work[entry + area.MEMO_DENIED] = -1, 0
    part = area.MEMO_FORCED if verdict == _FORCED else area.MEMO_DENIED
    work[entry + part] = work[frame + area.GOAL]
