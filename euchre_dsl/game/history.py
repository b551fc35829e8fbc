"""Turns the machine's log of one hand into events."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from euchre_dsl.compiler import Program
from euchre_dsl.game import events, position
from euchre_dsl.game.move import Move, decode
from euchre_dsl.language.values import Type
from euchre_dsl.machine import knowledge, log, slot, table
from euchre_dsl.machine.bits import Words


class Entry(NamedTuple):
    kind: int
    audience: int
    source: int
    target: int
    value: int
    size: int
    places: int


def entries(program: Program, state: Words, first: int = 0) -> Iterator[Entry]:
    for number in range(first, state[slot.LOG_SIZE]):
        start = log.entry_at(program.words, number)
        yield Entry(*state[start : start + log.ENTRY_SIZE])


def line_text(program: Program, line: int, values: list[int]) -> str:
    info = program.lines[line]
    spoken = [*map(program.alphabet.spoken, info.types, values), ""]
    return "".join(text + value for text, value in zip(info.texts, spoken, strict=True))


def events_of(program: Program, state: Words, seat: int) -> Iterator[events.Event]:
    """The hand so far as the seat with this bit saw it; with 0, as an onlooker did."""
    noted: list[int] = []
    plays: list[tuple[str, str]] = []
    for entry in entries(program, state):
        seen = knowledge.sees(program.words, entry.audience, seat)
        if entry.kind == log.NOTED:
            noted.append(entry.value)
        elif entry.kind == log.SAID:
            speaker = program.alphabet.name(Type.SEAT, entry.source)
            yield events.Said(speaker, line_text(program, entry.target, noted))
            noted.clear()
        elif entry.kind == log.MOVED:
            yield (moved := _moved(program, entry, seen))
            if entry.target == table.PLAY_RULE:
                plays.append((moved.seat, moved.move.choices[0]))
        elif entry.kind == log.TRICK_WON:
            winner, card = (
                program.alphabet.seats[entry.source],
                program.alphabet.cards[entry.target],
            )
            yield events.TrickWon(winner, card, tuple(plays))
            plays.clear()
        elif event := _about_cards(program, entry, seen) or _about_the_hand(program, state, entry):
            yield event
    yield from _endings(program, state)


def _moved(program: Program, entry: Entry, seen: bool) -> events.Moved:
    rule = program.rules[entry.target]
    move = decode(program, entry.value) if seen else Move(rule.name)
    seat = program.alphabet.seats[entry.source]
    return events.Moved(seat, move, rule.phase, hidden=not seen and bool(rule.picks))


def pile_named(program: Program, number: int) -> events.Pile:
    pile = program.piles[number]
    return events.Pile(
        pile.name, None if pile.owner is None else program.alphabet.seats[pile.owner]
    )


def _about_cards(program: Program, entry: Entry, seen: bool) -> events.Event | None:
    if entry.kind not in (log.TRANSFERRED, log.SHOWN, log.LOOKED):
        return None
    cards = program.alphabet.names(Type.CARD, entry.value) if seen else ()
    source = pile_named(program, entry.source)
    if entry.kind == log.TRANSFERRED:
        return events.CardsMoved(source, pile_named(program, entry.target), cards, entry.size)
    if not seen:
        return None
    if entry.kind == log.LOOKED:
        return events.Looked(program.alphabet.seats[entry.source], cards)
    return events.Shown(source, cards)


def _about_the_hand(program: Program, state: Words, entry: Entry) -> events.Event | None:
    alphabet = program.alphabet
    if entry.kind == log.DEALT:
        cutter = alphabet.name(Type.SEAT, entry.source) if entry.value else None
        return events.Dealt(position.dealer(program, state), cutter, entry.value)
    if entry.kind == log.TRUMP_SET:
        return events.TrumpSet(alphabet.name(Type.SUIT, entry.value))
    if entry.kind == log.SAT_OUT:
        return events.SatOut(alphabet.names(Type.SEAT, entry.value))
    if entry.kind == log.PAID:
        return events.Scored(
            program.rows[entry.target], alphabet.side_of(entry.source), entry.value
        )
    return None


def _endings(program: Program, state: Words) -> Iterator[events.Event]:
    if state[slot.STATUS] == slot.ASKING:
        return
    yield events.HandEnded(
        thrown_in=bool(state[slot.THROWN_IN]),
        tricks=tuple(position.tricks(program, state).items()),
        points=tuple(position.points(program, state).items()),
        score=tuple(position.score(program, state).items()),
    )
    if position.is_over(state):
        yield events.GameEnded(position.winner(program, state), state[slot.DEALS])
