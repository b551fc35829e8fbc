"""Guessing a deal that fits what one seat has seen.

Each position in the stock is a *token*. The seat's log says how tokens went from pile to pile,
which of them turned out to be which cards, and which cards some cannot be. Where the log hides
which tokens moved, they are chosen at random. The rest of the cards are then shared out.
"""

from euchre_dsl.machine import log, moves, piles, slot, table
from euchre_dsl.machine.bits import (
    Words,
    clear_words,
    compiled_apart,
    count,
    index_of,
    random_below,
    random_member,
)

# The work area.
GENERATOR, FITS, NAMED_TOKENS, NAMED_CARDS, KITTY_SIZE, CARD_OF = range(6)
TOKEN_OF = CARD_OF + slot.MAX_CARDS
RULED_OUT = TOKEN_OF + slot.MAX_CARDS
KITTY_ORDER = RULED_OUT + slot.MAX_CARDS
UNNAMED = KITTY_ORDER + slot.MAX_CARDS
PILES = UNNAMED + slot.MAX_CARDS
TOKENS_MOVED = PILES + slot.MAX_PILES  # by log entry
WORK_SIZE = TOKENS_MOVED + log.CAPACITY


@compiled_apart
def propose(known: Words, program: Words, seat: int, work: Words) -> bool:
    """Give every token a card, and say whether the guess fits all that the log shows."""
    clear_words(work, FITS, TOKENS_MOVED + known[slot.LOG_SIZE])
    work[FITS] = 1
    for token in range(program[table.CARD_COUNT]):
        _put(work, 1 << token, piles.pile_dealt_to(known, program, token))
    for number in range(known[slot.LOG_SIZE]):
        work[TOKENS_MOVED + number] = _follow(known, log.entry_at(program, number), seat, work)
    _share_out(program, work)
    return work[FITS] != 0


def cards_of(work: Words, tokens: int) -> int:
    cards = 0
    while tokens:
        cards |= 1 << work[CARD_OF + index_of(tokens)]
        tokens &= tokens - 1
    return cards


def _follow(known: Words, entry: int, seat: int, work: Words) -> int:
    """Apply one log entry to the tokens, and give those that it transferred."""
    kind, source, value = (
        known[entry + log.KIND],
        known[entry + log.SOURCE],
        known[entry + log.VALUE],
    )
    seen = known[entry + log.AUDIENCE] & seat != 0
    if kind == log.MOVED and known[entry + log.TARGET] == table.PLAY_RULE:
        token = _identify(work, work[PILES + source], 1 << moves.pick_of(value, 0))
        _shift(work, token, source, slot.TRICK_PILE)
    elif kind == log.TRICK_WON:
        _shift(work, work[PILES + slot.TRICK_PILE], slot.TRICK_PILE, slot.TAKEN_PILE + source)
    elif kind == log.LACKS:
        _rule_out(work, work[PILES + source], value)
    elif seen and (kind == log.SHOWN or kind == log.LOOKED):
        _identify(work, _candidates(known, entry, work), value)
    elif kind == log.TRANSFERRED:
        among = _candidates(known, entry, work)
        if seen:
            tokens = _identify(work, among, value)
        else:
            tokens = _some(work, among, known[entry + log.COUNT])
        _shift(work, tokens, source, known[entry + log.TARGET])
        return tokens
    return 0


def _candidates(known: Words, entry: int, work: Words) -> int:
    if known[entry + log.SOURCE] != slot.KITTY_PILE:
        return work[PILES + known[entry + log.SOURCE]]
    tokens = 0
    for depth in range(work[KITTY_SIZE]):
        tokens |= (known[entry + log.PLACES] >> depth & 1) << work[KITTY_ORDER + depth]
    return tokens


def _some(work: Words, tokens: int, wanted: int) -> int:
    chosen = 0
    for _ in range(wanted):
        chosen |= random_member(work, GENERATOR, tokens & ~chosen)
    return chosen


def _identify(work: Words, among: int, cards: int) -> int:
    """Find a token of `among` for each of the cards, those already named first."""
    found, strays = 0, cards
    named = cards & work[NAMED_CARDS]
    while named:
        token = 1 << work[TOKEN_OF + index_of(named)]
        if token & among:
            found |= token
            strays ^= named & -named
        named &= named - 1
    while strays:
        found |= _name_token(work, among & ~found, index_of(strays))
        strays &= strays - 1
    return found


def _name_token(work: Words, among: int, card: int) -> int:
    free = fitting = among & ~work[NAMED_TOKENS]
    while free:
        if work[RULED_OUT + index_of(free)] >> card & 1:
            fitting ^= free & -free
        free &= free - 1
    if fitting == 0 or work[NAMED_CARDS] >> card & 1:
        # An earlier guess was wrong. Carry on, so that the piles still come out right.
        work[FITS] = 0
        fitting = fitting or among & ~work[NAMED_TOKENS] or among
    token = index_of(random_member(work, GENERATOR, fitting))
    if work[NAMED_CARDS] >> card & 1:
        work[NAMED_TOKENS] ^= 1 << work[TOKEN_OF + card]
    if work[NAMED_TOKENS] >> token & 1:
        work[NAMED_CARDS] ^= 1 << work[CARD_OF + token]
    work[CARD_OF + token] = card
    work[TOKEN_OF + card] = token
    work[NAMED_TOKENS] |= 1 << token
    work[NAMED_CARDS] |= 1 << card
    return 1 << token


def _rule_out(work: Words, tokens: int, cards: int) -> None:
    if cards_of(work, tokens & work[NAMED_TOKENS]) & cards:
        work[FITS] = 0
    while tokens:
        work[RULED_OUT + index_of(tokens)] |= cards
        tokens &= tokens - 1


def _shift(work: Words, tokens: int, source: int, target: int) -> None:
    work[PILES + source] ^= tokens
    if source == slot.KITTY_PILE:
        kept = 0
        for depth in range(work[KITTY_SIZE]):
            if tokens >> work[KITTY_ORDER + depth] & 1 == 0:
                work[KITTY_ORDER + kept] = work[KITTY_ORDER + depth]
                kept += 1
        work[KITTY_SIZE] = kept
    _put(work, tokens, target)


def _put(work: Words, tokens: int, pile: int) -> None:
    work[PILES + pile] |= tokens
    while pile == slot.KITTY_PILE and tokens:
        work[KITTY_ORDER + work[KITTY_SIZE]] = index_of(tokens)
        work[KITTY_SIZE] += 1
        tokens &= tokens - 1


def _share_out(program: Words, work: Words) -> None:
    """Shuffle the unseen cards onto the unnamed tokens, keeping to what is ruled out."""
    cards = program[table.DECK] & ~work[NAMED_CARDS]
    tokens = program[table.DECK] & ~work[NAMED_TOKENS]
    size, constrained = count(cards), False
    for number in range(size):
        token = index_of(tokens)
        work[UNNAMED + number] = token
        work[CARD_OF + token] = index_of(cards)
        _swap(work, token, work[UNNAMED + random_below(work, GENERATOR, number + 1)])
        constrained = constrained or work[RULED_OUT + token] != 0
        tokens &= tokens - 1
        cards &= cards - 1
    if constrained:
        if _mend(work, size):
            _stir(work, size)
        else:
            work[FITS] = 0


def _may_be(work: Words, token: int, card_of: int) -> bool:
    """Whether `token` may be the card that token `card_of` now has."""
    return work[RULED_OUT + token] >> work[CARD_OF + card_of] & 1 == 0


def _swap(work: Words, token: int, other: int) -> None:
    card = work[CARD_OF + token]
    work[CARD_OF + token] = work[CARD_OF + other]
    work[CARD_OF + other] = card


def _mend(work: Words, size: int) -> bool:
    """Pass each misplaced card along until it lands where it may be."""
    for number in range(size):
        token = work[UNNAMED + number]
        patience = 50 * size
        while not _may_be(work, token, token):
            patience -= 1
            if patience == 0:
                return False
            other = work[UNNAMED + random_below(work, GENERATOR, size)]
            if _may_be(work, token, other):
                _swap(work, token, other)
                token = other
    return True


def _stir(work: Words, size: int) -> None:
    """Random swaps that keep the fit, which wash out the bias of mending."""
    for turn in range(2 * size):
        token = work[UNNAMED + turn % size]
        other = work[UNNAMED + random_below(work, GENERATOR, size)]
        if _may_be(work, token, other) and _may_be(work, other, token):
            _swap(work, token, other)
