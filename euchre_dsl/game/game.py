"""A game in play."""

from __future__ import annotations

import copy
import operator
import random
import secrets
from collections.abc import Iterator

from euchre_dsl.game import history, legality, position
from euchre_dsl.game.draw import draw
from euchre_dsl.game.events import Drew, Event
from euchre_dsl.game.move import IllegalMove, Move
from euchre_dsl.game.setup import Setup, apply_setup, redeal
from euchre_dsl.game.view import View, view_of
from euchre_dsl.machine import hands, log, moves, slot
from euchre_dsl.machine.bits import WORD, Words
from euchre_dsl.rules import Rules


def fresh_seed() -> int:
    """Short enough to read out and type."""
    return secrets.randbelow(10**9)


class Game:
    """A whole game. Hands follow each other by themselves, and the same seed gives the same deals.

    With `fixed_seats`, the opening draw picks only the dealer. A rule that fails during play raises
    `RulesetError` and changes nothing. `staged`, `state` and `finished_hands` are not public.
    """

    def __init__(self, rules: Rules, seed: int | None = None, *, fixed_seats: bool = False) -> None:
        if not isinstance(rules, Rules):
            raise TypeError(f"Game needs rules, such as load({rules!r})")
        self._begin(rules, fresh_seed() if seed is None else seed, Setup(), fixed_seats)

    @classmethod
    def staged(cls, rules: Rules, seed: int, setup: Setup, fixed_seats: bool = True) -> Game:
        game = cls.__new__(cls)
        game._begin(rules, seed, setup, fixed_seats)
        return game

    def _begin(self, rules: Rules, seed: int, setup: Setup, fixed_seats: bool) -> None:
        self.rules, self.seed, self._setup = rules, operator.index(seed), setup
        self._draw: Drew | None = None
        # The last state of each earlier hand, cut off after its log. States are never changed.
        self.finished_hands: tuple[Words, ...] = ()
        dealer = setup.dealer
        if dealer is None:
            self._draw = draw(rules, random.Random(self.seed), fixed_seats, setup.draw)
            dealer = self._draw.dealer
        program, state = rules.program, rules.program.blank_state()
        first = position.seat_bit(program, dealer)
        hands.start_game(state, program.words, self.seed & WORD, first, logging=1)
        if state[slot.STATUS] == slot.HAND_OVER:
            apply_setup(program, state, setup)
            self._deal(state, 0)
        self._settle(state)

    @classmethod
    def _from_state(cls, rules: Rules, state: Words) -> Game:
        game = cls.__new__(cls)
        game.rules, game.seed, game._setup = rules, state[slot.SEED], Setup()
        game._draw, game.finished_hands = None, ()
        game._settle(state)
        return game

    def _deal(self, state: Words, number: int) -> None:
        hands.next_hand(state, self.rules.program.words)
        if number < len(self._setup.deals) and state[slot.CARDS_EACH]:
            redeal(self.rules.program, state, self._setup.deals[number], number)

    def _settle(self, state: Words) -> None:
        """Go on to the next decision, and adopt the state only if no rule has failed."""
        program, finished = self.rules.program, []
        while state[slot.STATUS] == slot.HAND_OVER and not self._setup.one_hand:
            finished.append(state[: log.entry_at(program.words, state[slot.LOG_SIZE])])
            self._deal(state, len(self.finished_hands) + len(finished))
        self._codes = legality.legal_codes(program, state)
        self._legal = legality.by_move(program, self._codes)
        self.state = state
        self.finished_hands += tuple(finished)

    def legal_moves(self) -> list[Move]:
        return list(self._legal)

    def play(self, move: Move | str) -> None:
        """Make a move for the seat whose turn it is, or raise `IllegalMove` with the reason."""
        code = self._legal[self.check(move)]
        state = self.state[:]
        moves.make_move(state, self.rules.program.words, code)
        self._settle(state)

    def check(self, move: Move | str) -> Move:
        """The legal move that this stands for, without making it; or raise `IllegalMove`."""
        if isinstance(move, Move) and move in self._legal:
            return move
        if not isinstance(move, Move | str):
            raise IllegalMove(f"{move!r} is not a move.")
        if not self._legal:
            raise IllegalMove("The game is over." if self.over else "The hand is over.")
        read = legality.read_move(self.rules.program, self.state, str(move))
        if read not in self._legal:
            raise IllegalMove(legality.reason_against(self.rules.program, self.state, read))
        return read

    def view(self, seat: str | None) -> View:
        """What a seat may know; with None, what an onlooker may."""
        return view_of(self.rules, self.state, self._codes, seat, Game._from_state)

    def events(self, seat: str | None, first_deal: int = 0) -> Iterator[Event]:
        """The game as a seat or an onlooker saw it, from the deal of that number on."""
        bit = 0 if seat is None else position.seat_bit(self.rules.program, seat)
        if self._draw and first_deal == 0:
            yield self._draw
        for state in (*self.finished_hands, self.state)[first_deal:]:
            yield from history.events_of(self.rules.program, state, bit)

    def copy(self) -> Game:
        return copy.copy(self)

    @property
    def turn(self) -> str | None:
        """The seat to move, or None once the game is over."""
        return position.turn(self.rules.program, self.state)

    @property
    def over(self) -> bool:
        return position.is_over(self.state)

    @property
    def winner(self) -> str | None:
        """A side, or "tie". None before the end, and if the game was stopped for never ending."""
        return position.winner(self.rules.program, self.state)

    @property
    def score(self) -> dict[str, int]:
        return position.score(self.rules.program, self.state)

    @property
    def dealer(self) -> str:
        return position.dealer(self.rules.program, self.state)

    @property
    def hands_played(self) -> int:
        """Scored hands; those thrown in do not count."""
        return self.state[slot.HANDS_PLAYED]

    def __repr__(self) -> str:
        return f"<Game of {self.rules.name}: score {self.score}, turn {self.turn}>"
