"""The course of a hand as one run of instructions, which pauses at each decision."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from euchre_dsl.compiler import reading, scoring, storage
from euchre_dsl.compiler.assembler import ONE, ZERO, Constant, Label
from euchre_dsl.compiler.context import WITH_PLAYER, Bindings, Context
from euchre_dsl.compiler.effects import Site
from euchre_dsl.language.statements import check_ask
from euchre_dsl.language.values import Type, Value
from euchre_dsl.machine import fault, op, slot
from euchre_dsl.ruleset import Moment, Phase, Tricks

MOST_ROUNDS = 30

_AT_A_CARD: Bindings = {"player": (Type.SEAT, slot.TO_PLAY)}
_IN_A_TRICK: dict[Moment, Bindings] = {
    "before_card": _AT_A_CARD,
    "after_card": {**_AT_A_CARD, "card": (Type.CARD, slot.CARD)},
    "after_trick": {},
}


@dataclass
class Question:
    """A phase that asks, whose moves are compiled once the hand's course is laid down."""

    name: str
    phase: Phase
    site: Site
    entry: Label = field(default_factory=Label)


class Course:
    def __init__(self, context: Context) -> None:
        self.context, self.out = context, context.out
        self.questions: list[Question] = []
        self.game_start, self.hand_start, self.after_tricks = Label(), Label(), Label()
        # Whether card play is free of effects, and all after it counts only tricks.
        self.tricks_only = False
        self._hand_end = Label()
        self._checked_before_scoring: int | None = None

    def compile(self) -> None:
        context, out, deal = self.context, self.out, self.context.ruleset.deal
        plain = Site(context, {})
        out.mark(self.game_start)
        self._start_variables("game")
        self._moment("game_start")
        out.emit(op.RETURN)

        out.mark(self.hand_start)
        self._start_variables("hand")
        self._moment("hand_start")
        with out.statement():
            cutter = plain.value(deal.cut_by, Type.SEAT) if deal.cut_by else ZERO
            each = plain.value(deal.cards, Type.NUMBER)
            out.source = (deal.cards.place, deal.cards.text)
            out.emit(op.DEAL, each, cutter)
        self._moment("deal")
        out.emit(op.LOOK)
        self._moment("hand")
        scoring.compile_rows(context)
        out.mark(self._hand_end)
        self._moment("hand_end")
        scoring.compile_ending(context)
        self._judge_card_play()

    def _judge_card_play(self) -> None:
        hooks = [phase for phase in self.context.ruleset.phases.values() if phase.at in _IN_A_TRICK]
        if self._checked_before_scoring is None:
            for phase in hooks:
                message = f"this phase runs at {phase.at}, but no phase plays tricks"
                self.context.report(phase.place, "bad-phase", message)
            return
        later = self.context.checked[self._checked_before_scoring :]
        self.tricks_only = (
            not hooks
            and self.questions[-1].phase.tricks is not None
            and not any(map(reading.reads_card_play, later))
        )

    def _start_variables(self, lasts: str) -> None:
        context = self.context
        for name, variable in context.ruleset.variables.items():
            if variable.lasts == lasts and variable.start:
                first = context.storage.variables[name]
                with self.out.statement():
                    start = context.check(variable.start, Type(variable.type), {})
                    value = Site(context, {}).expressions.value(start)
                    if variable.each:
                        self.out.emit(op.SCATTER, first, Constant(context.storage.everyone), value)
                    else:
                        self.out.emit(op.COPY, first, value)

    def _moment(self, moment: Moment) -> None:
        in_hand = moment not in ("game_start", "hand_start", "hand_end")
        site = Site(self.context, _IN_A_TRICK.get(moment, {}), self._hand_end if in_hand else None)
        for name, phase in self.context.ruleset.phases.items():
            if phase.at == moment and not self._is_second_play(phase):
                self._phase(name, phase, site)

    def _is_second_play(self, phase: Phase) -> bool:
        if phase.tricks is None or self._checked_before_scoring is None:
            return False
        message = "only one phase may play tricks, and an earlier one does"
        self.context.report(phase.place, "bad-phase", message)
        return True

    def _phase(self, name: str, phase: Phase, site: Site) -> None:
        with site.only_if(phase.when):
            site.do(phase.do)
            if phase.announce:
                quiet = Label()
                self.out.emit(op.JUMP_EQUAL, quiet, slot.LOGGING, ZERO)
                site.say(phase.announce)
                self.out.mark(quiet)
            if phase.tricks:
                self._tricks(self._question(name, phase, site), phase.tricks, site)
            elif phase.ask:
                question = self._question(name, phase, site)
                with self.context.reporting():
                    asked = check_ask(self.context.checker(site.bindings), phase.ask)
                    self._ask(question, site, *asked)
            site.do(phase.then)

    def _question(self, name: str, phase: Phase, site: Site) -> Question:
        counters = storage.TRICK_COUNTERS if phase.at in _IN_A_TRICK else storage.COUNTERS
        question = Question(name, phase, replace(site, bindings=WITH_PLAYER, counters=counters))
        self.questions.append(question)
        return question

    def _ask(self, question: Question, site: Site, seats: Value, first: Value | None) -> None:
        out, phase, end = self.out, question.phase, Label()
        turns = question.site.counters or 0
        if first is None and not phase.until and not phase.times:
            with out.statement():
                out.emit(op.COPY, slot.PLAYER, site.expressions.value(seats))
            out.emit(op.JUMP_APART, end, slot.PLAYER, slot.PLAYING)
            self._pause(question)
            out.mark(end)
            return
        size = len(self.context.ruleset.seats)
        most_turns = size * MOST_ROUNDS if phase.until else size if first else 1
        with out.statement():
            out.emit(op.COPY, turns + 1, site.expressions.value(first or seats))
        out.emit(op.COPY, turns, Constant(most_turns))
        again, exhausted = out.mark(), Label() if phase.until else end
        with out.statement():
            if phase.until:
                out.emit(op.JUMP_LESS, end, turns, ZERO)
                site.branch(phase.until, True, end)
            asked = site.expressions.value(seats)
            if phase.until:
                out.emit(op.JUMP_APART, end, asked, slot.PLAYING)
            out.emit(op.NEXT_ASKED, exhausted, asked, turns)
        self._moves_in_a_row(question, turns, again)
        if phase.until:
            out.mark(exhausted)
            out.source = (phase.until.place, question.name)
            out.emit(op.FAIL, fault.ENDLESS_PHASE)
        out.mark(end)

    def _moves_in_a_row(self, question: Question, turns: int, next_seat: Label) -> None:
        out, times = self.out, question.phase.times
        if times is None:
            self._pause(question)
            out.emit(op.JUMP, next_seat)
            return
        left, bounded = turns + 2, Label()
        with out.statement():
            out.emit(op.COPY, left, question.site.value(times, Type.NUMBER))
        out.emit(op.JUMP_AT_MOST, bounded, left, Constant(slot.MAX_CARDS))
        out.source = (times.place, question.name)
        out.emit(op.FAIL, fault.ENDLESS_PHASE)
        again = out.mark(bounded)
        out.emit(op.JUMP_AT_MOST, next_seat, left, ZERO)
        out.emit(op.JUMP_APART, next_seat, slot.PLAYER, slot.PLAYING)
        out.emit(op.SUBTRACT, left, left, ONE)
        self._pause(question)
        out.emit(op.JUMP_AT_MOST, again, ZERO, turns)
        out.emit(op.JUMP, next_seat)

    def _pause(self, question: Question) -> None:
        self.out.source = (question.phase.place, question.name)
        self.out.emit(op.ASK, question.entry)

    def _tricks(self, question: Question, tricks: Tricks, site: Site) -> None:
        out, source = self.out, (question.phase.place, question.name)
        with out.statement():
            leader = site.value(tricks.lead, Type.SEAT)
            out.emit(op.COPY, slot.LEADER, leader)
        next_trick = out.mark()
        out.source = source
        out.emit(op.BEGIN_TRICK, self.after_tricks)
        next_card, played = out.mark(), Label()
        self._moment("before_card")
        if len(out.words) > next_card.address:
            out.emit(op.JUMP_APART, played, slot.TO_PLAY, slot.PLAYING)
            out.emit(op.COPY, slot.PLAYER, slot.TO_PLAY)
        self._pause(question)
        self._moment("after_card")
        out.mark(played)
        out.source = source
        out.emit(op.NEXT_CARD, next_card)
        self._moment("after_trick")
        out.emit(op.JUMP, next_trick)
        out.mark(self.after_tricks)
        self._checked_before_scoring = len(self.context.checked)
