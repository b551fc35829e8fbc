"""Checks on the names that a ruleset declares, and on how many there are."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from euchre_dsl import notation
from euchre_dsl.compiler.assembler import ZERO
from euchre_dsl.compiler.context import WITH_PLAYER, Context
from euchre_dsl.diagnostics import Place
from euchre_dsl.language import names
from euchre_dsl.language.statements import check_choice
from euchre_dsl.language.syntax import LanguageError
from euchre_dsl.language.values import Type
from euchre_dsl.machine import moves, slot, table
from euchre_dsl.ruleset import Formula, MoveRule, Pile, Restriction, Row, Ruleset, Strain, Variable

MOST_ROWS = 62
MOST_RESTRICTIONS = 200


def _declared(ruleset: Ruleset) -> Iterator[tuple[str, str, Place]]:
    sections: dict[str, Mapping[str, Variable | Pile | Formula]] = {
        "variable": ruleset.variables,
        "pile": ruleset.piles,
        "term": ruleset.terms,
    }
    for kind, entries in sections.items():
        for name, entry in entries.items():
            yield kind, name, entry.place


def check_declarations(context: Context) -> None:
    ruleset = context.ruleset
    seen: dict[str, tuple[str, Place]] = {}
    called = names.called_by_seat(ruleset)
    for kind, name, place in _declared(ruleset):
        shadows_function = name in names.FUNCTION_NAMES and (kind == "pile" or name in called)
        if name in names.RESERVED or shadows_function or name in notation.SUIT_NAMES.values():
            message = f'"{name}" is a word of the rule language'
            context.report(place, "name-taken", message, f"give this {kind} another name")
        elif name in seen:
            other_kind, other_place = seen[name]
            message = f'"{name}" is both a {other_kind} and a {kind}'
            places = sorted((place, other_place), key=lambda each: each.bundled)
            context.report(places[0], "name-taken", message, f"the other is at {places[1]}")
        seen[name] = (kind, place)


def check_counts(context: Context) -> None:
    ruleset = context.ruleset
    offered = [move for phase in ruleset.phases.values() for move in phase.moves.values()]
    _check_count(context, offered, moves.MAX_RULES - 1, "moves")
    _check_count(context, list(ruleset.restrictions.values()), MOST_RESTRICTIONS, "restrictions")
    _check_count(context, list(ruleset.scoring.values()), MOST_ROWS, "scoring rows")
    strains = table.MAX_STRAINS - len(notation.SUITS)
    _check_count(context, list(ruleset.strains.values()), strains, "strains")
    piles = [ruleset.piles[pile.name] for pile in context.storage.piles[slot.RULESET_PILES :]]
    _check_count(context, piles, slot.MAX_PILES - slot.RULESET_PILES, "piles, counting each seat's")


def _check_count(
    context: Context,
    entries: Sequence[MoveRule | Restriction | Row | Strain | Pile],
    most: int,
    what: str,
) -> None:
    if len(entries) > most:
        message = f"there are {len(entries)} {what}; the limit is {most}"
        context.report(entries[-1].place, "program-too-big", message)


def check_unused(context: Context) -> None:
    """Warn of what nothing reads. A term that nothing uses must still make sense."""
    ruleset = context.ruleset
    if context.usage.is_too_big:
        return
    unused = [each for each in _declared(ruleset) if each[1] not in context.usage.read]
    was_sound = not context.failed
    if any(kind == "term" for kind, _, _ in unused):
        bindings = {name: (kind, ZERO) for name, kind in _choices(context).items()}
        for kind, name, _ in unused:
            # After a fault, a term may be unread only because its reader was not understood.
            if kind == "term" and (was_sound or not ruleset.terms[name].place.bundled):
                context.check(ruleset.terms[name], None, bindings)
    for kind, name, place in unused:
        if (
            was_sound
            and not context.usage.is_too_big
            and not place.bundled
            and name not in context.usage.read
        ):
            context.warn(place, f"unused-{kind}", f'no rule reads the {kind} "{name}"')


def _choices(context: Context) -> dict[str, Type]:
    """Every name that is bound somewhere, since a term may be meant for any of those places."""
    known = {"player": Type.SEAT, "card": Type.CARD, "it": Type.CARD}
    for phase in context.ruleset.phases.values():
        for move in phase.moves.values():
            checker = context.checker(WITH_PLAYER)
            for code in move.choose:
                try:
                    choice = check_choice(checker, code)
                except LanguageError:
                    break
                checker = checker.binding(choice.name, choice.type)
                known[choice.name] = choice.type
    return known
