from euchre_dsl import load
from euchre_dsl.compiler.disassembler import disassemble


def test_instructions_are_shown_by_name_beside_their_rule_text():
    lines = [" ".join(line.split()[1:]) for line in disassemble(load().program).splitlines()]
    assert "COPY maker PLAYER ; maker = player" in lines
    assert "SHOW upcard #15 ; show upcard" in lines
