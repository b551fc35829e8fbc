"""Compiles each part of a ruleset, and joins the parts into a `Program`."""

from __future__ import annotations

from collections.abc import Mapping

from euchre_dsl.compiler import cards, declarations, reading
from euchre_dsl.compiler.context import WITH_PLAYER, Context
from euchre_dsl.compiler.effects import Site
from euchre_dsl.compiler.phases import Course
from euchre_dsl.compiler.program import Program
from euchre_dsl.compiler.questions import Questions
from euchre_dsl.diagnostics import Diagnostic
from euchre_dsl.language.values import Type, Value
from euchre_dsl.machine import log, op, scoring, slot, table, tricks
from euchre_dsl.machine.bits import Words, copy_words
from euchre_dsl.machine.interpreter import run
from euchre_dsl.ruleset import Code, Ruleset


def compile_ruleset(ruleset: Ruleset) -> tuple[Program | None, list[Diagnostic]]:
    """The program, unless there are errors; and all errors and warnings."""
    context = Context(ruleset)
    declarations.check_counts(context)
    if context.failed:
        return None, context.diagnostics
    declarations.check_declarations(context)
    course, questions = Course(context), Questions(context)
    course.compile()
    addresses = {table.RULES: questions.compile(course.questions), table.ALLIES: _allies(context)}
    labels = _labels(context)
    top_trumps = [_top_trump(context, code) for code in ruleset.top_trumps.values()]
    option_tests = {
        name: _fixed(context, option.idle_unless, Type.FLAG, ())
        for name, option in ruleset.options.items()
        if option.idle_unless
    }
    declarations.check_unused(context)
    if context.failed:
        return None, context.diagnostics

    words = _lay_out(context)
    header = addresses | _facts(context) | _ending(ruleset)
    header |= {
        table.RULE_COUNT: len(questions.rules),
        table.GAME_START: course.game_start.address,
        table.HAND_START: course.hand_start.address,
        table.AFTER_TRICKS: course.after_tricks.address,
        table.TRICKS_ONLY: int(course.tricks_only and not questions.card_play_is_restricted),
    }
    for place, value in header.items():
        words[place] = value
    _fill_tables(context, words)
    _fill_card_orders(context, words, top_trumps)
    _warn_of_idle_options(context, words, option_tests)
    program = Program(
        words=words,
        alphabet=context.alphabet,
        rules=questions.rules,
        phases=tuple(questions.phases),
        rows=tuple(ruleset.scoring),
        piles=tuple(context.storage.piles),
        lines=tuple(context.lines),
        labels=labels,
        variables=context.storage.variables,
        sources=context.out.sources,
    )
    return None if context.failed else program, context.diagnostics


def _routine(context: Context, value: Value) -> int:
    start = context.out.mark()
    with context.out.statement():
        context.out.emit(op.RETURN, Site(context, WITH_PLAYER).expressions.value(value))
    return start.address


def _allies(context: Context) -> int:
    if context.ruleset.allies is None:
        return 0
    allies = context.check(context.ruleset.allies, Type.SEATS, WITH_PLAYER)
    if secret := reading.secret_part(context.ruleset, allies, own_is_known=True):
        message = f'a player cannot know their allies from "{secret.text}", which is hidden'
        context.report(secret.place, "peeks", message, "hand(player) may be read")
    return _routine(context, allies)


def _top_trump(context: Context, code: Code) -> int:
    return _fixed(context, code, Type.CARDS, ("trump",))


def _fixed(context: Context, code: Code, wanted: Type, allowed: tuple[str, ...]) -> int:
    """A routine for something that is worked out here, before any hand is dealt."""
    value = context.check(code, wanted, {})
    if changing := reading.changing_part(value, allowed):
        message = f'this is settled before play, so it cannot depend on "{changing.text}"'
        context.report(changing.place, "not-fixed", message)
    return _routine(context, value)


def _labels(context: Context) -> dict[str, int]:
    site, addresses = Site(context, WITH_PLAYER), {}
    for name, label in context.ruleset.display.labels.items():
        addresses[name] = context.out.mark().address
        with site.only_if(label.when):
            site.say(label.text)
        context.out.emit(op.RETURN)
    return addresses


def _lay_out(context: Context) -> Words:
    """Fix every slot of the state, and append the tables whose size varies."""
    out, storage, ruleset = context.out, context.storage, context.ruleset
    constants = out.constants()
    claims = len(ruleset.scoring) * len(ruleset.sides) * scoring.CLAIM_SIZE
    sizes = {
        table.STOCK: slot.MAX_CARDS,
        table.OPENING: storage.live_size,
        table.CONSTANTS: len(constants),
        table.SCRATCH: out.scratch_size,
        table.CLAIMS: claims,
        table.LOG: log.CAPACITY * log.ENTRY_SIZE,
        table.STATE_SIZE: 0,
    }
    starts = {table.GAME_VARIABLES: storage.game_variables, table.LIVE_SIZE: storage.live_size}
    start = storage.live_size
    for region, size in sizes.items():
        starts[region], start = start, start + size
    rows = list(ruleset.scoring.values())
    groups = [row.group or number for number, row in enumerate(rows)]
    row_table = [
        (groups.index(group), int(row.only)) for group, row in zip(groups, rows, strict=True)
    ]
    starts |= {
        table.CONSTANT_VALUES: out.data(*constants),
        table.VARIABLE_AUDIENCES: out.data(*storage.variable_audiences),
        table.ROWS: out.data(*(word for row in row_table for word in row)),
        table.ORDERS: out.data(),
    }
    words = out.resolve(starts[table.CONSTANTS], starts[table.SCRATCH])
    for place, value in starts.items():
        words[place] = value
    return words


def _facts(context: Context) -> dict[int, int]:
    ruleset, alphabet = context.ruleset, context.alphabet
    play = next((phase.tricks for phase in ruleset.phases.values() if phase.tricks), None)
    return {
        table.SEAT_COUNT: len(alphabet.seats),
        table.EVERYONE: context.storage.everyone,
        table.CARD_COUNT: len(alphabet.cards),
        table.DECK: (1 << len(alphabet.cards)) - 1,
        table.PILE_COUNT: len(context.storage.piles),
        table.STRAIN_COUNT: len(alphabet.strains),
        table.ROW_COUNT: len(ruleset.scoring),
        table.CUT_LEAST: ruleset.deal.cut_least if ruleset.deal.cut_by else 0,
        table.MUST_FOLLOW: int(play is None or play.follow_suit),
        table.LAST_EQUAL_WINS: int(play is not None and play.equal_cards == "last"),
    }


def _ending(ruleset: Ruleset) -> dict[int, int]:
    game = ruleset.game
    return {
        table.START_SCORE: game.start,
        table.TARGET: game.target or 0,
        table.TARGET_SIGN: 0 if game.target is None else 1 if game.target >= game.start else -1,
        table.HAND_LIMIT: game.hands or 0,
        table.WIN_BY: game.win_by,
        table.BEST_SIGN: 1 if game.wins == "highest" else -1,
        table.CAN_LOSE: int(game.lose_at is not None),
        table.LOSE_AT: game.lose_at or 0,
        table.DEAL_LIMIT: game.stop_after,
    }


def _fill_tables(context: Context, words: Words) -> None:
    storage = context.storage
    for seats in range(storage.everyone + 1):
        words[table.SIDES + seats] = storage.side_of(seats)
    copy_words(storage.pile_audiences, 0, words, table.PILE_AUDIENCES, len(storage.piles))
    cards.fill_faces(words, context.alphabet)
    cards.fill_deal_order(words, context.ruleset)


def _evaluate(context: Context, words: Words, address: int, trump: int = 0) -> int:
    state = [0] * words[table.LOG]
    constants = words[table.CONSTANTS]
    copy_words(
        words, words[table.CONSTANT_VALUES], state, constants, words[table.SCRATCH] - constants
    )
    tricks.set_trump(state, words, 0)
    state[slot.TRUMP] = trump
    value = run(state, words, address)
    if state[slot.FAULT]:
        place, text = context.out.sources[state[slot.FAULT_AT]]
        context.report(place, "not-fixed", f'"{text}" cannot be worked out before play')
    return value


def _fill_card_orders(context: Context, words: Words, top_trumps: list[int]) -> None:
    """The top trumps are expressions, so the machine itself works them out for each strain."""
    words += cards.card_order(context.alphabet)
    for number, name in enumerate(context.alphabet.strains):
        groups = [_evaluate(context, words, address, 1 << number) for address in top_trumps]
        strain = context.ruleset.strains.get(name)
        words += cards.card_order(
            context.alphabet, 1 << number, groups, bool(strain and strain.reversed)
        )


def _warn_of_idle_options(context: Context, words: Words, tests: Mapping[str, int]) -> None:
    for name, address in tests.items():
        option = context.ruleset.options[name]
        if option.idle_unless and not _evaluate(context, words, address):
            message = f'the option "{name}" can never apply here'
            context.warn(
                option.place, "idle-option", message, f"it needs {option.idle_unless.text}"
            )
