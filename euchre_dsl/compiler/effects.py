"""Instructions for effects, conditions and wording."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from euchre_dsl.compiler.assembler import ONE, ZERO, Constant, Label, Operand
from euchre_dsl.compiler.context import Bindings, Context
from euchre_dsl.compiler.expressions import BUILTIN_SLOTS, Expressions
from euchre_dsl.compiler.program import LineInfo
from euchre_dsl.language.parser import split_wording
from euchre_dsl.language.statements import check_effect
from euchre_dsl.language.values import Type, Value, certain
from euchre_dsl.machine import op, slot
from euchre_dsl.ruleset import Code, Formula, Line


@dataclass(frozen=True)
class Site:
    """A point in the rules at which text is compiled."""

    context: Context
    bindings: Bindings
    # Where `throw in` goes; None where there is no hand to throw in.
    hand_end: Label | None = None
    # Inside a move, the first counter of its phase.
    counters: int | None = None

    @property
    def expressions(self) -> Expressions:
        return Expressions(self.context, self.bindings)

    def value(self, text: Code | Formula, wanted: Type) -> Operand:
        return self.expressions.value(certain(self.context.check(text, wanted, self.bindings)))

    def branch(self, text: Code | Formula, when: bool, target: Label) -> None:
        self.expressions.branch(self.context.check(text, Type.FLAG, self.bindings), when, target)

    @contextmanager
    def only_if(self, condition: Code | Formula | None) -> Iterator[None]:
        skip = Label()
        if condition:
            self.branch(condition, False, skip)
        yield
        self.context.out.mark(skip)

    def do(self, effects: Iterable[Code]) -> None:
        for code in effects:
            with self.context.reporting():
                effect = check_effect(self.context.checker(self.bindings), code)
                self.context.checked.append(effect)
                self._effect(effect)

    def say(self, wording: Iterable[Line], speaker: Operand = ZERO) -> None:
        """Log the first line that applies."""
        out, end = self.context.out, Label()
        for line in wording:
            with self.only_if(line.when), self.context.reporting():
                pieces = split_wording(line.text)
                codes = [piece for piece in pieces if isinstance(piece, Code)]
                values = [self.context.check(code, None, self.bindings) for code in codes]
                for value in values:
                    with out.statement():
                        out.emit(op.NOTE, self.expressions.value(value))
                out.emit(op.SAY, len(self.context.lines), speaker)
                out.emit(op.JUMP, end)
                texts = tuple(piece for piece in pieces if isinstance(piece, str))
                self.context.lines.append(LineInfo(texts, tuple(value.type for value in values)))
        out.mark(end)

    def _effect(self, effect: Value) -> None:
        with self.context.out.statement():
            getattr(self, f"_{effect.operation}")(effect)

    def _emit(self, effect: Value, code: int, *operands: Operand) -> None:
        self.context.out.source = (effect.place, effect.text)
        self.context.out.emit(code, *operands)

    def _assign(self, effect: Value) -> None:
        target, value = effect.parts[0], self.expressions.value(effect.parts[1])
        if target.operation == "builtin" and target.name == "trump":
            self._emit(effect, op.SET_TRUMP, value)
        elif target.operation == "builtin":
            self._emit(effect, op.COPY, BUILTIN_SLOTS[target.name], value)
        elif not target.parts:
            self._emit(effect, op.COPY, self.context.storage.variables[target.name], value)
        else:
            owners = target.parts[0]
            if self.context.ruleset.variables[target.name].each == "side":
                owners = owners.wrapped("side", Type.SEATS)
            first = self.context.storage.variables[target.name]
            self._emit(effect, op.SCATTER, first, self.expressions.value(owners), value)

    def _if_then(self, effect: Value) -> None:
        out, otherwise, end = self.context.out, Label(), Label()
        self.expressions.branch(effect.parts[0], False, otherwise)
        self._effect(effect.parts[1])
        if effect.parts[2:]:
            out.emit(op.JUMP, end)
        out.mark(otherwise)
        for alternative in effect.parts[2:]:
            self._effect(alternative)
        out.mark(end)

    def _for_each(self, effect: Value) -> None:
        with self.expressions.each(effect.parts[0], effect.name) as (inner, _, _):
            replace(self, bindings=inner.bindings)._effect(effect.parts[1])

    def _pile(self, pile: Value) -> tuple[Operand, int]:
        owner = self.expressions.value(pile.parts[0]) if pile.parts else ONE
        return owner, self.context.storage.pile_numbers[pile.name]

    def _move(self, effect: Value) -> None:
        cards = self.expressions.value(effect.parts[0])
        self._emit(effect, op.MOVE, cards, *self._pile(effect.parts[1]))

    def _expose(self, effect: Value) -> None:
        self._emit(effect, op.EXPOSE, 0, *self._pile(effect.parts[0]))

    def _show(self, effect: Value) -> None:
        cards, *audience = map(self.expressions.value, effect.parts)
        self._emit(effect, op.SHOW, cards, *(audience or [Constant(self.context.storage.everyone)]))

    def _hide(self, effect: Value) -> None:
        self._emit(effect, op.HIDE, self.expressions.value(effect.parts[0]))

    def _sit_out(self, effect: Value) -> None:
        self._emit(effect, op.SIT_OUT, self.expressions.value(effect.parts[0]))

    def _done(self, effect: Value) -> None:
        if self.counters is None:
            message = '"done" ends the asking, so it belongs in a move'
            self.context.report(effect.place, "misplaced-effect", message)
        else:
            self._emit(effect, op.COPY, self.counters, Constant(-1))

    def _throw_in(self, effect: Value) -> None:
        out = self.context.out
        if self.hand_end is None:
            message = "a hand can be thrown in only after the deal and before it is scored"
            self.context.report(effect.place, "misplaced-effect", message)
            return
        self._emit(effect, op.COPY, slot.THROWN_IN, ONE)
        if self.counters is None:
            out.emit(op.JUMP, self.hand_end)
        else:
            out.emit(op.RESUME, self.hand_end)
            out.emit(op.RETURN)
