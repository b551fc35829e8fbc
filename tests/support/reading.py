"""Short ways for tests to read a ruleset from text or from a few files."""

from textwrap import dedent

from euchre_dsl.loader import read_ruleset, read_ruleset_text


def read(text, *settings):
    return read_ruleset_text(text, name="house.yaml", folder=None, settings=settings)


def house(text, *settings):
    """`text` follows the line `extends: standard`, so its first line is line 2."""
    return read("extends: standard\n" + dedent(text).lstrip("\n"), *settings)


def read_files(folder, *settings, **files):
    """Saves each text as NAME.yaml (`__` is a slash), and reads `house`."""
    for name, text in files.items():
        path = folder / f"{name.replace('__', '/')}.yaml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
    return read_ruleset(folder / "house.yaml", settings)


def sound(reading):
    assert [str(each) for each in reading.diagnostics] == []
    return reading.ruleset


def only_fault(reading):
    assert len(reading.diagnostics) == 1, [str(each) for each in reading.diagnostics]
    return reading.diagnostics[0]
