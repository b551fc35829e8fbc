"""The names and functions that every ruleset has. docs/language.md describes them."""

from dataclasses import dataclass

from euchre_dsl.language.values import Type

NAMES = {
    "dealer": Type.SEAT,
    "next_dealer": Type.SEAT,
    "everyone": Type.SEATS,
    "playing": Type.SEATS,
    "trump": Type.SUIT,
    "suits": Type.SUITS,
    "strains": Type.SUITS,
    "deck": Type.CARDS,
    "kitty": Type.CARDS,
    "trumps": Type.CARDS,
    "last_dealt": Type.CARD,
    "trick": Type.CARDS,
    "led": Type.SUIT,
    "leader": Type.SEAT,
    "winning_card": Type.CARD,
    "winning_seat": Type.SEAT,
    "last_trick": Type.CARDS,
    "winner": Type.SEAT,
    "played": Type.CARDS,
    "tricks_played": Type.NUMBER,
    "hands_played": Type.NUMBER,
    "thrown_in": Type.FLAG,
}
SETTABLE = ("trump", "next_dealer", "leader")

# Names that only some places have, with where they are to be had.
BOUND = {
    "player": "it is known in moves, restrictions, scoring rows, labels and around a card's play",
    "it": 'it is known after "where", and inside highest, lowest and total',
    "card": "it is known in a move that chooses it, and at: after_card",
}


@dataclass(frozen=True)
class Signature:
    result: Type
    parameters: tuple[Type, ...]
    optional: int = 0  # how many of the last parameters may be left out
    takes_none: bool = False


FUNCTIONS = {
    "left": Signature(Type.SEAT, (Type.SEAT, Type.NUMBER), optional=1),
    "right": Signature(Type.SEAT, (Type.SEAT, Type.NUMBER), optional=1),
    "next": Signature(Type.SEAT, (Type.SEATS, Type.SEAT)),
    "side": Signature(Type.SEATS, (Type.SEATS,)),
    "partners": Signature(Type.SEATS, (Type.SEATS,)),
    "opponents": Signature(Type.SEATS, (Type.SEATS,)),
    "hand": Signature(Type.CARDS, (Type.SEATS,)),
    "dealt": Signature(Type.CARDS, (Type.SEATS,)),
    "taken": Signature(Type.CARDS, (Type.SEATS,)),
    "playable": Signature(Type.CARDS, (Type.SEAT,)),
    "holder": Signature(Type.SEAT, (Type.CARDS,), takes_none=True),
    "tricks": Signature(Type.NUMBER, (Type.SEATS,)),
    "score": Signature(Type.NUMBER, (Type.SEATS,)),
    "points": Signature(Type.NUMBER, (Type.SEATS,)),
    "rank": Signature(Type.RANK, (Type.CARD,)),
    "suit": Signature(Type.SUIT, (Type.CARD,)),
    "printed_suit": Signature(Type.SUIT, (Type.CARD,)),
    "printed": Signature(Type.CARDS, (Type.SUITS,)),
    "same_colour": Signature(Type.SUIT, (Type.SUIT,)),
    "beats": Signature(Type.FLAG, (Type.CARD, Type.CARD)),
    "max": Signature(Type.NUMBER, (Type.NUMBER, Type.NUMBER)),
    "min": Signature(Type.NUMBER, (Type.NUMBER, Type.NUMBER)),
    "abs": Signature(Type.NUMBER, (Type.NUMBER,)),
}
# These take sets of any type, so the checker treats each itself.
SET_FUNCTIONS = ("count", "any", "both", "highest", "lowest", "total", "top")
OTHER_SPELLINGS = {"same_color": "same_colour"}
