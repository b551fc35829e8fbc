"""The one place where rules execute.

A game is one flat array of integers (`slot` names its parts) and a ruleset is another (`table`).
The functions here only index those arrays and do integer arithmetic, so the same source runs on
lists under CPython and, through `native`, on pointers under Numba.

A seat, suit, rank or card is a single bit, and a set of them is a mask. So `none` is 0, and can
never be mistaken for the first seat or suit.
"""
