"""The table in a terminal, for `euchre run` and `euchre replay`. It knows no game."""
