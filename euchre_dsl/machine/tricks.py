"""Trump, following suit, and who takes a trick."""

from euchre_dsl.machine import fault, log, slot, table
from euchre_dsl.machine.bits import Words, index_of, next_left


def order_under(program: Words, trump: int) -> int:
    """The address of the card order that holds under this trump, or under none."""
    return program[table.ORDERS] + (index_of(trump) + 1 if trump else 0) * table.ORDER_SIZE


def set_trump(state: Words, program: Words, trump: int) -> None:
    order = order_under(program, trump)
    state[slot.TRUMP] = trump
    state[slot.ORDER] = order
    state[slot.TRUMPS] = program[order + table.ORDER_TRUMPS]


def beats(state: Words, program: Words, card: int, best: int) -> bool:
    """Whether card index `card`, played later, takes a trick from card index `best`."""
    order = state[slot.ORDER]
    rivals = program[order + table.ORDER_FOLLOWS + best] | state[slot.TRUMPS]
    power = program[order + table.ORDER_POWER + card] + program[table.LAST_EQUAL_WINS]
    return (rivals >> card & 1) != 0 and power > program[order + table.ORDER_POWER + best]


def playable(state: Words, program: Words, seat: int) -> int:
    hand = state[slot.HANDS + index_of(seat)]
    following = hand & state[slot.FOLLOWS]
    return following if following and program[table.MUST_FOLLOW] else hand


def begin_trick(state: Words, program: Words) -> bool:
    """Make ready for a lead, unless a seat in the hand is out of cards."""
    playing = state[slot.PLAYING]
    for seat in range(program[table.SEAT_COUNT]):
        if playing >> seat & 1 and state[slot.HANDS + seat] == 0:
            return False
    if state[slot.TRICKS_PLAYED] == slot.MAX_CARDS:
        fault.fail(state, fault.ENDLESS_PHASE)
    if state[slot.LEADER] & playing == 0:
        state[slot.LEADER] = next_left(playing, state[slot.LEADER])
    state[slot.TO_PLAY] = state[slot.PLAYER] = state[slot.LEADER]
    state[slot.YET_TO_PLAY] = playing
    return playing != 0


def play_card(state: Words, program: Words, card: int) -> None:
    seat, bit = index_of(state[slot.TO_PLAY]), 1 << card
    follows = state[slot.FOLLOWS]
    if follows == 0:
        state[slot.FOLLOWS] = program[state[slot.ORDER] + table.ORDER_FOLLOWS + card]
        state[slot.LED] = program[state[slot.ORDER] + table.ORDER_SUIT + card]
    elif follows & bit == 0 and program[table.MUST_FOLLOW]:
        note_lack(state, program, seat, follows)
    if follows == 0 or beats(state, program, card, state[slot.BEST_CARD]):
        state[slot.BEST_CARD] = card
        state[slot.BEST_SEAT] = state[slot.TO_PLAY]
    state[slot.HANDS + seat] ^= bit
    state[slot.TRICK] |= bit
    state[slot.PLAYED] |= bit
    state[slot.FACE_UP] &= ~bit
    state[slot.CARD] = bit


def note_lack(state: Words, program: Words, seat: int, cards: int) -> None:
    state[slot.LACKS + seat] |= cards
    log.write(state, program, log.LACKS, seat, 0, cards)


def pass_turn(state: Words) -> bool:
    """Turn to the next seat that has yet to play to this trick, if there is one."""
    waiting = state[slot.YET_TO_PLAY] & state[slot.PLAYING] & ~state[slot.TO_PLAY]
    state[slot.YET_TO_PLAY] = waiting
    state[slot.TO_PLAY] = state[slot.PLAYER] = next_left(waiting, state[slot.TO_PLAY])
    return waiting != 0


def award_trick(state: Words, program: Words) -> None:
    if state[slot.FOLLOWS] == 0:
        fault.fail(state, fault.EMPTY_TRICK)
        return
    winner = index_of(state[slot.BEST_SEAT])
    log.write(state, program, log.TRICK_WON, winner, state[slot.BEST_CARD], state[slot.TRICK])
    state[slot.TRICKS + winner] += 1
    state[slot.TRICKS_PLAYED] += 1
    state[slot.TAKEN + winner] |= state[slot.TRICK]
    state[slot.LAST_TRICK] = state[slot.TRICK]
    state[slot.TRICK_WINNER] = state[slot.LEADER] = state[slot.BEST_SEAT]
    state[slot.TRICK] = state[slot.FOLLOWS] = state[slot.LED] = 0
