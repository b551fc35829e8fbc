"""The moves that each phase offers, and the restrictions on them."""

from __future__ import annotations

from dataclasses import dataclass, replace

from euchre_dsl.compiler import reading
from euchre_dsl.compiler.assembler import ONE, ZERO, Constant, Label, Scratch, Word
from euchre_dsl.compiler.context import Context
from euchre_dsl.compiler.effects import Site
from euchre_dsl.compiler.phases import Question
from euchre_dsl.compiler.program import PhaseInfo, RestrictionInfo, RuleInfo
from euchre_dsl.language.statements import check_choice
from euchre_dsl.language.values import Type
from euchre_dsl.machine import moves, op, slot, table
from euchre_dsl.ruleset import Code, Line, MoveRule, Restriction

PLAY = "play"
_PICK_KINDS = {Type.NUMBER: table.PICKS_NUMBER, Type.CARD: table.PICKS_CARD}


@dataclass
class _Rule:
    info: RuleInfo
    # Where its choices are bound; None if they are faulty, so that nothing more is said of them.
    site: Site | None
    entry: tuple[Word, ...]


class Questions:
    def __init__(self, context: Context) -> None:
        self.context, self.out = context, context.out
        self.phases: list[PhaseInfo] = []
        self.card_play_is_restricted = False
        self._targets = {
            name: set(map(_spelling, restriction.forbid))
            for name, restriction in context.ruleset.restrictions.items()
        }
        nowhere = RuleInfo("", PLAY, (Type.CARD,), (0,), context.ruleset.place)
        card_pick = self.out.data(0, Scratch(0), table.PICKS_CARD, 0)
        self._rules = [_Rule(nowhere, None, (0, 0, 0, 0, card_pick, 1))]

    @property
    def rules(self) -> tuple[RuleInfo, ...]:
        return tuple(rule.info for rule in self._rules)

    def compile(self, questions: list[Question]) -> int:
        """Compile them all, and give the address of the table of rules."""
        for question in questions:
            self._phase(question)
        self._check_targets()
        return self.out.data(*(word for rule in self._rules for word in rule.entry))

    def _phase(self, question: Question) -> None:
        phase, first = question.phase, len(self._rules)
        if phase.tricks:
            play, first = self._rules[table.PLAY_RULE], table.PLAY_RULE
            play.info = replace(play.info, phase=question.name, place=phase.place)
            bindings = {**question.site.bindings, "card": (Type.CARD, Scratch(0))}
            play.site = replace(question.site, bindings=bindings)
        else:
            self._rules += [self._move(question, *move) for move in phase.moves.items()]
        numbers = range(first, first + (1 if phase.tricks else len(phase.moves)))
        listed = sorted(self.context.ruleset.restrictions.items(), key=lambda each: each[1].yields)
        found = [self._restriction(name, restriction, numbers) for name, restriction in listed]
        applying = [(info, entry) for info, entry in found if info.reasons]
        self.card_play_is_restricted |= bool(phase.tricks and applying)
        prompt = self._saying(question.site, phase.prompt)
        self.out.mark(question.entry)
        self.out.data(len(self.phases), first, len(numbers), len(applying))
        self.out.data(*(word for _, entry in applying for word in entry))
        infos = tuple(info for info, _ in applying)
        self.phases.append(PhaseInfo(question.name, phase.place, prompt, infos))

    def _saying(self, site: Site, wording: tuple[Line, ...], speaker: int | Constant = ZERO) -> int:
        start = self.out.mark()
        site.say(wording, speaker)
        self.out.emit(op.RETURN)
        return start.address

    def _move(self, question: Question, name: str, move: MoveRule) -> _Rule:
        context, out, site = self.context, self.out, question.site
        info = RuleInfo(question.name, name, (), (), move.place)
        picks: list[Word] = []
        sound = False
        with context.reporting():
            for number, code in enumerate(move.choose):
                choice = check_choice(context.checker(site.bindings), code)
                if len(info.picks) + choice.count > moves.MAX_PICKS:
                    message = f"one move may pick {moves.MAX_PICKS} things"
                    context.report(code.place, "bad-move", message, 'ask again with "times"')
                    return _Rule(info, None, ())
                source = out.mark()
                with out.statement():
                    out.emit(op.RETURN, site.expressions.value(choice.source))
                kind = _PICK_KINDS.get(choice.member, table.PICKS_OTHER)
                for position in range(choice.count):
                    picks += (source, Scratch(number), kind, int(position > 0))
                info = replace(
                    info,
                    picks=info.picks + (choice.member,) * choice.count,
                    choices=info.choices + (number,) * choice.count,
                )
                bound = {**site.bindings, choice.name: (choice.type, Scratch(number))}
                site = replace(site, bindings=bound)
            sound = True
        if not sound:
            return _Rule(info, None, ())
        effects = out.mark()
        with context.in_move(name):
            site.do(move.do)
        out.emit(op.RETURN)
        # Table talk is heard by all, so that of a secret move cannot mention its choices.
        talker = question.site if move.secret else site
        with context.in_move("" if move.secret else name):
            says = self._saying(talker, move.says, slot.PLAYER) if move.says else 0
        entry = (effects, says, int(move.secret), len(move.do), out.data(*picks), len(info.picks))
        return _Rule(info, site, entry)

    def _restriction(
        self, name: str, restriction: Restriction, numbers: range
    ) -> tuple[RestrictionInfo, list[Word]]:
        context, out = self.context, self.out
        tests: list[Word] = []
        reasons: dict[int, int] = {}
        public = True
        for number in numbers:
            rule = self._rules[number]
            if not rule.site or self._targets[name].isdisjoint(_names(rule.info)):
                tests.append(0)
                continue
            tests.append(out.mark())
            allowed = Label()
            if restriction.when:
                with context.in_move(rule.info.name):
                    test = context.check(restriction.when, Type.FLAG, rule.site.bindings)
                public &= reading.secret_part(context.ruleset, test, own_is_known=False) is None
                rule.site.expressions.branch(test, False, allowed)
            out.emit(op.RETURN, ONE)
            out.mark(allowed)
            out.emit(op.RETURN, ZERO)
            with context.in_move(rule.info.name):
                reasons[number] = self._saying(rule.site, (Line(restriction.because),))
        entry = [int(restriction.yields), int(public), *tests]
        return RestrictionInfo(name, restriction.place, reasons), entry

    def _check_targets(self) -> None:
        ruleset = self.context.ruleset
        known = {PLAY}
        for name, phase in ruleset.phases.items():
            for move in [PLAY] if phase.tricks else phase.moves:
                known |= {move, f"{name}.{move}"}
        for restriction in ruleset.restrictions.values():
            for code in restriction.forbid:
                target = _spelling(code)
                if target not in known and ruleset.refused_names.isdisjoint(target.split(".")):
                    message = f'there is no move "{code.text}" to forbid'
                    inside = sorted(each for each in known if each.startswith(f"{target}."))
                    hint = self.context.usage.suggest(inside[0] if inside else target, known)
                    self.context.report(code.at(0, len(code.text)), "unknown-move", message, hint)


def _spelling(target: Code) -> str:
    return target.text.strip().lower().replace("-", "_").replace(" ", "_")


def _names(rule: RuleInfo) -> tuple[str, str]:
    return (rule.name, f"{rule.phase}.{rule.name}")
