"""Lays a position out for `forcing`, with the cards renumbered in order of strength."""

from euchre_dsl.machine import slot, table, tricks
from euchre_dsl.machine.bits import Words, clear_words, compiled_apart, count, index_of
from euchre_dsl.machine.solver import area, splits


@compiled_apart
def lay_out(state: Words, program: Words, work: Words) -> None:
    """Fill the hands and the first frame, all but its goal."""
    if work[area.RANKED_UNDER] != state[slot.ORDER]:
        _number_cards(state, program, work)
        _relate_cards(state, program, work)
        work[area.RANKED_UNDER] = state[slot.ORDER]
    work[area.STAMP] += 1
    work[area.PLAYING] = state[slot.PLAYING]
    work[area.TRUMPS] = places_of(work, state[slot.TRUMPS])
    work[area.MUST_FOLLOW] = program[table.MUST_FOLLOW]
    work[area.HELD] = 0
    for seat in range(program[table.SEAT_COUNT]):
        hand = places_of(work, state[slot.HANDS + seat]) * (state[slot.PLAYING] >> seat & 1)
        work[area.HANDS + seat] = hand
        work[area.HELD] |= hand
    frame = area.FRAMES
    work[frame + area.SEAT] = state[slot.TO_PLAY]
    work[frame + area.WAITING] = state[slot.YET_TO_PLAY] & ~state[slot.TO_PLAY]
    work[frame + area.FOLLOWS] = places_of(work, state[slot.FOLLOWS])
    work[frame + area.BEST] = work[area.PLACE_OF + state[slot.BEST_CARD]]
    work[frame + area.BEST_SEAT] = state[slot.BEST_SEAT]
    work[frame + area.LEFT] = splits.tricks_left(state)


def places_of(work: Words, cards: int) -> int:
    places = 0
    while cards:
        places |= 1 << work[area.PLACE_OF + index_of(cards)]
        cards &= cards - 1
    return places


def _number_cards(state: Words, program: Words, work: Words) -> None:
    order, size = state[slot.ORDER], program[table.CARD_COUNT]
    unnumbered = program[table.DECK]
    while unnumbered:
        suit = program[order + table.ORDER_FOLLOWS + index_of(unnumbered)]
        for card in range(size):
            if suit >> card & 1:
                ahead = _ahead_of(program, order, card, suit)
                work[area.PLACE_OF + card] = size - count(unnumbered) + ahead
        unnumbered &= ~suit


def _ahead_of(program: Words, order: int, card: int, others: int) -> int:
    power, ahead = program[order + table.ORDER_POWER + card], 0
    while others:
        margin = program[order + table.ORDER_POWER + index_of(others)] - power
        if margin > 0 or (margin == 0 and index_of(others) < card):
            ahead += 1
        others &= others - 1
    return ahead


def _relate_cards(state: Words, program: Words, work: Words) -> None:
    order, size = state[slot.ORDER], program[table.CARD_COUNT]
    clear_words(work, area.SUIT, area.POWER)
    for card in range(size):
        place, power = work[area.PLACE_OF + card], program[order + table.ORDER_POWER + card]
        work[area.POWER + place] = power
        for other in range(size):
            bit = 1 << work[area.PLACE_OF + other]
            if tricks.beats(state, program, other, card):
                work[area.BEATEN_BY + place] |= bit
            if program[order + table.ORDER_FOLLOWS + card] >> other & 1:
                margin = program[order + table.ORDER_POWER + other] - power
                work[area.SUIT + place] |= bit
                work[area.STRONGER + place] |= bit if margin > 0 else 0
                work[area.WEAKER + place] |= bit if margin < 0 else 0
