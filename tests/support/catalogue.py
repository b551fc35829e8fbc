"""The bundled games and options, as tests go through them."""

from pathlib import Path

from euchre_dsl.loader import bundled_games, bundled_options

ROOT = Path(__file__).parents[2]
RULESETS = ROOT / "rulesets"
GAMES = list(bundled_games())
OPTIONS = list(bundled_options())
# Each way to turn an option on, as a setting.
SETTINGS = [
    f"options.{name}={choice}"
    for name, option in bundled_options().items()
    for choice in option.choices or ["true"]
]
DECKS = [
    (f"deck.size={size}", f"deck.jokers={jokers}") for size in (24, 28, 32) for jokers in (0, 1)
]


def option_of(setting):
    return setting.removeprefix("options.").partition("=")[0]
