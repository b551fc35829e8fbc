"""Arrays of words, sets as bit masks, and seeded chance."""

from collections.abc import Callable
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])
Words = list[int]
Reals = list[float]

# Python's integers do not wrap and int64 does; kept to 62 bits, the two agree.
WORD = (1 << 62) - 1


COMPILED_APART: set[Callable[..., Any]] = set()


def compiled_apart(function: Function) -> Function:
    """Marks a large function to be compiled once and linked, not again inside each caller."""
    COMPILED_APART.add(function)
    return function


def count(mask: int) -> int:
    return mask.bit_count()


def index_of(mask: int) -> int:
    """The position of the lowest bit of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def next_left(seats: int, seat: int) -> int:
    """The first of `seats` going left from `seat`, which itself comes last."""
    later = seats & -(seat << 1)
    return later & -later if later else seats & -seats


def copy_words(source: Words, start: int, target: Words, at: int, size: int) -> None:
    target[at : at + size] = source[start : start + size]


def clear_words(words: Words, start: int, end: int) -> None:
    words[start:end] = [0] * (end - start)


def scramble(word: int) -> int:
    """The SplitMix output function, cut to 62 bits."""
    word = ((word ^ (word >> 30)) * 0x3F58476D1CE4E5B9) & WORD
    word = ((word ^ (word >> 27)) * 0x14D049BB133111EB) & WORD
    return word ^ (word >> 31)


def derive_seed(seed: int, number: int) -> int:
    """A seed for the numbered part of a run, unrelated to those of the other parts."""
    return scramble((scramble(seed ^ 0x2545F4914F6CDD1D) + number) & WORD)


def random_below(words: Words, generator: int, bound: int) -> int:
    """A number from 0 up to `bound`, from the generator whose state is `words[generator]`."""
    advanced = (words[generator] + 0x1E3779B97F4A7C15) & WORD
    words[generator] = advanced
    return ((scramble(advanced) >> 30) * bound) >> 32


def random_member(words: Words, generator: int, mask: int) -> int:
    for _ in range(random_below(words, generator, count(mask))):
        mask &= mask - 1
    return mask & -mask
