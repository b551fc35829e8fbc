"""Instructions for the scoring rows and the end of the game."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from euchre_dsl.compiler.assembler import ZERO, Constant, Label, Operand
from euchre_dsl.compiler.context import WITH_PLAYER, Context
from euchre_dsl.compiler.effects import Site
from euchre_dsl.compiler.expressions import Expressions
from euchre_dsl.language.values import Type
from euchre_dsl.machine import op, slot
from euchre_dsl.ruleset import Row


def compile_rows(context: Context) -> None:
    for number, row in enumerate(context.ruleset.scoring.values()):
        with context.out.statement():
            _row(context, number, row)
    context.out.source = (context.ruleset.game.place, "the score")
    context.out.emit(op.SETTLE)


def _row(context: Context, number: int, row: Row) -> None:
    out, expressions, end = context.out, Expressions(context, WITH_PLAYER), Label()
    when = context.check(row.when, Type.FLAG, WITH_PLAYER) if row.when else None
    points = context.check(row.points, Type.NUMBER, WITH_PLAYER)
    # The condition comes first if it can, since it may be what makes `to` safe to work out.
    if when and not when.mentions("local", "player"):
        expressions.branch(when, False, end)
        when = None
    paid = Site(context, {}).value(row.to, Type.SEATS)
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
