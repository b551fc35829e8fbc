"""Shuffling, dealing, moving and showing cards."""

from euchre_dsl.machine import fault, log, slot, table
from euchre_dsl.machine.bits import Words, copy_words, derive_seed, index_of, random_below


def shuffle(state: Words, program: Words) -> None:
    """Shuffle and cut the stock. It depends only on the seed and the number of the deal."""
    size = program[table.CARD_COUNT]
    generator = program[table.SCRATCH]
    state[generator] = derive_seed(state[slot.SEED], state[slot.DEALS])
    pack = slot.KITTY_ORDER
    for card in range(size):
        place = random_below(state, generator, card + 1)
        state[pack + card] = state[pack + place]
        state[pack + place] = card
    least = program[table.CUT_LEAST]
    cut = least + random_below(state, generator, size - 2 * least + 1) if least else 0
    state[slot.CUT] = cut
    copy_words(state, pack + cut, state, program[table.STOCK], size - cut)
    copy_words(state, pack, state, program[table.STOCK] + size - cut, cut)


def pile_dealt_to(state: Words, program: Words, position: int) -> int:
    """The pile that gets the card at this position of the stock."""
    seats = program[table.SEAT_COUNT]
    if position >= seats * state[slot.CARDS_EACH]:
        return slot.KITTY_PILE
    seat = index_of(state[slot.DEALER]) + program[table.DEAL_ORDER + position]
    return seat - seats if seat >= seats else seat


def deal(state: Words, program: Words, each: int, cutter: int) -> None:
    seats, size, stock = program[table.SEAT_COUNT], program[table.CARD_COUNT], program[table.STOCK]
    dealt = each * seats
    if each < 1 or dealt > size:
        fault.fail(state, fault.BAD_DEAL)
        return
    state[slot.CARDS_EACH] = each
    for position in range(size):
        state[slot.PILES + pile_dealt_to(state, program, position)] |= 1 << state[stock + position]
    copy_words(state, slot.HANDS, state, slot.DEALT, seats)
    copy_words(state, stock + dealt, state, slot.KITTY_ORDER, size - dealt)
    state[slot.KITTY_SIZE] = size - dealt
    state[slot.LAST_DEALT] = 1 << state[stock + dealt - 1]
    log.write(state, program, log.DEALT, cutter, 0, state[slot.CUT])


def look(state: Words, program: Words) -> None:
    for seat in range(program[table.SEAT_COUNT]):
        state[slot.SEEN_BY + seat] |= 1 << seat
        if state[slot.LOGGING]:
            hand = state[slot.HANDS + seat]
            log.write_cards(state, program, state[slot.SEEN_BY + seat], log.LOOKED, seat, 0, hand)


def move_cards(state: Words, program: Words, cards: int, target: int) -> None:
    public = state[slot.FACE_UP] | state[slot.NAMED]
    for source in range(program[table.PILE_COUNT]):
        leaving = 0 if source == target else state[slot.PILES + source] & cards
        if leaving & public:
            _transfer(state, program, leaving & public, source, target, program[table.EVERYONE])
        if leaving & ~public:
            audience = state[slot.SEEN_BY + source] | state[slot.SEEN_BY + target]
            _transfer(state, program, leaving & ~public, source, target, audience)


def _transfer(
    state: Words, program: Words, cards: int, source: int, target: int, audience: int
) -> None:
    if state[slot.LOGGING]:
        log.write_cards(state, program, audience, log.TRANSFERRED, source, target, cards)
    state[slot.PILES + source] ^= cards
    state[slot.PILES + target] |= cards
    state[slot.FACE_UP] &= ~cards
    if target < slot.MAX_SEATS:
        state[slot.LACKS + target] &= ~cards if audience == program[table.EVERYONE] else 0
    if source == slot.KITTY_PILE:
        _close_up_kitty(state)
    while target == slot.KITTY_PILE and cards:
        state[slot.KITTY_ORDER + state[slot.KITTY_SIZE]] = index_of(cards)
        state[slot.KITTY_SIZE] += 1
        cards &= cards - 1


def _close_up_kitty(state: Words) -> None:
    kept = 0
    for depth in range(state[slot.KITTY_SIZE]):
        card = state[slot.KITTY_ORDER + depth]
        if state[slot.KITTY] >> card & 1:
            state[slot.KITTY_ORDER + kept] = card
            kept += 1
    state[slot.KITTY_SIZE] = kept


def show(state: Words, program: Words, cards: int, audience: int) -> None:
    if audience == program[table.EVERYONE]:
        state[slot.FACE_UP] |= cards
        state[slot.EVER_SHOWN] |= cards
    if state[slot.LOGGING]:
        for pile in range(program[table.PILE_COUNT]):
            shown = state[slot.PILES + pile] & cards
            log.write_cards(state, program, audience, log.SHOWN, pile, 0, shown)


def expose(state: Words, program: Words, pile: int) -> None:
    state[slot.SEEN_BY + pile] = program[table.EVERYONE]
    show(state, program, state[slot.PILES + pile], program[table.EVERYONE])


def top_of_kitty(state: Words, wanted: int) -> int:
    cards = 0
    for depth in range(min(wanted, state[slot.KITTY_SIZE])):
        cards |= 1 << state[slot.KITTY_ORDER + depth]
    return cards


def holder(state: Words, program: Words, cards: int) -> int:
    for seat in range(program[table.SEAT_COUNT]):
        if state[slot.HANDS + seat] & cards:
            return 1 << seat
    return 0
