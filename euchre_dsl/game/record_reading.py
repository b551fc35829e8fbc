"""Reads a record, and says at which line it is damaged."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from euchre_dsl import notation
from euchre_dsl.diagnostics import RulesetError, settle
from euchre_dsl.game.events import Drew
from euchre_dsl.game.record import FORMAT, Hand, Record
from euchre_dsl.game.setup import KITTY, Deal
from euchre_dsl.loader import (
    Document,
    Node,
    read_document,
    read_document_text,
    read_ruleset_node,
    shapes,
)
from euchre_dsl.loader.conform import Conformer
from euchre_dsl.loader.report import GiveUp, Report, quote, shorten, suggest
from euchre_dsl.loader.schema import MOST_CARDS
from euchre_dsl.rules import Rules, rules_from


def _is_a_record(root: Node, conformer: Conformer) -> Node:
    """Another kind of file, or a newer record, would otherwise give a page of unknown keys."""
    keys = {shapes.plain_name(key): node for key, node in root.entries.items()}
    version = keys.get("format")
    if version and (shapes.read_number(str(version.value)) or 0) > FORMAT:
        message = f"this record has format {shorten(version.value)}; this program reads {FORMAT}"
        conformer.report.fatal(version.place, "newer-format", message, "upgrade euchre-dsl")
    if not keys.keys() & {"seed", "deals"}:
        first = next(iter(keys.values()), root)
        hint = "`euchre run --record FILE` writes one"
        conformer.report.fatal(first.head, "not-a-record", "this is not a game record", hint)
    if "complete" not in keys:
        last = max((node.head for node in root.walk()), key=lambda place: place.line)
        hint = 'its last line should be "complete: true"'
        conformer.report.fatal(last, "damaged-record", "the record is cut short here", hint)
    return root


_WORDS = shapes.many(shapes.word())
_DEAL = {
    "dealer": shapes.word(),
    "cut": shapes.number("", 0, MOST_CARDS),
    "hands": shapes.named("seat", _WORDS, keys=str.strip),
    "kitty": _WORDS,
    "moves": _WORDS,
    "score": shapes.named("side", shapes.number(), keys=str.strip),
}
_KEYS = {
    "format": shapes.number("", 1),
    "seed": shapes.number(),
    "players": shapes.named("seat", shapes.text(), keys=str.strip),
    "draw": shapes.record("", {"cards": _WORDS, "picked_sides": shapes.flag()}, required=["cards"]),
    "deals": shapes.many(shapes.record("", _DEAL, required=["dealer"]), least=1),
    "rules": shapes.raw(),
    "complete": shapes.flag(),
}
_RECORD = {**shapes.record("", _KEYS, required=["seed", "deals", "rules"]), "x-read": _is_a_record}


def read_record(path: str | os.PathLike[str]) -> Record:
    """A record that plays through. Raises `RulesetError`, which names the line of any damage."""
    return _record(read_document(path, _RECORD))


def read_record_text(text: str | bytes, name: str = "record") -> Record:
    return _record(read_document_text(text, _RECORD, name=name))


def _record(document: Document) -> Record:
    root = document.root
    if root is None or not document.ok:
        raise RulesetError(document.diagnostics)
    # With no folder, a record cannot lead to any other file of the user's.
    rules = rules_from(read_ruleset_node(root.entries["rules"], folder=None))
    reader = _Reader(rules, Report())
    with suppress(GiveUp):
        record = reader.record(root)
        if not reader.report.errors:
            record.check()
            return record
    raise RulesetError(settle(reader.report.diagnostics))


@dataclass
class _Reader:
    """Turns names and cards into their written forms."""

    rules: Rules
    report: Report

    def record(self, root: Node) -> Record:
        hands = tuple(map(self._hand, root.listed("deals")))
        players = {
            self._seat(seat, node): node.value for seat, node in root.under("players").items()
        }
        draw = root.find("draw")
        drew = self._draw(draw, hands[0].dealer) if draw else None
        return Record(self.rules, root.get("seed"), players, drew, hands)

    def _draw(self, node: Node, dealer: str) -> Drew:
        drawn = [(*self._by_seat(item), item) for item in node.listed("cards")]
        cards = tuple((seat, self._card(card, item)) for seat, card, item in drawn)
        return Drew(cards, dealer, node.get("picked_sides", False))

    def _hand(self, node: Node) -> Hand:
        cards: dict[str, tuple[str, ...]] = dict.fromkeys(self.rules.seats, ())
        for seat, held in node.under("hands").items():
            cards[self._seat(seat, held)] = self._cards(held.items)
        cards[KITTY] = self._cards(node.listed("kitty"))
        score = {
            self._one_of(self.rules.sides, "side", side, points): points.value
            for side, points in node.under("score").items()
        }
        dealer = self._seat(node.get("dealer"), node.entries["dealer"])
        moves = tuple(map(self._by_seat, node.listed("moves")))
        return Hand(dealer, Deal(cards, node.get("cut", 0)), moves, score or None, node)

    def _by_seat(self, node: Node) -> tuple[str, str]:
        """`E play AH` is a seat and the rest."""
        seat, _, rest = node.value.partition(" ")
        return self._seat(seat, node), rest.strip()

    def _cards(self, items: list[Node]) -> tuple[str, ...]:
        return tuple(
            self._card(word[0], Node(word[0], item.code.at(*word.span())))
            for item in items
            for word in re.finditer(r"[^\s,]+", item.value)
        )

    def _card(self, word: str, node: Node) -> str:
        card = notation.read_card(word) or word
        if card not in self.rules.program.alphabet.cards:
            message = f"{quote(word)} is not a card of this deck"
            self.report.error(node.place, "damaged-record", message)
        return card

    def _seat(self, word: str, node: Node) -> str:
        return self._one_of(self.rules.seats, "seat", word, node)

    def _one_of(self, names: Iterable[str], noun: str, word: str, node: Node) -> str:
        found = next((name for name in names if name.lower() == word.lower()), None)
        if found is None:
            message = f"there is no {noun} {quote(word)}"
            self.report.error(node.head, "damaged-record", message, suggest(word, names))
        return found or word
