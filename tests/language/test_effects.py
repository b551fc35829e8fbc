"""Effects, choices, asking and scoring rows, each seen from the table."""

import pytest

from euchre_dsl import IllegalMove, RulesetError, events
from support.position import BIDDING, PLAYS, dealt, labels_for

STORES = """
variables:
  n: number
  who: seats
  own: {type: number, each: seat, start: 1}
  ours: {type: number, each: side}
piles:
  box: {each: seat}
"""


def doing(effects, shown="0", at="hand"):
    """The hand, with the effects done just before the lead."""
    listed = ", ".join(f'"{effect}"' for effect in effects.split("; "))
    phase = f"phases: {{ours: {{at: {at}, before: play, do: [{listed}]}}}}\n"
    return dealt(STORES + phase + labels_for([shown]), *BIDDING)


def asking(keys, *moves):
    return dealt(f"{STORES}phases:\n  ours: {{before: order_up, {keys}}}\n", *moves)


def legal(game):
    return [str(move) for move in game.legal_moves()]


def said(game):
    return [event.text for event in game.events(None) if isinstance(event, events.Said)]


@pytest.mark.parametrize(
    ("effects", "shown", "value"),
    [
        ("n = 4; n += 3; n -= 1", "n", "6"),
        ("n = 4; n = 1 + n * n - n", "n", "13"),
        ("who = everyone; who -= side(N); who += S", "who", "East, South and West"),
        ("who = N; who = none", "who", "nobody"),
        ("own(E) += 4", "own(E) * 10 + own(W)", "51"),
        ("ours(E) = 4", "ours(W) * 10 + ours(N)", "40"),
        ("if 1 > 2 then n = 1", "n", "0"),
        ("if 1 > 2 then n = 1 else if 2 > 1 then n = 2 else n = 3", "n", "2"),
        ("for each c in hand(E) do if c in printed(hearts) then n += 1", "n", "4"),
        ("for each a in everyone do for each b in everyone - a do n += 1", "n", "12"),
        ("who = side(N); for each a in who do who += left(a)", "count(who)", "4"),
        ("trump = spades", "highest(deck - joker)", "JS"),
        ("trump = none", "count(trumps)", "0"),
        ("next_dealer = W", "next_dealer", "West"),
        ("move AS to box(W)", "box(W) + box(S)", "AS"),
        ("move A to taken(N)", "taken(N)", "AC, AD, AH and AS"),
        ("move top(kitty) to hand(S)", "holder(10H)", "South"),
        ("move AS to kitty", "kitty - top(kitty, 4)", "AS"),
        ("sit out none", "count(playing)", "4"),
        ("sit out [S, W]", "playing", "North and East"),
    ],
)
def test_effect(effects, shown, value):
    assert doing(effects, shown).view("S").labels[-1] == value


def test_shown_cards_lie_face_up_until_hidden():
    game = doing("show [AS, KS]; hide KS")
    assert game.view("W").visible == {events.Pile("hand", "S"): ("AS",)}


def test_cards_shown_to_one_seat_are_seen_by_it_alone():
    game = doing("show AS to W")
    assert [seat for seat in "NEW" if "'AS'" in repr(game.view(seat).history)] == ["W"]


def test_an_exposed_pile_shows_what_comes_later():
    game = doing("expose box(N); move AS to box(N)")
    assert game.view("W").visible == {events.Pile("box", "N"): ("AS",)}


def test_a_hand_thrown_in_is_not_scored():
    game = doing("throw in")
    assert (game.turn, game.score, game.hands_played) == (None, {"NS": 7, "EW": 3}, 4)


def test_the_lead_can_be_given_away():
    game = doing("leader = left(winner)", at="after_trick")
    for move in PLAYS[:4]:
        game.play(move)
    assert game.turn == "S"


@pytest.mark.parametrize(
    ("choose", "moves"),
    [
        ("number from 2 to 1 + 2", ["2", "3"]),
        ("seat in opponents(player)", ["N", "S"]),
        ("suit in suits - [hearts, clubs]", ["D", "S"]),
        ("rank in [9, A]", ["9", "A"]),
        ("2 cards in hand(player) - J", ["QH KH", "QH AH", "KH AH"]),
        ('x from 1 to 2", "y from x to 2', ["1 1", "1 2", "2 2"]),
    ],
)
def test_choice(choose, moves):
    game = asking(f'ask: E, moves: {{pick: {{choose: ["{choose}"]}}}}')
    assert legal(game) == [f"pick {move}" for move in moves]


@pytest.mark.parametrize(
    ("keys", "effect", "order"),
    [
        ("ask: S", "n += 1", "S"),
        ("ask: everyone from W", "n += 1", "WNES"),
        ("ask: side(N) from E, times: 2", "n += 1", "SSNN"),
        ("ask: everyone from W, until: n == 6", "n += 1", "WNESWN"),
        ("ask: everyone - who from N", "who += left(player)", "NS"),
        ("ask: everyone from N", "sit out left(player)", "NS"),
        ("ask: everyone from N, times: 3", "if player == E then done", "NNNE"),
    ],
)
def test_who_is_asked(keys, effect, order):
    game, asked = asking(f"{keys}, moves: {{go: {{do: {effect}}}}}"), ""
    while legal(game) == ["go"]:
        asked += game.turn
        game.play("go")
    assert asked == order


def test_the_first_wording_that_applies_is_used():
    lines = '[{when: n > 0, text: wrong}, "{{{player}}} says {1 + 1}", wrong]'
    assert said(asking(f"ask: E, moves: {{go: {{do: n = 1, says: {lines}}}}}", "go")) == [
        "{East} says 2"
    ]


def test_a_restriction_gives_its_reason_and_may_yield():
    rule = "restrictions: {ours: {forbid: play, when: '%s', yields: true, because: 'No {card}.'}}"
    game = dealt(rule % "card in J", *BIDDING)
    with pytest.raises(IllegalMove, match=r"^No JD\.$"):
        game.play("play JD")
    assert len(legal(dealt(rule % "card in trumps", *BIDDING))) == 5


@pytest.mark.parametrize(
    ("rows", "points"),
    [
        ("a: {to: everyone, points: 1}", (1, 3)),
        ("a: {to: everyone, when: score(player) > 5, points: -score(player)}", (-7, 2)),
        ("a: {to: N, points: 1, group: g}, b: {to: everyone, points: 3, group: g}", (3, 5)),
        ("a: {to: N, points: 1, only: true}", (1, 0)),
        ("a: {to: everyone, points: points(player)}, b: {to: N, points: 1}", (2, 4)),
        ("a: {to: N, when: points(E) > 1, points: 1}", (1, 2)),
        ("a: {to: N, points: 1, only: true}, b: {to: N, points: points(N)}", (1, 0)),
        ("a: {to: E, points: points(E)}, b: {to: E, points: points(E)}", (0, 6)),
    ],
)
def test_rows_beside_a_march(rows, points):
    score = dealt(f"scoring: {{{rows}}}", *BIDDING, *PLAYS).score
    assert (score["NS"] - 7, score["EW"] - 3) == points


@pytest.mark.parametrize(
    ("effect", "code", "text"),
    [
        ("who = left(holder(joker))", "none-used", "holder(joker)"),
        ("who = left(none)", "none-used", "none"),
        ("n = 1 + 1 / n", "divided-by-zero", "1 / n"),
        ("n = 1000000 * 1000000", "overflow", "1000000 * 1000000"),
    ],
)
def test_a_fault_in_play_points_at_its_text(effect, code, text):
    with pytest.raises(RulesetError) as failure:
        doing(effect)
    [fault] = failure.value.diagnostics
    start = fault.column - 1
    assert (fault.code, fault.place.source_line[start : start + fault.place.length]) == (code, text)
