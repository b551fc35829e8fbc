"""Paragraphs, columns and bars for a terminal. Whatever is passed in is printed as plain text."""

from __future__ import annotations

import shutil
import sys
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from rich.cells import cell_len, set_cell_size

from euchre_cli.streams import printable, styled, wants_colour

_NARROWEST, _WIDEST = 60, 100
_GAP = "  "
_EIGHTHS = " ▏▎▍▌▋▊▉"


@dataclass(frozen=True)
class Cell:
    text: str = ""
    style: str = ""


Row = Sequence[Cell]


def width() -> int:
    return max(_NARROWEST, min(_WIDEST, shutil.get_terminal_size().columns - 1))


def _painted(text: str, style: str) -> str:
    return styled(text, style, wants_colour(sys.stdout)) if style else text


def _carries(letters: str) -> bool:
    try:
        letters.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def paragraph(text: str, style: str = "", indent: int = 0, most_lines: int | None = None) -> None:
    lines = textwrap.wrap(
        printable(text),
        width(),
        initial_indent=" " * indent,
        subsequent_indent=" " * (indent and 4),
        break_on_hyphens=False,
        max_lines=most_lines,
        placeholder=" ...",
    )
    for line in lines:
        print(_painted(line, style))


def shortened(text: str, most: int) -> str:
    """The middle goes, since names in a comparison tend to differ at the end."""
    text = printable(text)
    if cell_len(text) <= most:
        return text
    head = (most - 2) // 2
    tail = set_cell_size(text[::-1], most - 2 - head)[::-1]
    return f"{set_cell_size(text, head)}..{tail}"


def widths(rows: Sequence[Row]) -> list[int]:
    count = max(map(len, rows))
    return [
        max(cell_len(printable(row[column].text)) for row in rows if len(row) > column)
        for column in range(count)
    ]


def room_beside(rows: Sequence[Row]) -> int:
    """What is left of the line for one more column."""
    return width() - sum(size + len(_GAP) for size in widths(rows))


def table(rows: Sequence[Row], alignment: str) -> None:
    """`alignment` has "<" or ">" for each column."""
    sizes = widths(rows)
    for row in rows:
        cells = []
        for cell, size, side in zip(row, sizes, alignment, strict=False):
            text = printable(cell.text)
            padding, text = " " * (size - cell_len(text)), _painted(text, cell.style)
            cells.append(text + padding if side == "<" else padding + text)
        print(_GAP.join(cells).rstrip())


def bar(share: float, room: int) -> str:
    eighths = max(round(share * room * 8), share > 0) if room > 0 else 0
    if not _carries(_EIGHTHS):
        return "#" * -(-eighths // 8)
    return "█" * (eighths // 8) + _EIGHTHS[eighths % 8].strip()


def two_way_bar(share: float, arm: int) -> str:
    """To the left of an axis if `share` is negative, to the right if it is positive."""
    block, half, axis = "█▐│" if _carries("█▐│") else "##|"
    if share >= 0:
        return " " * arm + axis + bar(share, arm)
    halves = max(1, round(-share * arm * 2))
    return (half * (halves % 2) + block * (halves // 2)).rjust(arm) + axis
