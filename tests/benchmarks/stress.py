"""A million random hands of every bundled game, compiled, with the invariants checked each step."""

import sys
from concurrent.futures import ThreadPoolExecutor

from euchre_dsl import load
from euchre_dsl.loader import bundled_games
from euchre_dsl.machine import (
    hands,
    knowledge,
    moves,
    native,
    playout,
    proposal,
    sampling,
    slot,
    table,
)
from euchre_dsl.machine.bits import Words, count, random_below

PROBLEMS = [
    "",
    "a card is lost or doubled",
    "the kitty's order has the wrong length",
    "a seat that sits out is asked",
    "a rule failed, or a seat has no move",
    "the tricks do not add up",
    "a sample looks different to its seat",
]
DEALT, GAMES, SAMPLES, INEXACT = range(4)


def broken_invariant(state: Words, program: Words) -> int:
    cards = size = tricks = 0
    for pile in range(program[table.PILE_COUNT]):
        cards |= state[slot.PILES + pile]
        size += count(state[slot.PILES + pile])
    for seat in range(program[table.SEAT_COUNT]):
        tricks += state[slot.TRICKS + seat]
    if state[slot.FAULT]:
        return 4
    if cards != program[table.DECK] or size != program[table.CARD_COUNT]:
        return 1
    if count(state[slot.KITTY]) != state[slot.KITTY_SIZE]:
        return 2
    if state[slot.STATUS] == slot.ASKING and state[slot.PLAYER] & state[slot.PLAYING] == 0:
        return 3
    return 5 if tricks != state[slot.TRICKS_PLAYED] else 0


def broken_sample(
    state: Words,
    program: Words,
    legal: Words,
    known: Words,
    world: Words,
    work: Words,
    tally: Words,
) -> int:
    seat = 1 << random_below(state, slot.LUCK, program[table.SEAT_COUNT])
    knowledge.redact(state, program, seat, known)
    tally[SAMPLES] += 1
    if sampling.sample(known, program, seat, world, work, legal, sampling.TRIES) == 0:
        tally[INEXACT] += 1
    for pile in range(program[table.PILE_COUNT]):
        if knowledge.visible_cards(world, program, pile, seat) != known[slot.PILES + pile]:
            return 6
    return broken_invariant(world, program)


def check_hands(
    state: Words,
    program: Words,
    legal: Words,
    known: Words,
    world: Words,
    work: Words,
    tally: Words,
    total: int,
) -> int:
    while tally[DEALT] < total:
        if state[slot.STATUS] != slot.HAND_OVER:
            tally[GAMES] += 1
            hands.start_game(state, program, tally[GAMES], 1, 1)
        hands.next_hand(state, program)
        tally[DEALT] += 1
        cautious = random_below(state, slot.LUCK, 2)
        problem = broken_invariant(state, program)
        while problem == 0 and state[slot.STATUS] == slot.ASKING:
            if random_below(state, slot.LUCK, 200) == 0:
                problem = broken_sample(state, program, legal, known, world, work, tally)
            size = moves.list_moves(state, program, legal)
            if cautious and size and random_below(state, slot.LUCK, 4):
                size = 1
            if size:
                moves.make_move(state, program, playout.random_move(state, legal, size))
            problem = problem or broken_invariant(state, program)
        if problem:
            return problem
    return 0


def stress(name, total):
    program = load(name).program
    state, known, world = (native.words(program.blank_state()) for _ in range(3))
    legal, work, tally = (native.words(size) for size in (moves.MAX_MOVES, proposal.WORK_SIZE, 4))
    check, words = native.compiled(check_hands), native.words(program.words)
    problem = check(state, words, legal, known, world, work, tally, total)
    print(
        f"{name}: {tally[DEALT]:,} hands, {tally[SAMPLES]:,} samples "
        f"({tally[INEXACT]:,} by the last resort): {PROBLEMS[problem] or 'all held'}",
        flush=True,
    )
    return problem


if __name__ == "__main__":
    each = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    with ThreadPoolExecutor(2) as pool:
        sys.exit(any(list(pool.map(lambda name: stress(name, each), bundled_games()))))
