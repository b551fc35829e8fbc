"""The chapter on the course of a hand: each phase as a numbered step."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from euchre_dsl.analysis.rulebook import moves, setting
from euchre_dsl.analysis.rulebook.document import Chapter, Line, Passage, chapter
from euchre_dsl.analysis.rulebook.effects import statements
from euchre_dsl.analysis.rulebook.meaning import WITH_PLAYER, scope_of
from euchre_dsl.analysis.rulebook.remarks import Remarks
from euchre_dsl.analysis.rulebook.simplify import Simplifier, is_flag, is_nothing, number_in
from euchre_dsl.analysis.rulebook.voice import Voice
from euchre_dsl.analysis.rulebook.words import listed, sentence, title
from euchre_dsl.language.statements import check_ask
from euchre_dsl.language.values import Type, Value
from euchre_dsl.ruleset import Code, Phase, Tricks

_IN_TRICKS = ("before_card", "after_card", "after_trick")
_MOMENTS = {
    "game_start": "once, before the first hand",
    "deal": "before anyone looks at their cards",
    "before_card": "before you play each card",
    "after_card": "after you play each card",
    "after_trick": "after each trick",
    "hand_end": "once the hand is scored or thrown in",
}


def course(voice: Voice, remarks: Remarks) -> Chapter:
    steps: list[Passage] = []
    passed: list[str] = []
    for name in _in_order(voice):
        if name is None:
            steps.append(setting.deal(voice))
            continue
        phase, meaning = voice.ruleset.phases[name], voice.meaning
        before = meaning.simplifier(meaning.written_by(*passed))
        passed += [name, *(_at(voice, *_IN_TRICKS) if phase.tricks else ())]
        step = _Step(voice, remarks, meaning.simplifier(meaning.written_by(*passed)), name)
        lines = step.lines(before(meaning.condition(phase.when, scope_of(phase))))
        steps.append(Passage(name, lines, title(name), remarks.of("phases", name)))
    return chapter("The course of a hand", *steps, numbered=True)


def _at(voice: Voice, *moments: str) -> list[str]:
    phases = voice.ruleset.phases
    return [name for moment in moments for name, phase in phases.items() if phase.at == moment]


def _in_order(voice: Voice) -> Iterator[str | None]:
    """The phases as they happen, with None for the deal."""
    yield from _at(voice, "game_start", "hand_start")
    yield None
    for name in _at(voice, "deal", "hand", "hand_end"):
        yield name
        yield from _at(voice, *_IN_TRICKS) if voice.ruleset.phases[name].tricks else ()


@dataclass(frozen=True)
class _Step:
    voice: Voice
    remarks: Remarks
    simplify: Simplifier
    name: str

    @property
    def phase(self) -> Phase:
        return self.voice.ruleset.phases[self.name]

    def lines(self, when: Value) -> tuple[Line, ...]:
        """None if the phase can never do anything."""
        phase = self.phase
        first, last = self._effects(phase.do), self._effects(phase.then)
        middle = self._tricks(phase.tricks) if phase.tricks else self._asking()
        if is_flag(when, False) or not (first or middle or last):
            return ()
        moment = _MOMENTS.get(phase.at, "")
        test = "" if is_flag(when, True) else f"if {self.voice.clause(when)}"
        opening = ", ".join(filter(None, (moment, test)))
        if opening and not middle and len(first + last) == 1:
            return (
                Line(sentence(f"{opening}{':' if ',' in opening else ','} {(first + last)[0]}")),
            )
        only = ", and ".join(filter(None, (moment, test and f"only {test}")))
        if middle and last:
            last[0] = f"afterwards, {last[0]}"
        before, after = (
            [Line(sentence(each)) for each in some if each]
            for some in ([only and f"this happens {only}", *first], last)
        )
        return (*before, *middle, *after)

    def _effects(self, codes: tuple[Code, ...]) -> list[str]:
        checked = self.voice.meaning.effects(codes, scope_of(self.phase))
        return statements(self.voice, map(self.simplify, checked))

    def _asking(self) -> list[Line]:
        phase, meaning = self.phase, self.voice.meaning
        if phase.ask is None:
            return []
        seats, first = check_ask(meaning.checker(scope_of(phase)), phase.ask)
        seats = self.simplify(seats)
        if is_nothing(seats):
            return []
        offered = moves.offered(self.voice, self.remarks, self.simplify, self.name)
        who = self._who(seats, first and self.simplify(first))
        asking = f"{who} must {'choose' if len(offered) > 1 else 'do this'}{self._times()}:"
        return [Line(sentence(asking)[:-1]), *offered, *self._until(), *self._restrictions()]

    def _who(self, seats: Value, first: Value | None) -> str:
        if first is None:
            return self.voice.noun(seats).text
        start = self.voice.noun(first).text
        start = (
            start.removeprefix("the player ")
            if start.startswith("the player on ")
            else f"from {start}"
        )
        return f"in turn, starting {start}, each {self.voice.kind(seats, many=False)}"

    def _times(self) -> str:
        if self.phase.times is None:
            return ""
        times = self.simplify(self.voice.meaning.value(self.phase.times, WITH_PLAYER, Type.NUMBER))
        number = number_in(times)
        if number is None:
            return f", as many times as {self.voice.noun(times)}"
        return "" if number == 1 else f" {number} times"

    def _until(self) -> list[Line]:
        if self.phase.until is None:
            return []
        until = self.simplify(self.voice.meaning.condition(self.phase.until, scope_of(self.phase)))
        ends = [] if is_flag(until, False) else [self.voice.clause(until)]
        ending = listed([*ends, "nobody is left to ask"], "or until")
        return [Line(f"The turn goes round and round until {ending}.")]

    def _tricks(self, tricks: Tricks) -> list[Line]:
        voice, ruleset = self.voice, self.voice.ruleset
        lead = self.simplify(voice.meaning.value(tricks.lead, {}, Type.SEAT))
        has_trumps = any(each.name == "trump" for each in voice.meaning.writes)
        best = "the highest card of the suit led"
        lead_may_pass = any(each.name == "leader" for each in voice.meaning.writes)
        sentences = [
            f"{voice.noun(lead).does('lead')} to the first trick",
            "if that player sits out, the lead passes to the left" * voice.meaning.anyone_sits_out,
            "going clockwise, you must follow the suit led if you can, and otherwise may play any card"
            if tricks.follow_suit
            else "going clockwise, you may play any card, whatever was led",
            f"the highest trump wins the trick or, if none was played, {best}"
            if has_trumps
            else f"{best} wins the trick",
            f"of two equal cards, the {tricks.equal_cards} played wins"
            * (ruleset.deck.copies > 1 or ruleset.deck.jokers > 1),
            "the winner leads to the next trick"
            + ", unless a rule below says otherwise" * lead_may_pass,
            "play goes on until a player has no cards left",
        ]
        return [*(Line(sentence(each)) for each in sentences if each), *self._restrictions()]

    def _restrictions(self) -> list[Line]:
        return moves.forbidden(self.voice, self.remarks, self.simplify, self.name)
