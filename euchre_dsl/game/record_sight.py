"""Looking back at one deal of a game, which may have ended. Deals count from 0."""

from __future__ import annotations

from euchre_dsl.game import history, position
from euchre_dsl.game.events import Event
from euchre_dsl.game.game import Game
from euchre_dsl.game.record import draw_of
from euchre_dsl.game.view import View, view_of
from euchre_dsl.machine import table
from euchre_dsl.machine.bits import Words


def current_deal(game: Game) -> int:
    return len(game.finished_hands)


def view_at(game: Game, deal: int, seat: str | None) -> View:
    """What a seat knows of the deal in play, or knew as an earlier one ended."""
    if deal == current_deal(game):
        return game.view(seat)
    state = game.rules.program.blank_state()
    state[: len(game.finished_hands[deal])] = game.finished_hands[deal]
    return view_of(game.rules, state, [], seat, Game._from_state)


def events_at(game: Game, deal: int, seat: str | None, *, open_hands: bool = False) -> list[Event]:
    """With `open_hands`, all that any seat saw."""
    program = game.rules.program
    eyes = position.seat_bit(program, seat) if seat else 0
    eyes |= program.words[table.EVERYONE] if open_hands else 0
    drew = draw_of(game) if deal == 0 else None
    return [*filter(None, [drew]), *history.events_of(program, _state(game, deal), eyes)]


def _state(game: Game, deal: int) -> Words:
    return game.state if deal == current_deal(game) else game.finished_hands[deal]
