"""Where things are in a compiled ruleset."""

from euchre_dsl.machine.slot import MAX_CARDS, MAX_PILES, MAX_SEATS

MAX_STRAINS = 12
RANK_COUNT = 14  # two to ace, and the joker

(
    SEAT_COUNT,
    EVERYONE,
    CARD_COUNT,
    DECK,
    PILE_COUNT,
    STRAIN_COUNT,
    CUT_LEAST,  # 0 when there is no cut
    MUST_FOLLOW,
    LAST_EQUAL_WINS,
    # 1 when card play has no restrictions or effects, and all that follows it counts only tricks.
    TRICKS_ONLY,
    # The end of the game.
    START_SCORE,
    TARGET,
    TARGET_SIGN,  # 1 counting up, -1 counting down, 0 without a target
    HAND_LIMIT,
    WIN_BY,
    BEST_SIGN,  # 1 when the highest score wins, -1 when the lowest does
    CAN_LOSE,
    LOSE_AT,
    DEAL_LIMIT,
    # Places in the state.
    GAME_VARIABLES,
    LIVE_SIZE,
    STOCK,
    OPENING,
    CONSTANTS,
    SCRATCH,
    CLAIMS,
    LOG,
    STATE_SIZE,
    # Addresses in the program.
    CONSTANT_VALUES,
    VARIABLE_AUDIENCES,
    ORDERS,
    RULES,
    RULE_COUNT,
    ROWS,
    ROW_COUNT,
    GAME_START,
    HAND_START,
    AFTER_TRICKS,
    ALLIES,
    SIDES,  # for each set of seats, the seats of their sides
) = range(40)
RANK_OF = SIDES + (1 << MAX_SEATS)
PRINTED_SUIT_OF = RANK_OF + MAX_CARDS
CARDS_OF_RANK = PRINTED_SUIT_OF + MAX_CARDS
CARDS_PRINTED = CARDS_OF_RANK + RANK_COUNT
DEAL_ORDER = CARDS_PRINTED + MAX_STRAINS  # for each card dealt, how far left of the dealer it goes
PILE_AUDIENCES = DEAL_ORDER + MAX_CARDS
HEADER_SIZE = PILE_AUDIENCES + MAX_PILES

# A card order. The first holds while there is no trump; then there is one for each strain.
ORDER_TRUMPS = 0
ORDER_POWER = 1
ORDER_FOLLOWS = ORDER_POWER + MAX_CARDS
ORDER_SUIT = ORDER_FOLLOWS + MAX_CARDS
ORDER_CARDS = ORDER_SUIT + MAX_CARDS  # by suit
ORDER_SIZE = ORDER_CARDS + MAX_STRAINS

# A phase that asks. Its restrictions follow it, those that yield last.
PHASE_NUMBER, PHASE_FIRST_RULE, PHASE_RULE_COUNT, PHASE_RESTRICTION_COUNT, PHASE_SIZE = range(5)

# A restriction, followed by the address of its test (or 0) for each rule of the phase.
RESTRICTION_YIELDS, RESTRICTION_PUBLIC, RESTRICTION_SIZE = range(3)

# A rule: one named move of one phase. Rule 0 plays a card to a trick.
RULE_EFFECTS, RULE_SAYS, RULE_SECRET, RULE_WEIGHT, RULE_PICKS, RULE_PICK_COUNT, RULE_SIZE = range(7)
PLAY_RULE = 0

# A pick: one thing that a move chooses. One that joins adds to the set begun before it.
PICK_SOURCE, PICK_SLOT, PICK_KIND, PICK_JOINS, PICK_SIZE = range(5)
PICKS_NUMBER, PICKS_CARD, PICKS_OTHER = range(3)

ROW_GROUP, ROW_ONLY, ROW_SIZE = range(3)
