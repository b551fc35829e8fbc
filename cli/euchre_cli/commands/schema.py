"""`euchre schema`: the JSON Schema that gives editors completion and hover."""

from __future__ import annotations

import json
from typing import Annotated

import typer


def schema(
    option: Annotated[
        bool, typer.Option("--option", help="The schema of an option's own file instead.")
    ] = False,
) -> None:
    """Print the JSON Schema of a ruleset file, for editors."""
    from euchre_dsl.loader import json_schema

    print(json.dumps(json_schema(option=option), indent=2))
