"""Bots whose play is easy to foresee, for `module:factory`."""

import os


class First:
    def choose(self, view):
        return view.legal_moves()[0]


class Last:
    def choose(self, view):
        return view.legal_moves()[-1]


class Forgetful(Last):
    """Fails if it is ever shown two seats, or one hand twice."""

    def __init__(self):
        self.seat, self.seen = None, set()

    def choose(self, view):
        assert self.seat in (None, view.seat)
        assert (view.hands_played, view.history) not in self.seen
        self.seat = view.seat
        self.seen.add((view.hands_played, view.history))
        return super().choose(view)


class Cheat:
    def choose(self, view):
        return "play ZZ"


class Dying:
    def choose(self, view):
        os._exit(1)
