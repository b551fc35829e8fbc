"""Which moves are legal and why another is not. Both answers come from the same sifting."""

from __future__ import annotations

from euchre_dsl import notation
from euchre_dsl.compiler import Program
from euchre_dsl.game import position, wording
from euchre_dsl.game.faults import fault_error
from euchre_dsl.game.move import IllegalMove, Move, decode, read_choices, split_move
from euchre_dsl.language.values import Type
from euchre_dsl.machine import knowledge, moves, slot, table
from euchre_dsl.machine.bits import Words, index_of


def legal_codes(program: Program, state: Words) -> list[int]:
    """The machine's legal moves. Raises the error of any rule that has failed."""
    codes: Words = []
    if state[slot.STATUS] == slot.ASKING:
        codes = [0] * moves.MAX_MOVES
        del codes[moves.list_moves(state, program.words, codes) :]
    if state[slot.FAULT]:
        raise fault_error(program, state)
    return codes


def by_move(program: Program, codes: list[int]) -> dict[Move, int]:
    """Equal cards are one move to a player."""
    found: dict[Move, int] = {}
    for code in codes:
        found.setdefault(decode(program, code), code)
    return found


def read_move(program: Program, state: Words, text: str) -> Move:
    """The move of the current phase that `text` spells, legal or not."""
    phase = state[slot.PHASE]
    first = program.words[phase + table.PHASE_FIRST_RULE]
    offered = program.rules[first : first + program.words[phase + table.PHASE_RULE_COUNT]]
    name, words = split_move(text)
    for rule in offered:
        if rule.name == name:
            return read_choices(program.alphabet, rule, words)
    legal = dict.fromkeys(decode(program, code).name for code in legal_codes(program, state))
    raise IllegalMove(f'"{text.strip()}" is not a move now. The choice is: {", ".join(legal)}.')


def reason_against(program: Program, state: Words, move: Move) -> str:
    """Why a move of the current phase is not legal."""
    aside, offered, words = state[:], [0] * moves.MAX_MOVES, program.words
    size = moves.list_candidates(aside, words, offered)
    standing = [code for code in offered[:size] if decode(program, code) == move]
    if not standing:
        return _not_offered(program, state, move, offered[:size])
    for number, restriction in enumerate(position.current_phase(program, state).restrictions):
        size = moves.sift(
            aside, words, moves.restriction_entry(aside, words, number), offered, size
        )
        code, standing = standing[0], [code for code in standing if code in offered[:size]]
        if not standing:
            moves.bind(aside, words, code)
            reason = restriction.reasons[moves.rule_of(code)]
            return wording.spoken(program, aside, reason, state[slot.PLAYER])
    raise AssertionError(f"{move} is legal")


def _not_offered(program: Program, state: Words, move: Move, offered: list[int]) -> str:
    alphabet, seat = program.alphabet, state[slot.PLAYER]
    hand = knowledge.visible_cards(state, program.words, index_of(seat), seat)
    same_name = [code for code in offered if program.rules[moves.rule_of(code)].name == move.name]
    picked = [moves.cards_picked(program.words, code) for code in same_name]
    if any(picked) and not any(cards & ~hand for cards in picked):
        for card in move.choices:
            if card in alphabet.cards and not alphabet.mask(Type.CARD, card) & hand:
                return f"You do not hold the {card}."
    if moves.is_card_play(state, program.words):
        return _must_follow(program, state, move.choices[0])
    choices = dict.fromkeys(" ".join(decode(program, code).choices) for code in same_name)
    if not choices:
        return f'There is nothing that you can "{move.name}" now.'
    listed = ", ".join(choices) if len(choices) <= 12 else ", ".join([*choices][:12]) + ", ..."
    return f'"{move}" is not on offer. The choice is: {listed}.'


def _must_follow(program: Program, state: Words, card: str) -> str:
    alphabet, led = program.alphabet, state[slot.LED]
    suit = alphabet.spoken(Type.SUIT, led)
    if alphabet.name(Type.SUIT, led) not in notation.SUITS:
        return "You must follow the lead with a card of its kind."
    printed = program.words[table.CARDS_PRINTED + index_of(led)]
    moved = f" The {card} is a trump." if alphabet.mask(Type.CARD, card) & printed else ""
    return f"You must follow suit: {suit} were led.{moved}"
