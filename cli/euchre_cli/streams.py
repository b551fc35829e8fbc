"""Writing to the terminal: users' text stays text, on any stream."""

from __future__ import annotations

import codecs
import io
import os
import sys
import unicodedata
from typing import TextIO

from euchre_dsl.notation import SUIT_SYMBOLS

_FALLBACK = "euchre-ascii"
_ASCII = (
    {symbol: suit for suit, symbol in SUIT_SYMBOLS.items()}
    | dict.fromkeys("‐‑‒–—−─━", "-")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‘’‚", "'")
    | dict.fromkeys("│┃", "|")
    | dict.fromkeys("┌┐└┘╭╮╰╯├┤┬┴┼", "+")
    | {"·": "-", "•": "*", "±": "+/-", "×": "x", "→": "->", "←": "<-"}
)
_STYLES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "cyan": "36"}
_JOINERS = "\u200c\u200d"


def prepare_streams() -> None:
    """Makes a character that a stream cannot carry fall back to ASCII instead of raising."""
    codecs.register_error(_FALLBACK, _to_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_FALLBACK)


def _to_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _ASCII.get(letter) or bare or "?", error.start + 1


def printable(text: str) -> str:
    """One line with its control characters, line ends among them, written as escapes."""
    return text if text.isprintable() else "".join(map(_visible, text))


def _visible(letter: str) -> str:
    category = unicodedata.category(letter)
    if category in ("Cc", "Cf", "Cs", "Zl", "Zp") and letter not in _JOINERS:
        return " " if letter == "\t" else letter.encode("unicode_escape").decode()
    return letter


def wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return stream.isatty()


def styled(text: str, style: str, colour: bool) -> str:
    """`style` is words such as "bold red"."""
    codes = ";".join(_STYLES[word] for word in style.split())
    return f"\x1b[{codes}m{text}\x1b[0m" if colour and text else text


def write_file_text(text: str) -> None:
    """Prints what is meant to be saved. Into a file or a pipe it goes as UTF-8, losing nothing."""
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", errors=_FALLBACK)
    sys.stdout.write(text)
