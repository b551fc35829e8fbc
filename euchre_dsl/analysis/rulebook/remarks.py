"""The authors' own texts, less whatever a later file may have made untrue."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from euchre_dsl.analysis.rulebook.words import NUMBER_WORDS
from euchre_dsl.diagnostics import Place
from euchre_dsl.loader import Node
from euchre_dsl.rules import Rules

_SECTIONS = ("phases", "restrictions", "scoring", "terms", "variables", "piles", "top_trumps")
_WORDING = ("about", "because", "says", "prompt", "announce", "name", "before", "after")
_NUMBER = re.compile(rf"\b(\d+|{'|'.join(NUMBER_WORDS[2:])})\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
# What any text may have counted on, and the sentences that a change there puts in doubt.
_ASSUMED = {
    ("seats",): _NUMBER,
    ("deal", "cards"): _NUMBER,
    ("deck",): re.compile(r"\b\d\d[ -]cards?\b"),
    ("game",): re.compile(r"\bgame\b.*\d|\d.*\bwins?\b", re.IGNORECASE),
}


def _distance(place: Place) -> int:
    """How many lines of `extends` and `options` lie between a text and the file being read."""
    return 1 + _distance(place.via) if place.via else 0


def _rules_in(node: Node) -> list[Node]:
    if not node.entries:
        return [node]
    return [leaf for path, leaf in node.leaves() if path[-1] not in _WORDING]


@dataclass(frozen=True)
class Remarks:
    rules: Rules

    @cached_property
    def _root(self) -> Node:
        root = self.rules.reading._merged
        assert root is not None, "rules that can be played were merged"
        return root

    def of_game(self) -> str:
        """A description of the whole game holds only if nothing at all has been changed since."""
        text = self._root.find("about")
        is_current = text and not self._later(_rules_in(self._root), text.place)
        return self.rules.ruleset.about if is_current else ""

    def of(self, *path: str, key: str = "about") -> str:
        entry, text = self._root.find(*path), self._root.find(*path, key)
        if entry is None or text is None or not text.value:
            return ""
        edits = self._later(self._rules_behind([entry]), text.place)
        return self._still_true(str(text.value), text.place, edits)

    def of_option(self, name: str) -> str:
        option = self.rules.ruleset.options[name]
        entries = [entry for section in _SECTIONS for entry in self._root.under(section).values()]
        nodes = [(entry, node.head) for entry in entries for node in entry.walk()]
        own = [(entry, at) for entry, at in nodes if self._is_from(at, option.place)]
        if not own:
            return option.about
        rules = [leaf for entry in {entry: None for entry, _ in own} for leaf in _rules_in(entry)]
        edits = [each for each in self._later(rules, own[0][1]) if not self._in_option(each.place)]
        return self._still_true(option.about, own[0][1], edits)

    def _rules_behind(self, entries: Iterable[Node]) -> Iterator[Node]:
        """The values of these entries, and of the terms that they use."""
        waiting, terms = list(entries), dict(self._root.under("terms"))
        while waiting:
            for leaf in _rules_in(waiting.pop()):
                yield leaf
                words = re.findall(r"\w+", str(leaf.data()).lower())
                waiting += [terms.pop(word) for word in words if word in terms]

    def _still_true(self, text: str, place: Place, edits: list[Node]) -> str:
        if any(not str(edit.value).lstrip("-").isdigit() for edit in edits):
            return ""
        doubts = [_NUMBER] if edits else []
        for path, doubt in _ASSUMED.items():
            node = self._root.find(*path)
            if node and self._later(_rules_in(node), place):
                doubts.append(doubt)
        sentences = _SENTENCE_END.split(text)
        return " ".join(one for one in sentences if not any(each.search(one) for each in doubts))

    def _later(self, nodes: Iterable[Node], text: Place) -> list[Node]:
        return [node for node in nodes if self._is_later(node.place, text)]

    def _is_later(self, place: Place, text: Place) -> bool:
        return place.file != text.file and self._age(place) < self._age(text)

    def _age(self, place: Place) -> int:
        """Settings come last, and a file's options between its parent and its own keys."""
        if not place.via and place.file != self.rules.ruleset.place.file:
            return -1
        return 2 * _distance(place) - self._in_option(place)

    def _in_option(self, place: Place) -> bool:
        return any(self._is_from(place, each.place) for each in self.rules.ruleset.options.values())

    @staticmethod
    def _is_from(place: Place, line: Place) -> bool:
        return place.via is not None and str(place.via) == str(line)
