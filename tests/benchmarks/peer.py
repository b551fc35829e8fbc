"""OpenSpiel's C++ Euchre, the yardstick for speed."""

import statistics
import time

import pyspiel


def open_spiel_hands_a_second(hands=20_000):
    """Uniformly random hands, deal included, all inside C++."""
    game = pyspiel.load_game("euchre(stick_the_dealer=False)")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    start = time.perf_counter()
    for seed in range(hands):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return hands / (time.perf_counter() - start)


def alternate(name, ours, rounds=7):
    """Take turns with the peer, and print the median rates and the ratios."""
    pairs = [(ours(), open_spiel_hands_a_second()) for _ in range(rounds)]
    ratios = sorted(mine / theirs for mine, theirs in pairs)
    mine, theirs = (statistics.median(rates) for rates in zip(*pairs, strict=True))
    print(
        f"{name}: {mine:,.0f} a second; OpenSpiel {theirs:,.0f}; "
        f"ratio {statistics.median(ratios):.2f} (from {ratios[0]:.2f} to {ratios[-1]:.2f})"
    )
