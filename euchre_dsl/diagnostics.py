"""What is wrong with a file, and where."""

from __future__ import annotations

import difflib
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Place:
    """A stretch of one line of a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    source_line: str = ""
    bundled: bool = False
    # The line that brought this text in: an `extends`, or the option's entry in `options`.
    via: Place | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Diagnostic:
    """One fault. `code` is stable; docs/diagnostics.md lists them all."""

    place: Place
    code: str
    message: str
    hint: str = ""
    severity: Literal["error", "warning"] = "error"
    related: tuple[tuple[Place, str], ...] = ()
    # A scenario file that reproduces a fault found by playing.
    scenario: str = ""

    @property
    def file(self) -> str:
        return self.place.file

    @property
    def line(self) -> int:
        return self.place.line

    @property
    def column(self) -> int:
        return self.place.column

    def __str__(self) -> str:
        hint = f" ({self.hint})" if self.hint else ""
        return f"{self.place}: {self.severity}[{self.code}]: {self.message}{hint}"


class RulesetError(Exception):
    """A ruleset, scenario file or record is wrong; `diagnostics` says where and why."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(dict.fromkeys(diagnostics))
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A hint naming the nearest known name, or nothing when none is near."""
    by_lower_case = {each.lower(): each for each in known}
    nearest = difflib.get_close_matches(name.lower(), by_lower_case, n=1)
    return f'did you mean "{by_lower_case[nearest[0]]}"?' if nearest else ""
