"""A rule that fails for want of a value says whether the hand was thrown in."""

import pytest

from euchre_dsl import Game, RulesetError, load


@pytest.mark.parametrize(
    ("moment", "is_thrown_in"), [("at: hand_end", True), ("before: throw_in", False)]
)
def test_none_after_everyone_passes(moment, is_thrown_in):
    game = Game(load(settings=[f"phases.p={{{moment}, do: next_dealer = left(maker)}}"]), 1)
    for _ in range(7):
        game.play("pass")
    with pytest.raises(RulesetError) as failure:
        game.play("pass")
    [fault] = failure.value.diagnostics
    assert fault.code == "none-used"
    assert ("thrown in" in fault.message) == is_thrown_in
    assert ("not thrown_in" if is_thrown_in else "maker != none") in fault.hint
