"""Gives a ruleset's variables their slots and its piles their numbers."""

from __future__ import annotations

from euchre_dsl.compiler.alphabet import Alphabet
from euchre_dsl.compiler.program import PileInfo
from euchre_dsl.machine import slot
from euchre_dsl.ruleset import Audience, Ruleset

# Asking keeps the turns left, the next seat and the moves left. A phase inside a trick has its own.
COUNTERS_EACH = 3
COUNTERS = slot.VARIABLES
TRICK_COUNTERS = COUNTERS + COUNTERS_EACH


class Storage:
    def __init__(self, ruleset: Ruleset, alphabet: Alphabet) -> None:
        self._seats = len(ruleset.seats)
        self._sides = list(alphabet.sides.values())
        self.everyone = (1 << self._seats) - 1
        self.variables: dict[str, int] = {}
        self.variable_audiences = [self.everyone] * 2 * COUNTERS_EACH
        self._place_variables(ruleset, "hand")
        self.game_variables = self.live_size
        self._place_variables(ruleset, "game")

        owners = range(slot.MAX_SEATS)
        self.piles = [PileInfo(name, seat) for name in ("hand", "taken") for seat in owners]
        self.piles += [PileInfo("kitty"), PileInfo("trick")]
        self.pile_audiences = [0] * slot.MAX_SEATS + [self.everyone] * slot.MAX_SEATS
        self.pile_audiences += [0, self.everyone]
        self.pile_numbers = {"hand": 0, "taken": slot.TAKEN_PILE, "kitty": slot.KITTY_PILE}
        for name, pile in ruleset.piles.items():
            self.pile_numbers[name] = len(self.piles)
            audiences = self._audiences(pile.each, pile.seen_by)
            self.piles += [PileInfo(name, n if pile.each else None) for n in range(len(audiences))]
            self.pile_audiences += audiences

    @property
    def live_size(self) -> int:
        return slot.VARIABLES + len(self.variable_audiences)

    def side_of(self, seats: int) -> int:
        return sum(side for side in self._sides if side & seats)

    def _place_variables(self, ruleset: Ruleset, lasts: str) -> None:
        for name, variable in ruleset.variables.items():
            if variable.lasts == lasts:
                self.variables[name] = self.live_size
                self.variable_audiences += self._audiences(variable.each, variable.seen_by)

    def _audiences(self, each: str | None, seen_by: Audience) -> list[int]:
        owners = [1 << seat for seat in range(self._seats)] if each else [0]
        if seen_by == "owner":
            return [self.side_of(owner) for owner in owners] if each == "side" else owners
        return [self.everyone if seen_by == "everyone" else 0] * len(owners)
