"""House files that load, each with a fault that only play brings out: its code, line and text.

The text follows the line `extends: GAME`, so its first line is line 2.
"""

from textwrap import dedent

_STUCK = """
    options: {stick_the_dealer: true}
    restrictions:
      hold_it:
        forbid: name_trump.call
        when: not any(both(hand(player), printed(suit)))
        because: Hold the suit.
"""


def _row(when, points="1 / 0", more=""):
    return f"scoring:\n  odd:\n    when: {when}\n    to: everyone\n    points: {points}\n{more}"


PLANTED = {
    "a stuck dealer who holds only the turned suit": ("no-move", 4, _STUCK),
    "the same with 32 cards": ("no-move", 4, _STUCK + "    deck: {size: 32}"),
    "a hand of nothing but trumps": (
        "no-move",
        3,
        """
        restrictions:
          no_trump_lead: {forbid: play, when: trick == none and card in trumps, because: Not trump}
        """,
    ),
    "everyone passes": (
        "none-used",
        3,
        """
        phases:
          rotate: {at: hand_end, do: next_dealer = left(maker)}
        """,
    ),
    "the seventh pass, at nine points": (
        "no-move",
        3,
        """
        restrictions:
          late:
            forbid: [name_trump.call, name_trump.pass]
            when: player == dealer and score(player) == 9
            because: Too late.
        """,
    ),
    "a lone march": ("divided-by-zero", 6, _row("lone and swept")),
    "a loner without a trick": ("divided-by-zero", 6, _row("lone and tricks(makers) == 0")),
    "the dealer's lone march in the second round": (
        "divided-by-zero",
        6,
        _row("lone and maker == dealer and not ordered and swept"),
    ),
    "a turned joker that is ordered up": (
        "divided-by-zero",
        6,
        _row("upcard == joker and ordered", more="deck: {size: 32, jokers: 1}"),
    ),
    "a hand of nines and tens": (
        "divided-by-zero",
        6,
        _row("dealt(dealer) in [9, 10] of suits"),
    ),
    "the last point of a long game": (
        "divided-by-zero",
        6,
        _row("score(player) >= 499", more="game: {target: 500}"),
    ),
    "the last of many hands": (
        "divided-by-zero",
        6,
        _row("hands_played == 199", more="game: {hands: 200}"),
    ),
    "a variable that grows from hand to hand": (
        "divided-by-zero",
        6,
        """
        variables:
          euchres: {type: number, each: side, lasts: game}
        phases:
          tally: {at: hand_end, when: not thrown_in and euchred, do: euchres(defenders) += 1}
        scoring: {made: {points: 3 / (3 - euchres(makers))}}
        """,
    ),
    "a game's first hand": (
        "none-used",
        5,
        """
        variables:
          last_maker: {type: seat, lasts: game}
        phases:
          recall: {at: hand_end, do: [next_dealer = left(last_maker), last_maker = dealer]}
        """,
    ),
    "a game's start": (
        "none-used",
        3,
        """
        phases:
          begin: {at: game_start, do: next_dealer = left(maker)}
        """,
    ),
    "a label": ("none-used", 4, 'display:\n  labels:\n    next: "After {left(maker)}"'),
    "a prompt": ("none-used", 3, 'phases:\n  name_trump: {prompt: "Beat {left(maker)}?"}'),
    "table talk": (
        "none-used",
        3,
        'phases:\n  name_trump: {moves: {pass: {says: "Over to {left(maker)}"}}}',
    ),
    "a reason": ("none-used", 3, 'restrictions:\n  turned_down: {because: "Ask {left(maker)}"}'),
    "allies": ("none-used", 2, "allies: player + left(maker)"),
    "a removed row": ("unscored-hand", 3, "scoring:\n  lone_march: remove"),
    "a gap between rows": (
        "unscored-hand",
        3,
        "scoring:\n  euchre: {when: euchred and not (lone and tricks(makers) == 0)}",
    ),
    "no points": (
        "nobody-wins",
        2,
        "scoring: {made: 0, march: 0, lone_made: 0, lone_march: 0, euchre: -2}",
    ),
    "no bids": (
        "nobody-wins",
        3,
        "restrictions:\n  hush: {forbid: [order_up.order, name_trump.call], because: Hush.}",
    ),
    "a condition that cannot hold": ("nobody-wins", 2, "game: {only_if: lone and not lone}"),
    "always a tie": (
        "nobody-wins",
        3,
        "game: {hands: 4}\nscoring: {made: 0, march: 0, lone_made: 0, lone_march: 0, euchre: 0}",
    ),
    "thirteen tricks": ("divided-by-zero", 6, _row("tricks(side(player)) == 13"), "whist"),
    "a slam that is bid and made": (
        "divided-by-zero",
        6,
        _row("high_bid == 10 and not failed"),
        "five-hundred",
    ),
    "shooting the moon": ("divided-by-zero", 6, _row("moon_shooter != none"), "hearts"),
}


def planted(name):
    """The file's text, and the code and line of its fault."""
    code, line, text, *game = PLANTED[name]
    return f"extends: {game[0] if game else 'standard'}\n{dedent(text).strip()}\n", code, line
