"""What all parts of one compilation share, and the checking of each piece of rule text."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from euchre_dsl.compiler.alphabet import Alphabet
from euchre_dsl.compiler.assembler import Assembler, Operand
from euchre_dsl.compiler.program import LineInfo
from euchre_dsl.compiler.storage import Storage
from euchre_dsl.diagnostics import Diagnostic, Place
from euchre_dsl.language.checker import Checker
from euchre_dsl.language.syntax import LanguageError
from euchre_dsl.language.usage import Usage
from euchre_dsl.language.values import Type, Value
from euchre_dsl.machine import slot
from euchre_dsl.ruleset import Code, Formula, Ruleset

# The names bound at some point of the rules, each with its type and its slot.
Bindings = Mapping[str, tuple[Type, Operand]]
WITH_PLAYER: Bindings = {"player": (Type.SEAT, slot.PLAYER)}


class Context:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.alphabet = Alphabet.of(ruleset)
        self.storage = Storage(ruleset, self.alphabet)
        self.out = Assembler(ruleset.place)
        self.usage = Usage()
        self.diagnostics: list[Diagnostic] = []
        self.lines: list[LineInfo] = []
        self.checked: list[Value] = []  # in the order compiled
        self.failed = False
        self._move = ""

    def report(self, place: Place, code: str, message: str, hint: str = "") -> None:
        self.failed = True
        self.diagnostics.append(Diagnostic(place, code, message, hint))

    def warn(self, place: Place, code: str, message: str, hint: str = "") -> None:
        self.diagnostics.append(Diagnostic(place, code, message, hint, severity="warning"))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Note a fault and go on, so that one run finds them all."""
        try:
            yield
        except LanguageError as problem:
            self.failed = True
            if problem.diagnostic:
                self.diagnostics.append(problem.diagnostic)

    @contextmanager
    def in_move(self, name: str) -> Iterator[None]:
        """Let faults name the move whose choices the text may read."""
        self._move = name
        yield
        self._move = ""

    def checker(self, bindings: Bindings) -> Checker:
        scope = {name: kind for name, (kind, _) in bindings.items()}
        return Checker(self.ruleset, self.usage, scope, move=self._move)

    def check(self, text: Code | Formula, wanted: Type | None, bindings: Bindings) -> Value:
        """The checked value, or a harmless stand-in once its fault is reported."""
        with self.reporting():
            checker = self.checker(bindings)
            if isinstance(text, Code):
                self.checked.append(checker.expression(text, wanted))
            else:
                self.checked.append(checker.formula(text, wanted))
            return self.checked[-1]
        return Value("literal", Type.NONE, text.place, "", name="0")
