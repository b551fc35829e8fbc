"""The syntax tree, and the error that reading or checking it raises."""

from __future__ import annotations

from dataclasses import dataclass

from euchre_dsl.diagnostics import Diagnostic, Place


@dataclass(frozen=True)
class Node:
    """`kind` is the name of a rule in grammar.lark; `start` and `end` are offsets in the text."""

    kind: str
    start: int
    end: int
    text: str  # as written
    parts: tuple[Node, ...] = ()

    @property
    def word(self) -> str:
        return self.text.lower()


class LanguageError(Exception):
    """One faulty expression. Without a diagnostic, its cause has been reported already."""

    def __init__(self, diagnostic: Diagnostic | None) -> None:
        super().__init__(diagnostic)
        self.diagnostic = diagnostic


def error(place: Place, code: str, message: str, hint: str = "") -> LanguageError:
    return LanguageError(Diagnostic(place, code, message, hint))
