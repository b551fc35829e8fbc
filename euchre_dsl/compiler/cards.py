"""The card tables: what each card is, and how the cards rank under each trump."""

from __future__ import annotations

from collections.abc import Sequence

from euchre_dsl import notation
from euchre_dsl.compiler.alphabet import RANKS, Alphabet, indices
from euchre_dsl.machine import table
from euchre_dsl.machine.bits import Words
from euchre_dsl.ruleset import Ruleset

_TRUMP_BONUS = 20
_TOP_TRUMP = 100


def _rank(card: str) -> int:
    return RANKS.index(card if card == notation.JOKER else card[:-1])


def _printed_suit(card: str) -> int:
    return 0 if card == notation.JOKER else 1 << notation.SUITS.index(card[-1])


def fill_faces(words: Words, alphabet: Alphabet) -> None:
    for index, card in enumerate(alphabet.cards):
        words[table.RANK_OF + index] = 1 << _rank(card)
        words[table.PRINTED_SUIT_OF + index] = _printed_suit(card)
        words[table.CARDS_OF_RANK + _rank(card)] |= 1 << index
        for suit in indices(_printed_suit(card)):
            words[table.CARDS_PRINTED + suit] |= 1 << index


def fill_deal_order(words: Words, ruleset: Ruleset) -> None:
    size = words[table.CARD_COUNT]
    passes = ruleset.deal.packets or ((1,) * len(ruleset.seats),) * size
    order = [seat for each in passes for seat, packet in enumerate(each, 1) for _ in range(packet)]
    for position, seat in enumerate(order[:size]):
        words[table.DEAL_ORDER + position] = seat


def card_order(
    alphabet: Alphabet, trump: int = 0, top_trumps: Sequence[int] = (), reversed_ranks: bool = False
) -> Words:
    """The table for one trump, given the cards above its ace from the highest down."""
    cards = alphabet.cards
    suits = [_printed_suit(card) for card in cards]
    powers = [len(RANKS) - _rank(card) if reversed_ranks else 1 + _rank(card) for card in cards]
    for index, suit in enumerate(suits):
        powers[index] += _TRUMP_BONUS if suit & trump else 0
    for place, group in reversed(list(enumerate(top_trumps))):
        for index in indices(group):
            suits[index], powers[index] = trump, _TOP_TRUMP + len(top_trumps) - place
    members = dict.fromkeys(suits, 0)
    for index, suit in enumerate(suits):
        members[suit] |= 1 << index
    order = [0] * table.ORDER_SIZE
    order[table.ORDER_TRUMPS] = members.get(trump, 0) if trump else 0
    for index, suit in enumerate(suits):
        order[table.ORDER_POWER + index] = powers[index]
        order[table.ORDER_FOLLOWS + index] = members[suit]
        order[table.ORDER_SUIT + index] = suit
    for strain in range(len(alphabet.strains)):
        order[table.ORDER_CARDS + strain] = members.get(1 << strain, 0)
    return order
