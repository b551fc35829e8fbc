"""`euchre show`: a ruleset with everything that it extends merged in."""

from __future__ import annotations

from typing import Annotated

import typer

from euchre_cli.arguments import DEFAULT_RULES, RulesArgument, SetOption, load_rules
from euchre_cli.streams import write_file_text


def show(
    rules: RulesArgument = DEFAULT_RULES,
    settings: SetOption = None,
    origins: Annotated[
        bool, typer.Option("--origins", help="Mark the file and line that each value came from.")
    ] = False,
) -> None:
    """Print the merged ruleset, as YAML that stands alone."""
    write_file_text(load_rules(rules, settings).reading.to_yaml(origins))
