"""Instructions for a checked expression: either to get its value, or to branch on it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from euchre_dsl import notation
from euchre_dsl.compiler.assembler import ONE, ZERO, Constant, Label, Operand
from euchre_dsl.compiler.context import Bindings, Context
from euchre_dsl.language.values import MEMBER, Type, Value
from euchre_dsl.machine import op, slot

BUILTIN_SLOTS = {
    "dealer": slot.DEALER,
    "next_dealer": slot.NEXT_DEALER,
    "playing": slot.PLAYING,
    "trump": slot.TRUMP,
    "kitty": slot.KITTY,
    "trumps": slot.TRUMPS,
    "last_dealt": slot.LAST_DEALT,
    "trick": slot.TRICK,
    "led": slot.LED,
    "leader": slot.LEADER,
    "last_trick": slot.LAST_TRICK,
    "winner": slot.TRICK_WINNER,
    "played": slot.PLAYED,
    "tricks_played": slot.TRICKS_PLAYED,
    "hands_played": slot.HANDS_PLAYED,
    "thrown_in": slot.THROWN_IN,
}
_INSTRUCTIONS = {
    "add": op.ADD,
    "subtract": op.SUBTRACT,
    "multiply": op.MULTIPLY,
    "divide": op.DIVIDE,
    "modulo": op.MODULO,
    "max": op.MAX,
    "min": op.MIN,
    "range": op.RANGE,
    "union": op.UNION,
    "without": op.WITHOUT,
    "both": op.BOTH,
    "count": op.COUNT,
    "side": op.SIDE,
    "next": op.NEXT,
    "rank": op.RANK,
    "suit": op.SUIT,
    "printed_suit": op.PRINTED_SUIT,
    "power": op.POWER,
    "beats": op.BEATS,
    "of_ranks": op.OF_RANKS,
    "of_suits": op.OF_SUITS,
    "printed": op.PRINTED,
    "same_colour": op.SAME_COLOUR,
    "holder": op.HOLDER,
    "playable": op.PLAYABLE,
    "top": op.TOP,
}
_BY_SEAT = {"hand": slot.HANDS, "dealt": slot.DEALT, "taken": slot.TAKEN, "tricks": slot.TRICKS}
_BY_SIDE = {"score": slot.SCORE, "points": slot.POINTS}

# The jump that is taken when a comparison holds, and whether its operands change places.
_JUMPS = {
    "==": (op.JUMP_EQUAL, False),
    "!=": (op.JUMP_UNEQUAL, False),
    "<": (op.JUMP_LESS, False),
    "<=": (op.JUMP_AT_MOST, False),
    ">": (op.JUMP_LESS, True),
    ">=": (op.JUMP_AT_MOST, True),
    "overlap": (op.JUMP_OVERLAP, False),
    "apart": (op.JUMP_APART, False),
}
_OPPOSITES = {
    "==": "!=",
    "!=": "==",
    "<": ">=",
    "<=": ">",
    ">": "<=",
    ">=": "<",
    "overlap": "apart",
}
_BRANCHING = {*_OPPOSITES, "and", "or", "not", "any", "within", "among"}


class Expressions:
    def __init__(self, context: Context, bindings: Bindings) -> None:
        self.context, self.out, self.bindings = context, context.out, bindings

    def binding(self, name: str, kind: Type, place: Operand) -> Expressions:
        return Expressions(self.context, {**self.bindings, name: (kind, place)})

    def branch(self, test: Value, when: bool, target: Label) -> None:
        """Jump to `target` if the flag `test` equals `when`."""
        operation, parts = test.operation, test.parts
        with self.out.statement():
            if operation == "not":
                self.branch(parts[0], not when, target)
            elif operation in ("and", "or"):
                self._branch_on_all(parts, operation == "or", when, target)
            elif operation == "among":
                self._branch_on_among(parts, when, target)
            elif operation in _OPPOSITES:
                code, swapped = _JUMPS[operation if when else _OPPOSITES[operation]]
                operands = [self.value(part) for part in parts]
                self.out.emit(code, target, *(reversed(operands) if swapped else operands))
            elif operation == "within":
                outside = self._apply(test, op.WITHOUT, *map(self.value, parts))
                self.out.emit(op.JUMP_EQUAL if when else op.JUMP_UNEQUAL, target, outside, ZERO)
            else:
                flag = self.value(parts[0] if operation == "any" else test)
                self.out.emit(op.JUMP_UNEQUAL if when else op.JUMP_EQUAL, target, flag, ZERO)

    def _branch_on_all(
        self, parts: tuple[Value, ...], deciding: bool, when: bool, target: Label
    ) -> None:
        """The first part that equals `deciding` settles the matter."""
        settled = target if when == deciding else Label()
        for part in parts[:-1]:
            self.branch(part, deciding, settled)
        self.branch(parts[-1], when, target)
        if settled is not target:
            self.out.mark(settled)

    def _branch_on_among(self, parts: tuple[Value, ...], when: bool, target: Label) -> None:
        item, found = self.value(parts[0]), target if when else Label()
        for part in parts[1:]:
            self.out.emit(op.JUMP_EQUAL, found, item, self.value(part))
        if not when:
            self.out.emit(op.JUMP, target)
            self.out.mark(found)

    def value(self, value: Value) -> Operand:
        """Work out a value, and give the slot that holds it."""
        operation = value.operation
        if operation in _BRANCHING:
            return self._choose(value, ONE, ZERO)
        if operation in _INSTRUCTIONS:
            return self._apply(value, _INSTRUCTIONS[operation], *map(self.value, value.parts))
        if operation in _BY_SEAT:
            return self._apply(value, op.GATHER, self.value(value.parts[0]), _BY_SEAT[operation])
        if operation in _BY_SIDE:
            return self._of_first(value, _BY_SIDE[operation])
        result: Operand = getattr(self, f"_{operation}")(value)
        return result

    def _apply(self, value: Value, code: int, *operands: Operand) -> Operand:
        result = self.out.scratch()
        self.out.source = (value.place, value.text)
        self.out.emit(code, result, *operands)
        return result

    def _literal(self, value: Value) -> Operand:
        if value.type in (Type.NUMBER, Type.FLAG, Type.NONE):
            return Constant(int(value.name))
        copies = self.context.alphabet.mask(value.type, value.name)
        return Constant(copies & -copies)

    def _every_copy(self, value: Value) -> Operand:
        return Constant(self.context.alphabet.mask(Type.CARD, value.name))

    def _local(self, value: Value) -> Operand:
        return self.bindings[value.name][1]

    def _builtin(self, value: Value) -> Operand:
        alphabet = self.context.alphabet
        sizes = {
            "everyone": len(alphabet.seats),
            "suits": len(notation.SUITS),
            "strains": len(alphabet.strains),
            "deck": len(alphabet.cards),
        }
        if value.name in sizes:
            return Constant((1 << sizes[value.name]) - 1)
        if value.name in ("winning_card", "winning_seat"):
            return self._winning(value)
        return BUILTIN_SLOTS[value.name]

    def _winning(self, value: Value) -> Operand:
        """None before the lead, when the machine's slots still tell of the last trick."""
        result, end = self._apply(value, op.COPY, ZERO), Label()
        self.out.emit(op.JUMP_EQUAL, end, slot.FOLLOWS, ZERO)
        if value.type == Type.SEAT:
            self.out.emit(op.COPY, result, slot.BEST_SEAT)
        else:
            # The slot holds the card's index; the range from it to itself is the card's bit.
            self.out.emit(op.RANGE, result, slot.BEST_CARD, slot.BEST_CARD)
        self.out.mark(end)
        return result

    def _variable(self, value: Value) -> Operand:
        first = self.context.storage.variables[value.name]
        return self._of_first(value, first) if value.parts else first

    def _pile(self, value: Value) -> Operand:
        first = slot.PILES + self.context.storage.pile_numbers[value.name]
        return self._of_first(value, first) if value.parts else first

    def _of_first(self, value: Value, array: int) -> Operand:
        seats = self.value(value.parts[0])
        if value.parts[0].type == Type.SEATS:
            seats = self._apply(value, op.FIRST, seats)
        return self._apply(value, op.GATHER, seats, array)

    def _as_set(self, value: Value) -> Operand:
        return self.value(value.parts[0])

    def _need(self, value: Value) -> Operand:
        operand = self.value(value.parts[0])
        self.out.source = (value.place, value.text)
        self.out.emit(op.NEED, operand)
        return operand

    def _chain(self, value: Value) -> Operand:
        result, so_far = self.out.scratch(), self.value(value.parts[0])
        for step in value.parts[1:]:
            with self.out.statement():
                operand = self.value(step.parts[0])
                self.out.source = (value.place, value.text)
                self.out.emit(_INSTRUCTIONS[step.operation], result, so_far, operand)
            so_far = result
        return so_far

    def _negative(self, value: Value) -> Operand:
        return self._apply(value, op.SUBTRACT, ZERO, self.value(value.parts[0]))

    def _abs(self, value: Value) -> Operand:
        number = self.value(value.parts[0])
        return self._apply(value, op.MAX, number, self._apply(value, op.SUBTRACT, ZERO, number))

    def _left(self, value: Value) -> Operand:
        seat = self.value(value.parts[0])
        steps = self.value(value.parts[1]) if value.parts[1:] else ONE
        if value.operation == "right" and isinstance(steps, Constant):
            steps = Constant(-steps.value)
        elif value.operation == "right":
            steps = self._apply(value, op.SUBTRACT, ZERO, steps)
        return self._apply(value, op.LEFT, seat, steps)

    _right = _left

    def _partners(self, value: Value) -> Operand:
        seats = self.value(value.parts[0])
        return self._apply(value, op.WITHOUT, self._apply(value, op.SIDE, seats), seats)

    def _opponents(self, value: Value) -> Operand:
        sides = self._apply(value, op.SIDE, self.value(value.parts[0]))
        return self._apply(value, op.WITHOUT, Constant(self.context.storage.everyone), sides)

    def _if(self, value: Value) -> Operand:
        return self._choose(*value.parts)

    def _choose(self, test: Value, *outcomes: Value | Constant) -> Operand:
        result, otherwise, end = self.out.scratch(), Label(), Label()
        self.branch(test, False, otherwise)
        for outcome, after in zip(outcomes, (otherwise, end), strict=True):
            with self.out.statement():
                operand = outcome if isinstance(outcome, Constant) else self.value(outcome)
                self.out.emit(op.COPY, result, operand)
            if after is otherwise:
                self.out.emit(op.JUMP, end)
            self.out.mark(after)
        return result

    @contextmanager
    def each(self, members: Value, name: str) -> Iterator[tuple[Expressions, Operand, Label]]:
        """A loop over a set. Gives the scope inside, the member, and the label of the next turn."""
        left, member, end = self.out.scratch(), self.out.scratch(), Label()
        self.out.emit(op.COPY, left, self.value(members))
        again = self.out.mark()
        self.out.emit(op.JUMP_EQUAL, end, left, ZERO)
        self.out.emit(op.FIRST, member, left)
        self.out.emit(op.WITHOUT, left, left, member)
        yield self.binding(name, MEMBER[members.type], member), member, again
        self.out.emit(op.JUMP, again)
        self.out.mark(end)

    def _where(self, value: Value) -> Operand:
        result = self._apply(value, op.COPY, ZERO)
        with self.each(value.parts[0], "it") as (inner, member, again):
            inner.branch(value.parts[1], False, again)
            self.out.emit(op.UNION, result, result, member)
        return result

    def _total(self, value: Value) -> Operand:
        result = self._apply(value, op.COPY, ZERO)
        with self.each(value.parts[0], "it") as (inner, _, _):
            amount = inner.value(value.parts[1])
            self.out.source = (value.place, value.text)
            self.out.emit(op.ADD, result, result, amount)
        return result

    def _highest(self, value: Value) -> Operand:
        result, record, better = self._apply(value, op.COPY, ZERO), self.out.scratch(), Label()
        with self.each(value.parts[0], "it") as (inner, member, again):
            measure = inner.value(value.parts[1])
            self.out.emit(op.JUMP_EQUAL, better, result, ZERO)
            no_better = (measure, record) if value.operation == "highest" else (record, measure)
            self.out.emit(op.JUMP_AT_MOST, again, *no_better)
            self.out.mark(better)
            self.out.emit(op.COPY, record, measure)
            self.out.emit(op.COPY, result, member)
        return result

    _lowest = _highest
