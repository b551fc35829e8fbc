"""Listing the legal moves, and making one.

A move is one integer: the number of its rule, then the index of each thing that it picks.
"""

from euchre_dsl.machine import fault, log, slot, table, tricks
from euchre_dsl.machine.bits import Words, index_of
from euchre_dsl.machine.interpreter import run

RULE_BITS = 8
PICK_BITS = 6
MAX_RULES = 1 << RULE_BITS
MAX_PICKS = 8
MAX_MOVES = 2048  # the size of every `moves` buffer


def rule_of(move: int) -> int:
    return move & (MAX_RULES - 1)


def pick_of(move: int, number: int) -> int:
    return move >> (RULE_BITS + number * PICK_BITS) & ((1 << PICK_BITS) - 1)


def card_move(card: int) -> int:
    """The move that plays this card index to the trick."""
    return table.PLAY_RULE | card << RULE_BITS


def rule_entry(program: Words, rule: int) -> int:
    return program[table.RULES] + rule * table.RULE_SIZE


def is_card_play(state: Words, program: Words) -> bool:
    """Whether the seat to move is to play to a trick."""
    return program[state[slot.PHASE] + table.PHASE_FIRST_RULE] == table.PLAY_RULE


def cards_picked(program: Words, move: int) -> int:
    rule = rule_entry(program, rule_of(move))
    cards = 0
    for number in range(program[rule + table.RULE_PICK_COUNT]):
        pick = program[rule + table.RULE_PICKS] + number * table.PICK_SIZE
        if program[pick + table.PICK_KIND] == table.PICKS_CARD:
            cards |= 1 << pick_of(move, number)
    return cards


def bind(state: Words, program: Words, move: int) -> None:
    """Put a move's choices where the ruleset's expressions look for them."""
    rule = rule_entry(program, rule_of(move))
    for number in range(program[rule + table.RULE_PICK_COUNT]):
        pick = program[rule + table.RULE_PICKS] + number * table.PICK_SIZE
        index, target = pick_of(move, number), program[pick + table.PICK_SLOT]
        if program[pick + table.PICK_JOINS]:
            state[target] |= 1 << index
        else:
            is_number = program[pick + table.PICK_KIND] == table.PICKS_NUMBER
            state[target] = index if is_number else 1 << index


def list_moves(state: Words, program: Words, moves: Words) -> int:
    """Fill `moves` with the legal moves and say how many. None at all is a fault."""
    size = list_candidates(state, program, moves)
    for number in range(program[state[slot.PHASE] + table.PHASE_RESTRICTION_COUNT]):
        size = sift(state, program, restriction_entry(state, program, number), moves, size)
    if size == 0:
        fault.fail(state, fault.NO_MOVE)
    return 0 if state[slot.FAULT] else size


def list_candidates(state: Words, program: Words, moves: Words) -> int:
    """The moves that the phase offers, before its restrictions."""
    size = 0
    if is_card_play(state, program):
        cards = tricks.playable(state, program, state[slot.PLAYER])
        while cards:
            moves[size] = card_move(index_of(cards))
            size += 1
            cards &= cards - 1
        return size
    first = program[state[slot.PHASE] + table.PHASE_FIRST_RULE]
    for rule in range(first, first + program[state[slot.PHASE] + table.PHASE_RULE_COUNT]):
        if size == MAX_MOVES:
            return fault.fail(state, fault.TOO_MANY_MOVES)
        start = size
        moves[size] = rule
        size += 1
        for number in range(program[rule_entry(program, rule) + table.RULE_PICK_COUNT]):
            size = _add_pick(state, program, moves, start, size, number)
    return size


def _add_pick(state: Words, program: Words, moves: Words, start: int, end: int, number: int) -> int:
    """Replace the unfinished moves from `start` to `end` by every way to make their next pick."""
    size = end
    for unfinished in range(start, end):
        move = moves[unfinished]
        picks = program[rule_entry(program, rule_of(move)) + table.RULE_PICKS]
        pick = picks + number * table.PICK_SIZE
        if number:
            bind(state, program, move)
        offered = run(state, program, program[pick + table.PICK_SOURCE])
        if program[pick + table.PICK_JOINS]:
            offered &= -(2 << pick_of(move, number - 1))
        while offered:
            if size == MAX_MOVES:
                fault.fail(state, fault.TOO_MANY_MOVES)
                return start
            moves[size] = move | index_of(offered) << (RULE_BITS + number * PICK_BITS)
            size += 1
            offered &= offered - 1
    for finished in range(size - end):
        moves[start + finished] = moves[end + finished]
    return start + size - end


def restriction_entry(state: Words, program: Words, number: int) -> int:
    phase = state[slot.PHASE]
    size = table.RESTRICTION_SIZE + program[phase + table.PHASE_RULE_COUNT]
    return phase + table.PHASE_SIZE + number * size


def sift(state: Words, program: Words, restriction: int, moves: Words, size: int) -> int:
    """Drop the moves that one restriction forbids."""
    kept = 0
    for number in range(size):
        if not _forbids(state, program, restriction, moves[number]):
            moves[kept] = moves[number]
            kept += 1
    return size if kept == 0 and program[restriction + table.RESTRICTION_YIELDS] else kept


def _forbids(state: Words, program: Words, restriction: int, move: int) -> bool:
    first = program[state[slot.PHASE] + table.PHASE_FIRST_RULE]
    test = program[restriction + table.RESTRICTION_SIZE + rule_of(move) - first]
    if test == 0:
        return False
    bind(state, program, move)
    return run(state, program, test) != 0


def make_move(state: Words, program: Words, move: int) -> None:
    """Make a legal move, and run on to the next decision or the end of the hand."""
    if state[slot.LOGGING]:
        _log_move(state, program, move)
    if rule_of(move) == table.PLAY_RULE:
        tricks.play_card(state, program, pick_of(move, 0))
        # With no rule to run between two cards, the next seat is asked the same question.
        if program[table.TRICKS_ONLY] and tricks.pass_turn(state):
            return
    else:
        run_effects(state, program, move)
    if state[slot.FAULT] == 0:
        run(state, program, state[slot.RESUME_AT])


def run_effects(state: Words, program: Words, move: int) -> None:
    """Do what a move other than a card play does, and nothing that follows it."""
    rule = rule_entry(program, rule_of(move))
    if program[rule + table.RULE_SECRET]:
        # Left face up, a card would give the secret away by staying or going.
        hand = index_of(state[slot.PLAYER])
        state[slot.FACE_UP] &= ~state[slot.HANDS + hand]
    else:
        state[slot.NAMED] = cards_picked(program, move)
    bind(state, program, move)
    run(state, program, program[rule + table.RULE_EFFECTS])
    state[slot.NAMED] = 0


def _log_move(state: Words, program: Words, move: int) -> None:
    rule, seat = rule_entry(program, rule_of(move)), state[slot.PLAYER]
    audience = seat if program[rule + table.RULE_SECRET] else program[table.EVERYONE]
    log.write_for(state, program, audience, log.MOVED, index_of(seat), rule_of(move), move)
    if rule_of(move) == table.PLAY_RULE:
        _log_what_yielding_shows(state, program, pick_of(move, 0))
    elif program[rule + table.RULE_SAYS]:
        bind(state, program, move)
        run(state, program, program[rule + table.RULE_SAYS])


def _log_what_yielding_shows(state: Words, program: Words, card: int) -> None:
    """A card that a restriction forbids shows that the hand held none that it allows."""
    follows = program[table.MUST_FOLLOW] and state[slot.FOLLOWS] >> card & 1
    others = (state[slot.FOLLOWS] if follows else program[table.DECK]) & ~state[slot.PLAYED]
    restrictions = program[state[slot.PHASE] + table.PHASE_RESTRICTION_COUNT]
    last_yielded = -1
    for number in range(restrictions):
        restriction = restriction_entry(state, program, number)
        if program[restriction + table.RESTRICTION_PUBLIC] == 0:
            break
        if _forbids(state, program, restriction, card_move(card)):
            last_yielded = number
    for number in range(last_yielded + 1):
        allowed = _allowed(state, program, restriction_entry(state, program, number), others)
        if allowed >> card & 1:
            others = allowed
        else:
            log.write(state, program, log.LACKS, index_of(state[slot.PLAYER]), 0, allowed)


def _allowed(state: Words, program: Words, restriction: int, cards: int) -> int:
    allowed = 0
    while cards:
        if not _forbids(state, program, restriction, card_move(index_of(cards))):
            allowed |= cards & -cards
        cards &= cards - 1
    return allowed
