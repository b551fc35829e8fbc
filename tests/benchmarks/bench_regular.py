"""The strength of `regular` and `casual` on duplicate deals, and how believably `regular` plays."""

import time

from euchre_dsl import Game, load, simulate
from euchre_dsl.bots import make_bot
from euchre_dsl.loader import bundled_games


def duel(rules, first, second, deals):
    edge = simulate(rules, hands=deals, bots=[first, second], seed=1).advantage
    print(f"{rules}: {first} over {second} {edge.mean:+.3f} ({edge.low:+.3f} to {edge.high:+.3f})")


def self_play(*settings):
    result = simulate(load("standard", settings), hands=200_000, seed=1)
    played = 1 - result.figures["thrown_in"].mean
    euchred = result.outcomes["euchre"] / result.hands / played
    alone = result.figures["moves.go_alone.alone"].mean / played
    print(f"self-play {' '.join(settings)}: {euchred:.1%} euchred, {alone:.1%} of calls alone")


def slowest_casual_decision(name, decisions=120):
    rules = load(name)
    game, bot, slowest = Game(rules, 1), make_bot("casual", rules), 0
    for _ in range(decisions):
        game = Game(rules, 2) if game.over else game
        view, start = game.view(game.turn), time.perf_counter()
        move = bot.choose(view)
        slowest = max(slowest, time.perf_counter() - start)
        game.play(move)
    return slowest


if __name__ == "__main__":
    duel("standard", "regular", "textbook:Textbook", 10_000)
    duel("standard", "regular", "casual", 1_500)
    self_play()
    self_play("scoring.lone_march=8")
    self_play("scoring.euchre=4")
    for game in bundled_games():
        duel(game, "regular", "random", 2_000)
    slowest = {game: slowest_casual_decision(game) for game in bundled_games()}
    print("casual's slowest decision:", ", ".join(f"{g} {s:.2f} s" for g, s in slowest.items()))
