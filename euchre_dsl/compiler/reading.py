"""What a checked expression depends on. Shortcuts and promises of secrecy rest on this."""

from __future__ import annotations

from euchre_dsl.language.values import Value
from euchre_dsl.ruleset import Ruleset

_HANDS = ("hand", "dealt", "playable")
_FIXED = ("everyone", "suits", "strains", "deck")
_THIS_TRICK = ("trick", "led", "leader", "winning_card", "winning_seat")
_CARD_PLAY = (*_THIS_TRICK, "last_trick", "winner", "played")


def _is_player(value: Value) -> bool:
    while value.operation in ("as_set", "need"):
        value = value.parts[0]
    return (value.operation, value.name) == ("local", "player")


def secret_part(ruleset: Ruleset, value: Value, own_is_known: bool) -> Value | None:
    """The first part that reads something hidden from the table, or else from `player`."""
    for part in value.walk():
        own = own_is_known and bool(part.parts) and _is_player(part.parts[0])
        if part.operation in ("variable", "pile"):
            store = ruleset.variables.get(part.name) or ruleset.piles.get(part.name)
            seen_by = store.seen_by if store else "nobody"
            if seen_by == "nobody" or (seen_by == "owner" and not own):
                return part
        elif part.operation in _HANDS:
            # Bots are given the hand as it is now, not as it was dealt.
            if not own or part.operation == "dealt":
                return part
        elif part.operation in ("holder", "top") or _is_builtin(part, ("kitty", "last_dealt")):
            return part
    return None


def changing_part(value: Value, allowed: tuple[str, ...] = ()) -> Value | None:
    """The first part that can differ from hand to hand, other than the allowed names."""
    for part in value.walk():
        if part.operation == "builtin" and part.name not in (*_FIXED, *allowed):
            return part
        if part.operation in (*_HANDS, "variable", "pile", "taken", "holder", "top"):
            return part
        if part.operation in ("tricks", "score", "points"):
            return part
    return None


def reads_card_play(value: Value) -> bool:
    """Whether it can tell which cards were played, and not only who took how many tricks."""
    return any(
        part.operation in ("hand", "playable", "holder", "taken", "move")
        or _is_builtin(part, _CARD_PLAY)
        for part in value.walk()
    )


def _is_builtin(part: Value, names: tuple[str, ...]) -> bool:
    return part.operation == "builtin" and part.name in names
