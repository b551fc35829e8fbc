"""Players. A bot is any object with `choose(view) -> Move`."""

from euchre_dsl.bots.seating import BUILT_IN, Bot, BotError, UnknownBot, bot_move, make_bot

__all__ = ["BUILT_IN", "Bot", "BotError", "UnknownBot", "bot_move", "make_bot"]
