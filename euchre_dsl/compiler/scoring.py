"""Instructions for the scoring rows and the end of the game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from euchre_dsl.compiler.assembler import ZERO, Constant, Label, Operand
from euchre_dsl.compiler.context import WITH_PLAYER, Context
from euchre_dsl.compiler.effects import Site
from euchre_dsl.compiler.expressions import Expressions
from euchre_dsl.language.values import Type, Value, certain
from euchre_dsl.machine import op, slot
from euchre_dsl.ruleset import Row


@dataclass(frozen=True)
class _CheckedRow:
    number: int
    row: Row
    when: Value | None
    to: Value
    points: Value

    @property
    def reads_points(self) -> bool:
        values = filter(None, (self.when, self.to, self.points))
        return any(part.operation == "points" for value in values for part in value.walk())


def compile_rows(context: Context) -> None:
    """Rows that read `points(...)` are settled second, so that they can double or cap the rest."""
    rows = [_checked(context, *each) for each in enumerate(context.ruleset.scoring.values())]
    first = [each for each in rows if not each.reads_points]
    second = [each for each in rows if each.reads_points]
    _settle(context, first)
    if not second:
        return
    _refuse_rivalry(context, first, second)
    out, end = context.out, Label()
    sole_rows = sum(1 << each.number for each in first if each.row.only)
    out.emit(op.JUMP_OVERLAP, end, slot.ROWS_PAID, Constant(sole_rows))
    out.emit(op.COPY, slot.CLAIM_COUNT, ZERO)
    _settle(context, second)
    out.mark(end)


def _checked(context: Context, number: int, row: Row) -> _CheckedRow:
    when = context.check(row.when, Type.FLAG, WITH_PLAYER) if row.when else None
    to = certain(context.check(row.to, Type.SEATS, {}))
    return _CheckedRow(number, row, when, to, context.check(row.points, Type.NUMBER, WITH_PLAYER))


def _refuse_rivalry(context: Context, first: list[_CheckedRow], second: list[_CheckedRow]) -> None:
    groups = {each.row.group for each in first if each.row.group}
    for each in second:
        if each.row.only or each.row.group in groups:
            message = 'this row reads "points", so the others are paid before it is worked out'
            hint = 'it cannot have "only", or share a group with them'
            context.report(each.row.place, "bad-entry", message, hint)


def _settle(context: Context, rows: list[_CheckedRow]) -> None:
    for row in rows:
        with context.out.statement():
            _claim(context, row)
    context.out.source = (context.ruleset.game.place, "the score")
    context.out.emit(op.SETTLE)


def _claim(context: Context, row: _CheckedRow) -> None:
    out, expressions, end = context.out, Expressions(context, WITH_PLAYER), Label()
    number, when, points = row.number, row.when, row.points
    # The condition comes first if it can, since it may be what makes `to` safe to work out.
    if when and not when.mentions("local", "player"):
        expressions.branch(when, False, end)
        when = None
    paid = expressions.value(row.to)
    if when or points.mentions("local", "player"):
        with _each_side(context, paid) as next_side:
            if when:
                expressions.branch(when, False, next_side)
            out.emit(op.CLAIM, number, slot.PLAYER, expressions.value(points))
    else:
        out.emit(op.CLAIM, number, paid, expressions.value(points))
    out.mark(end)


@contextmanager
def _each_side(context: Context, seats: Operand) -> Iterator[Label]:
    """A loop in which `player` is each side's first seat among `seats`."""
    out, end = context.out, Label()
    left, side = out.scratch(), out.scratch()
    out.emit(op.COPY, left, seats)
    again = out.mark()
    out.emit(op.JUMP_EQUAL, end, left, ZERO)
    out.emit(op.FIRST, slot.PLAYER, left)
    out.emit(op.SIDE, side, slot.PLAYER)
    out.emit(op.WITHOUT, left, left, side)
    yield again
    out.emit(op.JUMP, again)
    out.mark(end)


def compile_ending(context: Context) -> None:
    out, ending = context.out, context.ruleset.game
    everyone = Constant(context.storage.everyone)
    first: Operand = ZERO
    may_win: Operand = everyone
    unscored = Label()
    # A hand thrown in ends no game, and these expressions may make no sense in one.
    out.emit(op.JUMP_UNEQUAL, unscored, slot.THROWN_IN, ZERO)
    if ending.first:
        first = Site(context, {}).value(ending.first, Type.SEATS)
    if ending.only_if:
        may_win = out.scratch()
        out.emit(op.COPY, may_win, ZERO)
        with _each_side(context, everyone) as next_side:
            Site(context, WITH_PLAYER).branch(ending.only_if, False, next_side)
            out.emit(op.UNION, may_win, may_win, slot.PLAYER)
    out.mark(unscored)
    out.emit(op.FINISH, first, may_win)
    out.emit(op.RETURN)
