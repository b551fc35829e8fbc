"""Where things are in the solver's work area, which serves one ruleset and starts as zeros."""

from euchre_dsl.machine.slot import MAX_CARDS, MAX_SEATS

(
    WORK,  # done so far; a card tried on bit masks is 1
    WORK_LIMIT,
    WAS_LOGGING,
    TEAM,  # the seats that want the payoff high
    PLAYING,
    HELD,  # every card in the hands of those playing
    TRUMPS,
    MUST_FOLLOW,
    RANKED_UNDER,  # the card order that the tables below were made from
    STAMP,  # tells this deal's entries in the memo from older ones
    HANDS,
) = range(11)

# The search numbers the cards by *place*: suit by suit, the strongest first.
PLACE_OF = HANDS + MAX_SEATS
SUIT = PLACE_OF + MAX_CARDS
STRONGER = SUIT + MAX_CARDS  # in the same suit
WEAKER = STRONGER + MAX_CARDS
BEATEN_BY = WEAKER + MAX_CARDS
POWER = BEATEN_BY + MAX_CARDS

PAYOFFS = POWER + MAX_CARDS  # by how many of the remaining tricks the team takes
SPLIT = PAYOFFS + MAX_CARDS  # by seat
FRAMES = SPLIT + MAX_SEATS

# A frame: one seat about to play a card.
(
    SEAT,
    WAITING,  # the seats that play to this trick after it
    FOLLOWS,  # 0 on lead
    BEST,
    BEST_SEAT,
    LEFT,  # tricks, this one included
    GOAL,  # bit n is set if it will do for the team to take n of them
    UNTRIED,
    TRIED,
    FRAME_SIZE,
) = range(10)

# The memo of positions between tricks: a goal that the team can force, and one that it cannot.
MEMO = FRAMES + (MAX_CARDS + 1) * FRAME_SIZE
MEMO_HELD, MEMO_OWNER, MEMO_FORCED, MEMO_DENIED, ENTRY_SIZE = range(5)
MEMO_BITS = 15

# Saved states: the one being solved, then the stack of `stepping`.
SAVED = MEMO + (ENTRY_SIZE << MEMO_BITS)


def area_size(live_size: int) -> int:
    return SAVED + 4 * MAX_CARDS * (live_size + MAX_CARDS)
