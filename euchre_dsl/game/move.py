"""Moves as players write them, and their translation to and from the machine's integers."""

from __future__ import annotations

from dataclasses import dataclass

from euchre_dsl import notation
from euchre_dsl.compiler import Program
from euchre_dsl.compiler.alphabet import Alphabet
from euchre_dsl.compiler.program import RuleInfo
from euchre_dsl.language.values import Type
from euchre_dsl.machine import moves


class IllegalMove(ValueError):
    """A move that cannot be made now. Its text is the reason."""


@dataclass(frozen=True)
class Move:
    """`Move("play", ("JH",))` is written `play JH`."""

    name: str
    choices: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.name, *self.choices))


def decode(program: Program, code: int) -> Move:
    rule = program.rules[moves.rule_of(code)]
    picks = ((kind, moves.pick_of(code, number)) for number, kind in enumerate(rule.picks))
    members = program.alphabet.members
    return Move(
        rule.name,
        tuple(str(pick) if kind == Type.NUMBER else members(kind)[pick] for kind, pick in picks),
    )


def split_move(text: str) -> tuple[str, list[str]]:
    name, *words = text.replace(",", " ").split() or [""]
    return name.lower().replace("-", "_"), words


def read_choice(alphabet: Alphabet, kind: Type, word: str) -> str | None:
    """The written form of a number, seat, suit, rank or card of this ruleset, if `word` is one."""
    if kind == Type.NUMBER:
        return str(int(word)) if word.isascii() and word.isdigit() and len(word) < 10 else None
    members = alphabet.members(kind)
    spellings = {member.lower(): member for member in members}
    if kind == Type.SEAT:
        spellings |= {notation.seat_title(seat).lower(): seat for seat in members}
    elif kind == Type.SUIT:
        spellings |= {name.lower(): strain for strain, name in alphabet.strain_names.items()}
    readers = {
        Type.CARD: notation.read_card,
        Type.SUIT: notation.read_suit,
        Type.RANK: notation.read_rank,
    }
    found = spellings.get(word.lower()) or (readers[kind](word) if kind in readers else None)
    return found if found in members else None


def read_choices(alphabet: Alphabet, rule: RuleInfo, words: list[str]) -> Move:
    """The move of this rule that the words name, with each set of choices in the usual order."""
    if rule.picks and rule.picks[-1] == Type.SUIT and len(words) > len(rule.picks):
        words = [*words[: len(rule.picks) - 1], " ".join(words[len(rule.picks) - 1 :])]
    if len(words) != len(rule.picks):
        form = " ".join((rule.name, *(kind.upper() for kind in rule.picks)))
        raise IllegalMove(f'Write that move as "{form}".')
    chosen = []
    for group, kind, word in zip(rule.choices, rule.picks, words, strict=True):
        choice = read_choice(alphabet, kind, word)
        if choice is None:
            raise IllegalMove(f'"{word}" is not {kind.described} in this game.')
        position = 0 if kind == Type.NUMBER else alphabet.members(kind).index(choice)
        chosen.append((group, position, choice))
    return Move(rule.name, tuple(choice for _, _, choice in sorted(chosen)))
