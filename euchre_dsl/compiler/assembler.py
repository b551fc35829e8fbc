"""Collects instructions and tables, and fixes their addresses and slots at the end."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from euchre_dsl.diagnostics import Place
from euchre_dsl.machine import moves, table
from euchre_dsl.machine.bits import Words


@dataclass(eq=False)
class Label:
    address: int = 0


@dataclass(frozen=True)
class Constant:
    value: int


@dataclass(frozen=True)
class Scratch:
    """A slot whose value need not outlast a decision. The first few hold a move's choices."""

    number: int


Operand = int | Constant | Scratch
Word = Operand | Label

ZERO, ONE = Constant(0), Constant(1)


class Assembler:
    def __init__(self, place: Place) -> None:
        self.words: list[Word] = [0] * table.HEADER_SIZE
        self.sources: dict[int, tuple[Place, str]] = {}
        self.source = (place, "")
        self.scratch_size = self._scratch_in_use = moves.MAX_PICKS

    def emit(self, code: int, a: Word = 0, b: Word = 0, c: Word = 0) -> None:
        self.sources[len(self.words)] = self.source
        self.words += (code, a, b, c)

    def data(self, *words: Word) -> int:
        address = len(self.words)
        self.words += words
        return address

    def mark(self, label: Label | None = None) -> Label:
        """Put a label, or a new one, at the next address."""
        label = label or Label()
        label.address = len(self.words)
        return label

    def scratch(self) -> Scratch:
        self._scratch_in_use += 1
        self.scratch_size = max(self.scratch_size, self._scratch_in_use)
        return Scratch(self._scratch_in_use - 1)

    @contextmanager
    def statement(self) -> Iterator[None]:
        """Scratch slots taken inside are free again afterwards."""
        in_use = self._scratch_in_use
        yield
        self._scratch_in_use = in_use

    def constants(self) -> list[int]:
        return sorted({word.value for word in self.words if isinstance(word, Constant)})

    def resolve(self, constants_at: int, scratch_at: int) -> Words:
        slots = {value: constants_at + number for number, value in enumerate(self.constants())}

        def fixed(word: Word) -> int:
            if isinstance(word, int):
                return word
            if isinstance(word, Constant):
                return slots[word.value]
            return scratch_at + word.number if isinstance(word, Scratch) else word.address

        return [fixed(word) for word in self.words]
