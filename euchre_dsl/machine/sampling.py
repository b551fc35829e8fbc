"""A whole game that looks the same to one seat, built only from what that seat knows.

A proposed deal is checked by replaying the hand, so every variable is worked out afresh and every
restriction that the moves obeyed still holds.
"""

from euchre_dsl.machine import hands, knowledge, log, moves, piles, proposal, slot, table
from euchre_dsl.machine.bits import Words, copy_words, random_below

TRIES = 400


def sample(
    known: Words, program: Words, seat: int, world: Words, work: Words, legal: Words, tries: int
) -> int:
    """Fill `world` from `known`, a redacted state. Gives the tries taken, or 0 if none fitted.

    `work` has `proposal.WORK_SIZE` words, and its generator is seeded by the caller.
    """
    constants = program[table.CONSTANTS]
    copy_words(known, constants, world, constants, program[table.SCRATCH] - constants)
    for tried in range(tries):
        if propose_world(known, program, seat, world, work):
            number = first_move(known, program, seat, world)
            while 0 <= number < known[slot.LOG_SIZE]:
                move = replayed_move(known, program, number, seat, world, work, legal)
                number = replay_move(known, program, number, seat, world, move)
            if number >= 0 and looks_alike(known, program, seat, world):
                return tried + 1
    _lay_out_proposal(known, program, seat, world, work)
    return 0


def propose_world(known: Words, program: Words, seat: int, world: Words, work: Words) -> bool:
    """Deal a guess into `world`, and stop before the first move."""
    if not proposal.propose(known, program, seat, work):
        return False
    opening = program[table.OPENING]
    copy_words(known, opening, world, opening, program[table.LIVE_SIZE])
    copy_words(work, proposal.CARD_OF, world, program[table.STOCK], program[table.CARD_COUNT])
    hands.reopen_hand(world, program)
    return True


def first_move(known: Words, program: Words, seat: int, world: Words) -> int:
    """The number of the log entry at which replaying starts, or -1 if the deal does not fit."""
    return _agreed_until(known, program, seat, world, 0)


def replayed_move(
    known: Words, program: Words, number: int, seat: int, world: Words, work: Words, legal: Words
) -> int:
    """The legal move that log entry `number` stands for in `world`, or -1."""
    entry = log.entry_at(program, number)
    asked = (
        world[slot.STATUS] == slot.ASKING and world[slot.PLAYER] == 1 << known[entry + log.SOURCE]
    )
    if known[entry + log.KIND] != log.MOVED or not asked:
        return -1
    size = moves.list_moves(world, program, legal)
    if known[entry + log.AUDIENCE] & seat == 0:
        return _secret_move(known, program, number, work, legal, size)
    for candidate in range(size):
        if legal[candidate] == known[entry + log.VALUE]:
            return legal[candidate]
    return -1


def replay_move(
    known: Words, program: Words, number: int, seat: int, world: Words, move: int
) -> int:
    """Make a move, and give the number of the next one's log entry, or -1 for a misfit."""
    if move < 0:
        return -1
    moves.make_move(world, program, move)
    return _agreed_until(known, program, seat, world, number)


def _secret_move(
    known: Words, program: Words, number: int, work: Words, legal: Words, size: int
) -> int:
    """A move of the logged rule: one that picks the cards guessed for it, if there is one."""
    guessed = 0
    for later in range(number + 1, known[slot.LOG_SIZE]):
        if known[log.entry_at(program, later) + log.KIND] == log.MOVED:
            break
        guessed |= proposal.cards_of(work, work[proposal.TOKENS_MOVED + later])
    rule = known[log.entry_at(program, number) + log.TARGET]
    chosen, best = -1, -1
    for candidate in range(size):
        if moves.rule_of(legal[candidate]) == rule:
            merit = random_below(work, proposal.GENERATOR, 1 << 20)
            if moves.cards_picked(program, legal[candidate]) & ~guessed == 0:
                merit += 1 << 20
            if merit > best:
                chosen, best = legal[candidate], merit
    return chosen


def _agreed_until(known: Words, program: Words, seat: int, world: Words, start: int) -> int:
    size = world[slot.LOG_SIZE]
    if world[slot.FAULT] or size > known[slot.LOG_SIZE]:
        return -1
    for entry in range(log.entry_at(program, start), log.entry_at(program, size), log.ENTRY_SIZE):
        seen = known[entry + log.AUDIENCE] & seat != 0
        for part in range(log.PLACES):
            if world[entry + part] != known[entry + part] and (seen or part != log.VALUE):
                return -1
    return size


def looks_alike(known: Words, program: Words, seat: int, world: Words) -> bool:
    """Whether a finished replay has reached the same decision, with the same public variables."""
    for part in (slot.STATUS, slot.RESUME_AT, slot.PLAYER, slot.NEXT_DEALER, slot.FACE_UP):
        if world[part] != known[part]:
            return False
    for variable in range(slot.VARIABLES, program[table.LIVE_SIZE]):
        if world[variable] != known[variable] and knowledge.sees_variable(program, variable, seat):
            return False
    return True


def _lay_out_proposal(known: Words, program: Words, seat: int, world: Words, work: Words) -> None:
    """The last resort: the known state, with the cards where a proposal leaves them."""
    for _ in range(TRIES):
        if proposal.propose(known, program, seat, work):
            break
    live, stock = program[table.LIVE_SIZE], program[table.STOCK]
    copy_words(known, 0, world, 0, slot.VARIABLES)
    for variable in range(slot.VARIABLES, live):
        # Secret variables keep what the last replay made of them.
        if knowledge.sees_variable(program, variable, seat):
            world[variable] = known[variable]
    copy_words(known, live, world, live, log.entry_at(program, known[slot.LOG_SIZE]) - live)
    copy_words(work, proposal.CARD_OF, world, stock, program[table.CARD_COUNT])
    for pile in range(program[table.PILE_COUNT]):
        world[slot.PILES + pile] = proposal.cards_of(work, work[proposal.PILES + pile])
    for depth in range(work[proposal.KITTY_SIZE]):
        world[slot.KITTY_ORDER + depth] = world[stock + work[proposal.KITTY_ORDER + depth]]
    for position in range(program[table.SEAT_COUNT] * known[slot.CARDS_EACH]):
        card = 1 << world[stock + position]
        world[slot.DEALT + piles.pile_dealt_to(known, program, position)] |= card
        world[slot.LAST_DEALT] = card
