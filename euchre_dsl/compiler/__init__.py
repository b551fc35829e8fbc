"""From a `Ruleset` to a `Program`: the tables and instructions that the machine runs."""

from euchre_dsl.compiler.link import compile_ruleset
from euchre_dsl.compiler.program import Program

__all__ = ["Program", "compile_ruleset"]
