"""Where things are in a game's state.

The fixed slots below come first, then the ruleset's variables. Together they are the *live* part,
which is all that a search needs to save. After it, at places given by `table`, come the stock as
dealt, the live part as it was when the hand opened, constants, scratch space and the log.
"""

MAX_SEATS = 6
MAX_CARDS = 62
MAX_PILES = 32

# These last the whole game.
SEED = 0
LUCK = 1  # the generator that bots draw on; deals never do
LOGGING = 2
DEALS = 3
HANDS_PLAYED = 4
DEALER = 5
CUT = 6
SCORE = 7  # by seat; partners hold the same number

# These are cleared for each hand.
HAND_SLOTS = SCORE + MAX_SEATS
(
    STATUS,
    FAULT,
    FAULT_AT,
    RESUME_AT,
    PHASE,  # the address of its entry in the program
    PLAYER,
    PLAYING,
    NEXT_DEALER,
    CARDS_EACH,
    LAST_DEALT,
    KITTY_SIZE,
    FACE_UP,
    EVER_SHOWN,
    NAMED,  # cards that the move being made has named aloud
    TRUMP,
    TRUMPS,
    ORDER,  # the address of the card order under this trump
    LEADER,
    TO_PLAY,
    YET_TO_PLAY,
    CARD,
    LED,
    FOLLOWS,  # the cards that follow the lead; 0 before it
    BEST_CARD,  # a card's index, not its bit
    BEST_SEAT,
    TRICK_WINNER,
    LAST_TRICK,
    PLAYED,
    TRICKS_PLAYED,
    THROWN_IN,
    CLAIM_COUNT,
    ROWS_PAID,
    WINNERS,
    LOG_SIZE,
    POINTS,
) = range(HAND_SLOTS, HAND_SLOTS + 35)
TRICKS = POINTS + MAX_SEATS
LACKS = TRICKS + MAX_SEATS  # by seat: cards that everyone knows it does not hold
DEALT = LACKS + MAX_SEATS
PILES = DEALT + MAX_SEATS
SEEN_BY = PILES + MAX_PILES
KITTY_ORDER = SEEN_BY + MAX_PILES  # card indices, top first
VARIABLES = KITTY_ORDER + MAX_CARDS

# Piles by number. A seat's hand has the seat's own index.
TAKEN_PILE = MAX_SEATS
KITTY_PILE = TAKEN_PILE + MAX_SEATS
TRICK_PILE = KITTY_PILE + 1
RULESET_PILES = TRICK_PILE + 1

HANDS = PILES
TAKEN = PILES + TAKEN_PILE
KITTY = PILES + KITTY_PILE
TRICK = PILES + TRICK_PILE

# Values of STATUS.
ASKING, HAND_OVER, GAME_OVER, STOPPED, FAULTED = range(5)
