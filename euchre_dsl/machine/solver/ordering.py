"""Which cards `forcing` need try, and which of them first."""

from euchre_dsl.machine.bits import Words, index_of
from euchre_dsl.machine.solver import area

# How a card's trick looks. Each step outweighs any difference of power.
_SURE, _PARTNERS, _AHEAD = 900, 600, 300


def playable(work: Words, seat: int, follows: int) -> int:
    hand = work[area.HANDS + index_of(seat)]
    return hand & follows if hand & follows and work[area.MUST_FOLLOW] else hand


def distinct_cards(work: Words, frame: int) -> int:
    """The playable cards, less each that is as good as the one above it."""
    seat, follows = work[frame + area.SEAT], work[frame + area.FOLLOWS]
    kept = cards = playable(work, seat, follows)
    others = work[area.HELD] & ~work[area.HANDS + index_of(seat)]
    if follows:
        others |= 1 << work[frame + area.BEST]
    above = index_of(cards)
    cards &= cards - 1
    while cards:
        card = index_of(cards)
        suit, weaker = work[area.SUIT + above], work[area.WEAKER + above]
        # Both ends count as between, for another's copy of either card tells them apart.
        between = suit & ~work[area.STRONGER + above] & ~work[area.WEAKER + card]
        if suit >> card & 1 and (weaker >> card & 1 == 0 or between & others == 0):
            kept ^= 1 << card
        above = card
        cards &= cards - 1
    return kept


def likeliest_card(work: Words, frame: int) -> int:
    """The untried card most likely to settle the frame."""
    cards = work[frame + area.UNTRIED]
    if cards & (cards - 1) == 0:
        return index_of(cards)
    # If taking no trick will do for the team, both sides are trying to lose them.
    sign = -1 if work[frame + area.GOAL] & 1 else 1
    chosen, most = 0, -2 * _SURE
    while cards:
        promise = sign * _promise(work, frame, index_of(cards))
        if promise > most:
            chosen, most = index_of(cards), promise
        cards &= cards - 1
    return chosen


def _promise(work: Words, frame: int, card: int) -> int:
    """High for a card that gets the trick for the mover's side, and for a cheap one."""
    seat, follows = work[frame + area.SEAT], work[frame + area.FOLLOWS]
    side = work[area.TEAM] if work[area.TEAM] & seat else ~work[area.TEAM]
    takes = follows == 0 or work[area.BEATEN_BY + work[frame + area.BEST]] >> card & 1 != 0
    beaters = work[area.BEATEN_BY + (card if takes else work[frame + area.BEST])]
    suit, waiting = follows or work[area.SUIT + card], work[frame + area.WAITING]
    threats = _playable_by(work, waiting & ~side, suit) & beaters
    ahead = takes or work[frame + area.BEST_SEAT] & side != 0
    power = work[area.POWER + card]
    if ahead and threats == 0:
        return _SURE - power if follows else _SURE + power
    rescuers = _playable_by(work, waiting & side, suit) & beaters
    while rescuers:
        if work[area.BEATEN_BY + index_of(rescuers)] & threats == 0:
            return _PARTNERS - power
        rescuers &= rescuers - 1
    return _AHEAD - power if ahead else -power


def _playable_by(work: Words, seats: int, follows: int) -> int:
    cards = 0
    while seats:
        cards |= playable(work, seats, follows)
        seats &= seats - 1
    return cards
