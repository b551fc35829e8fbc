"""The instructions. Each is four words: its code, then `a`, `b` and `c`.

Operands are slots of the state unless noted. Constants have slots too.
"""

SIZE = 4

(
    # Go to address `a` if `b` and `c` are so related.
    JUMP_EQUAL,
    JUMP_UNEQUAL,
    JUMP_LESS,
    JUMP_AT_MOST,
    JUMP_OVERLAP,
    JUMP_APART,
    # Flow.
    JUMP,
    RETURN,  # stop, giving `a`
    ASK,  # stop for a move in the phase at address `a`
    NEED,  # fault if `a` is none
    NEXT_ASKED,  # the next of seats `b`, with the count of turns at `c`; else go to `a`
    NEXT_CARD,  # go to `a` while the trick lacks cards; else award it
    BEGIN_TRICK,  # go to `a` if no trick can be played
    # `a` becomes a function of `b` and `c`.
    COPY,
    UNION,
    WITHOUT,
    BOTH,
    GATHER,  # the sum of the by-seat array that starts at slot `c`, over seats `b`
    SIDE,
    LEFT,
    NEXT,
    FIRST,
    COUNT,
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    MODULO,
    MAX,
    MIN,
    RANGE,
    RANK,
    SUIT,
    PRINTED_SUIT,
    POWER,
    BEATS,
    OF_RANKS,
    OF_SUITS,
    PRINTED,
    SAME_COLOUR,
    HOLDER,
    PLAYABLE,
    TOP,
    # Effects.
    SCATTER,  # store `c` for seats `b` in the by-seat array that starts at slot `a`
    SET_TRUMP,
    MOVE,  # cards `a` to pile number `c`, or to seat `b`'s pile of that kind
    SHOW,  # cards `a` to seats `b`
    HIDE,
    EXPOSE,  # pile number `c`, or seat `b`'s pile of that kind
    SIT_OUT,
    DEAL,  # `a` cards each, after seat `b` cuts
    LOOK,
    CLAIM,  # row number `a` offers `c` points to the sides of seats `b`
    SETTLE,
    FINISH,  # end the hand; seats `a` count out first, and seats `b` may win
    RESUME,  # after this move, go on from address `a`
    NOTE,  # a value for the line about to be said
    SAY,  # line number `a`, by seat `b`
    FAIL,  # with fault number `a`
) = range(59)
