"""The type checker: from an expression's syntax tree to a typed `Value`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from euchre_dsl import notation
from euchre_dsl.diagnostics import Place
from euchre_dsl.language import builtins, hints, names
from euchre_dsl.language.names import Scope
from euchre_dsl.language.syntax import LanguageError, Node, error
from euchre_dsl.language.usage import Usage as Usage
from euchre_dsl.language.values import (
    MEMBER,
    SET,
    Type,
    Value,
    certain,
    common_type,
    convert,
    is_written_card,
)
from euchre_dsl.ruleset import Code, Formula, Ruleset

LARGEST_LITERAL = 1_000_000

_ARITHMETIC = {"+": "add", "-": "subtract", "*": "multiply", "/": "divide", "mod": "modulo"}


@dataclass(frozen=True)
class Checker:
    """Checks the nodes of one piece of `code`, in which the names of `scope` are bound."""

    ruleset: Ruleset
    usage: Usage
    scope: Scope
    code: Code = field(default=Code("", Place("")))
    open_terms: tuple[str, ...] = ()
    repeats: int = 1  # the most times that the loops around this point can go round
    move: str = ""  # the move that the code belongs to or restricts

    def expression(self, code: Code, wanted: Type | None = None) -> Value:
        value = replace(self, code=code).check(self.usage.parse(code))
        return value if wanted is None else expect(value, wanted)

    def formula(self, formula: Formula, wanted: Type | None = None) -> Value:
        if formula.base and not formula.alternatives and not formula.requirements:
            return self.expression(formula.base, wanted)

        def joined(operation: str, codes: list[Code], *more: Value) -> Value:
            parts = (*more, *(self.expression(code, Type.FLAG) for code in codes))
            return Value(operation, Type.FLAG, formula.place, "this condition", parts)

        ways = [*([formula.base] if formula.base else []), *formula.alternatives.values()]
        any_way = [joined("or", ways)] if ways else []
        return joined("and", list(formula.requirements.values()), *any_way)

    def binding(self, name: str, kind: Type) -> Checker:
        return replace(self, scope={**self.scope, name: kind})

    def looping(self, name: str, member: Type) -> Checker:
        ruleset, deck = self.ruleset, self.ruleset.deck
        most = {
            Type.SEAT: len(ruleset.seats),
            Type.SUIT: len(notation.SUITS) + len(ruleset.strains),
            Type.RANK: len(notation.RANKS) + 1,
            Type.CARD: deck.size * deck.copies + deck.jokers,
        }
        return replace(self.binding(name, member), repeats=self.repeats * most[member])

    def place(self, node: Node) -> Place:
        return self.code.at(node.start, node.end)

    def make(self, node: Node, operation: str, kind: Type, *parts: Value, name: str = "") -> Value:
        return Value(operation, kind, self.place(node), node.text, parts, name)

    def check(self, node: Node) -> Value:
        usage = self.usage
        usage.count(self.code, node, self.repeats)
        usage.depth += 1
        try:
            method: Callable[[Node], Value] = getattr(self, f"_{node.kind}")
            return method(node)
        finally:
            usage.depth -= 1

    def typed(self, node: Node, wanted: Type) -> Value:
        return expect(self.check(node), wanted)

    def a_set(self, node: Node) -> Value:
        value = self.check(node)
        if value.type not in SET and value.type not in MEMBER:
            raise mismatch(value, "a set of seats, suits, ranks or cards")
        return expect(value, SET.get(value.type, value.type))

    def _number(self, node: Node) -> Value:
        if int(node.text) > LARGEST_LITERAL:
            message = f"numbers in a ruleset go up to {LARGEST_LITERAL:,}"
            raise error(self.place(node), "number-too-big", message)
        return self.make(node, "literal", Type.NUMBER, name=str(int(node.text)))

    def _card(self, node: Node) -> Value:
        return self.make(node, "literal", Type.CARD, name=node.text.upper())

    def _brackets(self, node: Node) -> Value:
        return self.check(node.parts[0])

    def _name(self, node: Node) -> Value:
        word, ruleset = node.word, self.ruleset
        if word in self.scope:
            return self.make(node, "local", self.scope[word], name=word)
        if word in builtins.NAMES:
            return self.make(node, "builtin", builtins.NAMES[word], name=word)
        if node.text in ruleset.strains or node.text in ruleset.seats:
            word = ""  # spelt exactly, a seat or strain outranks a variable of the same name
        if word in ruleset.terms:
            return self._term(node)
        if word in ruleset.variables or word in ruleset.piles:
            self.usage.read.add(word)
            return self.store(node, node, ())
        if found := names.literal(ruleset, node.text, self.place(node)):
            return found
        if self.move and word in (Type.SUIT, Type.RANK, Type.CARD):
            raise names.not_chosen(ruleset, Type(word), self.place(node), self.scope, self.move)
        raise names.unknown_name(ruleset, node.text, self.place(node), self.scope, self.usage)

    def _term(self, node: Node) -> Value:
        if node.word in self.open_terms:
            circle = " -> ".join((*self.open_terms[self.open_terms.index(node.word) :], node.word))
            raise error(self.place(node), "circular-term", f"terms depend on each other: {circle}")
        self.usage.read.add(node.word)
        inner = replace(self, open_terms=(*self.open_terms, node.word))
        value = inner.formula(self.ruleset.terms[node.word])
        if value.place.bundled and not self.code.place.bundled:
            # If a bundled term fails in play, the fault is in using it here.
            value = value.moved_to(self.place(node))
        return replace(value, place=self.place(node), text=node.text)

    def store(self, node: Node, name: Node, arguments: tuple[Node, ...]) -> Value:
        """A variable or pile of the ruleset, with its owner if there is one for each."""
        variable = self.ruleset.variables.get(name.word)
        each = variable.each if variable else self.ruleset.piles[name.word].each
        if len(arguments) != bool(each):
            if not each:
                raise names.unknown_function(self.ruleset, name.text, self.place(name), self.usage)
            message = f'there is one "{name.text}" for each {each}'
            raise error(self.place(node), "wrong-arguments", message, f"write {name.word}(player)")
        owner = Type.SEATS if each == "side" else Type.SEAT
        parts = [certain(self.typed(argument, owner)) for argument in arguments]
        if variable:
            return self.make(node, "variable", Type(variable.type), *parts, name=name.word)
        return self.make(node, "pile", Type.CARDS, *parts, name=name.word)

    def _call(self, node: Node) -> Value:
        name, arguments = node.parts[0], node.parts[1:]
        word = builtins.OTHER_SPELLINGS.get(name.word, name.word)
        if word in builtins.SET_FUNCTIONS:
            return self._set_function(node, word, arguments)
        if word in builtins.FUNCTIONS:
            signature = builtins.FUNCTIONS[word]
            most = len(signature.parameters)
            self._count_arguments(node, most - signature.optional, most)
            parts = map(self.typed, arguments, signature.parameters)
            return self.make(
                node,
                word,
                signature.result,
                *(parts if signature.takes_none else map(certain, parts)),
            )
        if word in self.ruleset.variables or word in self.ruleset.piles:
            self.usage.read.add(word)
            return self.store(node, name, arguments)
        raise names.unknown_function(self.ruleset, name.text, self.place(name), self.usage)

    def _count_arguments(self, node: Node, least: int, most: int) -> None:
        given = len(node.parts) - 1
        if not least <= given <= most:
            wanted = f"{least} or {most}" if least < most else least
            name, hint = node.parts[0], ""
            values = "value" if most == 1 else "values"
            message = f'"{name.text}" takes {wanted} {values} in its brackets, but has {given}'
            if name.word in ("count", "any") and given == 2:
                hint = hints.for_two_sets(name.word, *map(self.check, node.parts[1:]))
            raise error(self.place(node), "wrong-arguments", message, hint)

    def _set_function(self, node: Node, word: str, arguments: tuple[Node, ...]) -> Value:
        least = 2 if word in ("both", "total") else 1
        self._count_arguments(node, least, 1 if word in ("count", "any") else 2)
        if word == "both":
            parts = self._alike(node, [self.check(each) for each in arguments], sets=True)
            return self.make(node, word, parts[0].type, *parts)
        members = self.a_set(arguments[0])
        if word in ("count", "any"):
            return self.make(node, word, Type.NUMBER if word == "count" else Type.FLAG, members)
        if word == "top":
            return self._top(node, members, arguments[1:])
        member = MEMBER[members.type]
        if len(arguments) == 2:
            measure = self.looping("it", member).typed(arguments[1], Type.NUMBER)
        elif member in (Type.CARD, Type.RANK):
            measure = self.make(node, "local", member, name="it")
            measure = measure.wrapped("power", Type.NUMBER) if member == Type.CARD else measure
        else:
            message = f"{members.type} have no order of their own"
            hint = f"say what to compare, as in {word}(everyone, tricks(it))"
            raise error(self.place(node), "wrong-arguments", message, hint)
        return self.make(node, word, Type.NUMBER if word == "total" else member, members, measure)

    def _top(self, node: Node, pile: Value, rest: tuple[Node, ...]) -> Value:
        if (pile.operation, pile.name) != ("builtin", "kitty"):
            message = "only the kitty is kept in order, so only it has a top"
            raise error(pile.place, "wrong-arguments", message, "highest(...) picks by strength")
        if rest:
            return self.make(node, "top", Type.CARDS, self.typed(rest[0], Type.NUMBER))
        return self.make(node, "top", Type.CARD, self.make(node, "literal", Type.NUMBER, name="1"))

    def _alike(self, node: Node, values: list[Value], sets: bool = False) -> list[Value]:
        kind = common_type(values, sets)
        if kind is None:
            raise self._unlike(node, values)
        return [expect(value, kind) for value in values]

    def _unlike(self, node: Node, values: list[Value], hint: str = "") -> LanguageError:
        first = values[0]
        other = next((value for value in values if value.type != first.type), None)
        if other is None:
            return mismatch(first, "a seat, suit, rank or card, or a set of them,")
        message = ", but ".join(f'"{one.text}" is {one.type.described}' for one in (first, other))
        return error(self.place(node), "type-mismatch", message, hint)

    def _list(self, node: Node) -> Value:
        if not node.parts:
            return self.make(node, "literal", Type.NONE, name="0")
        first, *rest = self._alike(node, [self.check(part) for part in node.parts], sets=True)
        steps = (part.wrapped("union", first.type) for part in rest)
        return self.make(node, "chain", first.type, first, *steps)

    def _of(self, node: Node) -> Value:
        ranks = self.typed(node.parts[0], Type.RANKS).wrapped("of_ranks", Type.CARDS)
        suits = self.typed(node.parts[1], Type.SUITS).wrapped("printed", Type.CARDS)
        return self.make(node, "both", Type.CARDS, ranks, suits)

    def _minus(self, node: Node) -> Value:
        return self.make(node, "negative", Type.NUMBER, self.typed(node.parts[0], Type.NUMBER))

    def _sum(self, node: Node) -> Value:
        signs = [sign.word for sign in node.parts[1::2]]
        return self.chain(node, [self.check(part) for part in node.parts[::2]], signs)

    _product = _sum

    def chain(self, node: Node, values: list[Value], signs: list[str]) -> Value:
        """Values with a sign between each two, worked from left to right."""
        if values[0].type == Type.NUMBER or signs[0] not in "+-":
            values = [expect(value, Type.NUMBER) for value in values]
            operations = [_ARITHMETIC[sign] for sign in signs]
        else:
            values = self._alike(node, values, sets=True)
            operations = ["union" if sign == "+" else "without" for sign in signs]
        kind = values[0].type
        steps = [
            value.wrapped(how, kind) for how, value in zip(operations, values[1:], strict=True)
        ]
        return self.make(node, "chain", kind, values[0], *steps)

    def _compare(self, node: Node) -> Value:
        written = [self.check(node.parts[0]), self.check(node.parts[2])]
        sign = node.parts[1].text
        if hint := hints.for_comparison(written[0], sign, written[1]):
            raise self._unlike(node, written, hint)
        left, right = self._alike(node, written)
        if sign not in ("==", "!="):
            if left.type not in (Type.NUMBER, Type.RANK):
                hint = "compare rank(card), or use beats(...)" if left.type == Type.CARD else ""
                raise mismatch(written[0], "a number or a rank", hint)
            return self.make(node, sign, Type.FLAG, certain(left), certain(right))
        kinds = {SET.get(value.type, value.type) for value in written} - {Type.NONE}
        if left.type == Type.CARDS and len(kinds) > 1:
            raise self._unlike(node, written)
        if left.type == Type.CARD and any(is_written_card(value) for value in written):
            # A card written out is every copy of it.
            same = self.make(node, "overlap", Type.FLAG, *self._alike(node, written, sets=True))
            return same if sign == "==" else same.wrapped("not", Type.FLAG)
        return self.make(node, sign, Type.FLAG, left, right)

    def _member(self, node: Node) -> Value:
        item, listed = self.check(node.parts[0]), node.parts[1]
        if item.type == Type.NUMBER and listed.kind == "list":
            numbers = [self.typed(part, Type.NUMBER) for part in listed.parts]
            return self.make(node, "among", Type.FLAG, item, *numbers)
        written = [item, self.check(listed)]
        operation = "within" if written[0].type in MEMBER else "overlap"
        return self.make(node, operation, Type.FLAG, *self._alike(node, written, sets=True))

    def _not_member(self, node: Node) -> Value:
        return self._member(node).wrapped("not", Type.FLAG)

    def _negate(self, node: Node) -> Value:
        return self.make(node, "not", Type.FLAG, self.typed(node.parts[0], Type.FLAG))

    def _all(self, node: Node) -> Value:
        joint, parts = "and" if node.kind == "all" else "or", []
        for number, part in enumerate(node.parts):
            value = self.check(part)
            if number and value.type != Type.FLAG:
                before, *rest = node.parts[number - 1 :]
                if hint := hints.for_alternatives(before, rest, joint, self.check):
                    raise mismatch(value, Type.FLAG.described, hint)
            parts.append(expect(value, Type.FLAG))
        return self.make(node, joint, Type.FLAG, *parts)

    _either = _all

    def _where(self, node: Node) -> Value:
        members = self.a_set(node.parts[0])
        test = self.looping("it", MEMBER[members.type]).typed(node.parts[1], Type.FLAG)
        return self.make(node, "where", members.type, members, test)

    def _conditional(self, node: Node) -> Value:
        test = self.typed(node.parts[0], Type.FLAG)
        yes, no = self._alike(node, [self.check(part) for part in node.parts[1:]])
        return self.make(node, "if", yes.type, test, yes, no)


def expect(value: Value, wanted: Type) -> Value:
    converted = convert(value, wanted)
    if converted:
        return converted
    raise mismatch(value, wanted.described, hints.for_type(value, wanted))


def mismatch(value: Value, wanted: str, hint: str = "") -> LanguageError:
    message = f'{wanted} is needed here, but "{value.text}" is {value.type.described}'
    return error(value.place, "type-mismatch", message, hint)
