"""A program's instructions as text. Run `python -m euchre_dsl.compiler.disassembler RULES`."""

from __future__ import annotations

import sys
from types import ModuleType

from euchre_dsl import loader
from euchre_dsl.compiler import Program, compile_ruleset
from euchre_dsl.machine import op, slot, table

_FLOW = (op.JUMP, op.ASK, op.NEXT_ASKED, op.NEXT_CARD, op.BEGIN_TRICK, op.RESUME)
_PLAIN_FIRST = (*range(op.JUMP), *_FLOW, op.CLAIM, op.SAY, op.FAIL)
_PLAIN_LAST = (op.MOVE, op.EXPOSE)


def _names(module: ModuleType, first: str, last: str) -> dict[int, str]:
    """The numbers that a module names from `first` to `last`."""
    names = list(vars(module))
    return {
        getattr(module, name): name for name in names[names.index(first) : names.index(last) + 1]
    }


def disassemble(program: Program) -> str:
    words = program.words
    instructions = _names(op, "JUMP_EQUAL", "FAIL")
    slots = _names(slot, "SEED", "VARIABLES") | {at: name for name, at in program.variables.items()}
    for at in range(words[table.CONSTANTS], words[table.SCRATCH]):
        slots[at] = f"#{words[words[table.CONSTANT_VALUES] + at - words[table.CONSTANTS]]}"
    for at in range(words[table.SCRATCH], words[table.CLAIMS]):
        slots[at] = f"t{at - words[table.SCRATCH]}"
    del slots[slot.SEED]  # no instruction reads it, so 0 is an operand left out
    lines = []
    for address, (_, text) in program.sources.items():
        code, *operands = words[address : address + op.SIZE]
        plain = (code in _PLAIN_FIRST, False, code in _PLAIN_LAST)
        shown = [
            str(operand) if is_plain else slots.get(operand, f"[{operand}]" if operand else "")
            for operand, is_plain in zip(operands, plain, strict=True)
        ]
        instruction = f"{instructions[code]} {' '.join(filter(None, shown))}"
        lines.append(f"{address:5} {instruction:44} ; {text}")
    return "\n".join(lines)


if __name__ == "__main__":
    reading = loader.read_ruleset(sys.argv[1])
    compiled = compile_ruleset(reading.ruleset)[0] if reading.ruleset else None
    print(disassemble(compiled) if compiled else "The ruleset has errors; run euchre validate.")
