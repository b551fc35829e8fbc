"""What one seat may know."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from euchre_dsl.compiler import Program
from euchre_dsl.compiler.alphabet import indices
from euchre_dsl.game import events, history, legality, position, wording
from euchre_dsl.game.move import Move
from euchre_dsl.language.values import Type
from euchre_dsl.machine import knowledge, moves, proposal, sampling, slot, table
from euchre_dsl.machine.bits import WORD, Words, count, derive_seed, index_of
from euchre_dsl.rules import Rules

if TYPE_CHECKING:
    from euchre_dsl.game.game import Game

# Spades, hearts, clubs, diamonds, so that the colours alternate; a card of no suit goes first.
_SUIT_ORDER = {0: 0, 8: 1, 4: 2, 1: 3, 2: 4}


@dataclass(frozen=True)
class View:
    """A snapshot that holds nothing hidden from `seat`. With no seat, it is an onlooker's.

    Get one from `Game.view`. The fields that its `repr` leaves out are not public.
    """

    seat: str | None
    prompt: str
    labels: tuple[str, ...]
    rules: Rules = field(compare=False)
    known: Words = field(repr=False, hash=False)  # the state, with what is hidden wiped out
    legal_codes: tuple[int, ...] = field(repr=False)
    _hand_sizes: tuple[int, ...] = field(repr=False)
    _make_game: Callable[[Rules, Words], Game] = field(repr=False, compare=False)

    def legal_moves(self) -> list[Move]:
        """Empty unless it is this seat's turn."""
        return list(legality.by_move(self._program, list(self.legal_codes)))

    @property
    def hand(self) -> tuple[str, ...]:
        """The cards that this seat holds and has looked at: trumps first, high to low."""
        return self._sorted(self.known[slot.HANDS + index_of(self.seat_bit)] if self.seat else 0)

    @cached_property
    def history(self) -> tuple[events.Event, ...]:
        """This hand so far."""
        return tuple(history.events_of(self._program, self.known, self.seat_bit))

    def sample(self, rng: random.Random) -> Game:
        """A game that looks the same from this seat, with the hidden cards dealt afresh."""
        if self.seat is None:
            raise ValueError("only a seat's view can be sampled, not an onlooker's")
        # `random` is the one method that the standard generator and NumPy's share.
        seed = int(rng.random() * 2**53) & WORD
        world, work = self._program.blank_state(), [0] * proposal.WORK_SIZE
        work[proposal.GENERATOR] = seed
        legal = [0] * moves.MAX_MOVES
        words = self._program.words
        sampling.sample(self.known, words, self.seat_bit, world, work, legal, sampling.TRIES)
        world[slot.SEED] = derive_seed(seed, 0)
        return self._make_game(self.rules, world)

    @property
    def turn(self) -> str | None:
        return position.turn(self._program, self.known)

    @property
    def phase(self) -> str | None:
        return position.current_phase(self._program, self.known).name if self.turn else None

    @property
    def dealer(self) -> str:
        return position.dealer(self._program, self.known)

    @property
    def trump(self) -> str | None:
        return position.trump(self._program, self.known)

    @property
    def trumps(self) -> tuple[str, ...]:
        """Every card that is a trump now, from the highest down."""
        return self._sorted(self.known[slot.TRUMPS])

    @property
    def trick(self) -> tuple[tuple[str, str], ...]:
        """The seats and cards of the trick in play, from the lead on."""
        plays: list[tuple[str, str]] = []
        for event in self.history:
            if isinstance(event, events.TrickWon):
                plays.clear()
            elif isinstance(event, events.Moved) and event.phase == self._program.rules[0].phase:
                plays.append((event.seat, event.move.choices[0]))
        return tuple(plays)

    @property
    def tricks(self) -> dict[str, int]:
        """Tricks won in this hand, by side."""
        return position.tricks(self._program, self.known)

    @property
    def score(self) -> dict[str, int]:
        return position.score(self._program, self.known)

    @property
    def hands_played(self) -> int:
        return self.known[slot.HANDS_PLAYED]

    @property
    def playing(self) -> tuple[str, ...]:
        """The seats that do not sit out."""
        return self._program.alphabet.names(Type.SEAT, self.known[slot.PLAYING])

    @property
    def hand_sizes(self) -> dict[str, int]:
        return dict(zip(self.rules.seats, self._hand_sizes, strict=True))

    @property
    def visible(self) -> dict[events.Pile, tuple[str, ...]]:
        """The cards in sight, other than this seat's hand and the tricks."""
        own = index_of(self.seat_bit) if self.seat else None
        tricks = (*range(slot.TAKEN_PILE, slot.KITTY_PILE), slot.TRICK_PILE)
        return {
            history.pile_named(self._program, pile): self._sorted(cards)
            for pile in range(len(self._program.piles))
            if (cards := self.known[slot.PILES + pile]) and pile != own and pile not in tricks
        }

    @property
    def seat_bit(self) -> int:
        return position.seat_bit(self._program, self.seat) if self.seat else 0

    @property
    def _program(self) -> Program:
        return self.rules.program

    def _sorted(self, cards: int) -> tuple[str, ...]:
        words, order, trumps = self._program.words, self.known[slot.ORDER], self.known[slot.TRUMPS]

        def place(card: int) -> tuple[int, int]:
            suit = words[order + table.ORDER_SUIT + card]
            group = -1 if trumps >> card & 1 else _SUIT_ORDER[suit]
            return group, -words[order + table.ORDER_POWER + card]

        return tuple(
            self._program.alphabet.cards[card] for card in sorted(indices(cards), key=place)
        )


def view_of(
    rules: Rules,
    state: Words,
    legal_codes: list[int],
    seat: str | None,
    make_game: Callable[[Rules, Words], Game],
) -> View:
    program = rules.program
    bit = 0 if seat is None else position.seat_bit(program, seat)
    known = program.blank_state()
    knowledge.redact(state, program.words, bit, known)
    to_move = state[slot.STATUS] == slot.ASKING and state[slot.PLAYER] == bit
    return View(
        seat=program.alphabet.name(Type.SEAT, bit),
        prompt=wording.prompt(program, state) if to_move else "",
        labels=wording.labels(program, state, bit),
        rules=rules,
        known=known,
        legal_codes=tuple(legal_codes) if to_move else (),
        _hand_sizes=tuple(count(state[slot.HANDS + n]) for n in range(len(rules.seats))),
        _make_game=make_game,
    )
